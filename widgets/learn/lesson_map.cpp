#include "widgets/learn/lesson_map.h"

#include "core/learning/lesson_file.h"
#include "core/topics/topic.h"
#include "widgets/learn/practice.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/model/lesson_progress.h"
#include "widgets/workbench/course_form.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView lessonFileKey("lessonFile");
constexpr int longestLessonTitle = 40;

} // namespace

Thumbnail coverOf(const Lesson& lesson)
{
    const auto isLively = [](const LessonStep& step) {
        return step.goal.runsScene() || step.goal.task == Goal::Task::TurnLight;
    };
    const auto lively = std::ranges::find_if(lesson.steps, isLively);
    const LessonStep& step = lively == lesson.steps.end() ? lesson.steps.first() : *lively;
    Thumbnail cover{.scene = step.scene, .costumes = step.goal.runsScene()};
    const Pair pair = pairAt(step.scene, ordered(step.scene, 0, 1));
    if (step.goal.task == Goal::Task::TurnLight) {
        cover.scene.shapes.removeLast();
    } else if (!cover.costumes) {
        const QList<Topic>& topics = topicsFor(pair.kind());
        cover.marks = topicFor(pair, step.topic.isEmpty() ? topics.first().id : step.topic)
                          .explain(pair)
                          .marks;
    }
    // Only the lines: a picture this small has no room for words, and no rulers.
    cover.marks.removeIf(
        [](const Mark& mark) { return std::holds_alternative<mark::Span>(mark.what); });
    for (Mark& mark : cover.marks) {
        mark.label = {};
    }
    return cover;
}

LessonMap::LessonMap(Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_lessons(builtInLessons()),
      m_builtIn(static_cast<int>(m_lessons.size())), m_tiles(new TileGrid(5)),
      m_summary(newLabelIn(Face::Body)), m_goOn(new QAction(this)),
      m_open(newAction(this, phrase("Lesson", "&Open a lesson…"))),
      m_course(newAction(this, phrase("Course", "&My course…")))
{
    if (const auto last = readLessonFile(preferences.work().progress(lessonFileKey))) {
        m_lessons.append(*last);
    }
    m_current = std::clamp(preferences.work().progress(shownLessonKey).toInt(), 0,
                           static_cast<int>(m_lessons.size()) - 1);

    QLabel* title = newLabelIn(Face::Headline);
    whenTranslated(title, [title] {
        title->setText(
            phrase("Lesson", "How does a game know that two things collide?").toString());
    });
    m_summary->setObjectName(u"summary"_s);
    auto* content = new QWidget;
    auto* first = new QHBoxLayout;
    first->addWidget(title, 1);
    first->addWidget(m_goOnButton = newPrimaryButton(m_goOn, content));
    auto* second = new QHBoxLayout;
    second->addWidget(m_summary, 1);
    second->addWidget(quiet(newButton(m_course, Qt::ToolButtonTextOnly)));
    auto* column = new QVBoxLayout(onSurface(content));
    setPadding(column, {20, 10, 20, 16}, 4);
    column->addLayout(first);
    column->addLayout(second);
    column->addWidget(m_courseQuestion = newCourseQuestion());
    column->addWidget(m_tiles, 1);
    QScrollArea* scroll = newScrollArea(content);
    stackIn(this, {scroll}, scroll);

    connect(m_goOn, &QAction::triggered, this, [this] {
        if (const auto index = lessonToGoOnWith()) {
            choose(*index);
        } else {
            emit practiceAsked();
        }
    });
    connect(m_tiles, &TileGrid::chosen, this, [this](int tile) {
        if (tile == m_builtIn) {
            emit practiceAsked();
        } else if (tile > m_builtIn && m_lessons.size() == m_builtIn) {
            askForFile();
        } else {
            choose(std::min(tile, m_builtIn));
        }
    });
    connect(m_open, &QAction::triggered, this, &LessonMap::askForFile);
    connect(m_course, &QAction::triggered, this, [this] {
        m_preferences.set(Preferences::Switch::WasAskedForCourse, true);
        askForCourse(window(), m_preferences);
    });
    connect(&preferences, &Preferences::changed, this, &LessonMap::refresh);
    keepUpToDate(this, QEvent::Show, [this] { refresh(); });
    whenTranslated(this, [this] { refresh(); });
}

QWidget* LessonMap::newCourseQuestion()
{
    auto* bar = new QWidget;
    bar->setAutoFillBackground(true);
    bar->setBackgroundRole(QPalette::Window);
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {12, 4, 4, 4});
    QLabel* question = newHeading(phrase("Course", "What do you make your games with?"));
    question->setWordWrap(false);
    row->addWidget(question);
    QList<Course::Library> answers(courseLibraries.begin(), courseLibraries.end());
    answers.append(Course::Library::Any);
    for (const Course::Library library : answers) {
        QAction* action =
            newAction(bar, library == Course::Library::Any ? phrase("Course", "I don't know yet")
                                                           : nameOf(library));
        row->addWidget(newButton(action, Qt::ToolButtonTextOnly));
        connect(action, &QAction::triggered, this, [this, library] {
            Course course = m_preferences.course();
            course.library = library;
            passFocusTo(m_goOnButton);
            m_preferences.setCourse(course);
            m_preferences.set(Preferences::Switch::WasAskedForCourse, true);
        });
    }
    row->addStretch();
    return bar;
}

Text LessonMap::titleOf(int index) const
{
    const Text title = m_lessons[index].title.text();
    return index < m_builtIn ? symbols("%1 %2", index + 1, title)
                             : verbatim(oneLine(title.toString(), longestLessonTitle));
}

Text LessonMap::whatIsNext() const
{
    const int next = m_current + 1;
    return next < m_builtIn ? phrase("Lesson", "Next lesson: %1").with(m_lessons[next].title.text())
                            : phrase("Lesson", "Go on to practice");
}

void LessonMap::chooseNext()
{
    if (m_current + 1 < m_builtIn) {
        choose(m_current + 1);
    } else {
        emit practiceAsked();
    }
}

void LessonMap::choose(int index)
{
    m_current = index;
    m_preferences.work().setProgress(shownLessonKey,
                                     QString::number(index < m_builtIn ? index : teachersFile));
    emit chosen();
}

Result<void> LessonMap::open(const QString& path)
{
    const auto lesson = readLessonFile(path);
    if (!lesson) {
        return lesson.problem();
    }
    m_lessons.resize(m_builtIn);
    m_lessons.append(*lesson);
    m_preferences.work().setProgress(lessonFileKey, QFileInfo(path).absoluteFilePath());
    choose(m_builtIn);
    return {};
}

void LessonMap::askForFile()
{
    const QString path = QFileDialog::getOpenFileName(
        window(), m_open->iconText().remove(u'…'), inDocuments({}),
        symbols("%1 (*.%2 *.txt)", phrase("Lesson", "Hitbox Lab lesson"), QString(lessonSuffix))
            .toString());
    if (const auto opened = path.isEmpty() ? Result<void>() : open(path); !opened) {
        emit refused(opened.problem());
    }
}

std::optional<int> LessonMap::lessonToGoOnWith() const
{
    for (int offset = 0; offset < m_lessons.size(); ++offset) {
        const int index = static_cast<int>((m_current + offset) % m_lessons.size());
        if (!LessonProgress(m_preferences.work(), m_lessons[index]).isFinished()) {
            return index;
        }
    }
    return std::nullopt;
}

Tile::Content LessonMap::tileOf(int index) const
{
    const Lesson& lesson = m_lessons[index];
    const LessonProgress progress(m_preferences.work(), lesson);
    const Text begun =
        progress.doneCount() == 0
            ? phrase("Lesson", "not begun")
            : phrase("Lesson", "%1 of %2").with(progress.doneCount(), lesson.stepCount());
    return {titleOf(index),
            lesson.about.isEmpty() ? phrase("Lesson", "From your teacher.")
                                   : verbatim(oneLine(lesson.about.text().toString(), 80)),
            coverOf(lesson),
            progress.isFinished() ? phrase("Lesson", "done") : begun,
            1.0 * progress.doneCount() / lesson.stepCount(),
            lessonToGoOnWith() == index};
}

void LessonMap::refresh()
{
    QList<Tile::Content> tiles;
    for (int index = 0; index < m_builtIn; ++index) {
        tiles.append(tileOf(index));
    }
    const Text done =
        phrase("Lesson", "%1 of %2 lessons done")
            .with(std::ranges::count(tiles, std::optional(1.0), &Tile::Content::progress),
                  m_builtIn);
    const int level = Practice::keptLevel(m_preferences.work());
    tiles.append({phrase("Learn", "Practice"),
                  phrase("Practice", "Rounds of five, or the questions of a class code."),
                  {.caption = symbols("13 ≤ 8 + 4 ?")},
                  phrase("Practice", "level %1").with(level + 1),
                  1.0 * level / Round::levels});
    tiles.append(m_lessons.size() > m_builtIn
                     ? tileOf(m_builtIn)
                     : Tile::Content{phrase("Lesson", "Your teacher's lesson"),
                                     phrase("Lesson", "Open its file, or drop it here."),
                                     {.caption = symbols("+")}});
    m_tiles->setTiles(tiles);

    const Course course = m_preferences.course();
    m_summary->setText(
        (course.summary().isEmpty() ? done : symbols("%1 · %2", done, course.summary()))
            .toString());
    m_courseQuestion->setHidden(course.library != Course::Library::Any ||
                                m_preferences.isOn(Preferences::Switch::WasAskedForCourse));
    Text goOn = phrase("Lesson", "Go on to practice");
    if (const auto index = lessonToGoOnWith()) {
        const LessonProgress progress(m_preferences.work(), m_lessons[*index]);
        goOn = progress.doneCount() == 0 ? phrase("Lesson", "Start lesson %1").with(*index + 1)
                                         : phrase("Lesson", "Go on: lesson %1, step %2")
                                               .with(*index + 1, progress.placeToResume() + 1);
    }
    m_goOn->setText(goOn.toString());
}

} // namespace hitbox
