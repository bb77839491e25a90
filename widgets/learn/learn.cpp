#include "widgets/learn/learn.h"

#include "widgets/canvas/canvas.h"
#include "widgets/learn/lesson_shelf.h"
#include "widgets/learn/lesson_strip.h"
#include "widgets/learn/loop_editor.h"
#include "widgets/learn/practice.h"
#include "widgets/learn/question_strip.h"
#include "widgets/learn/stage.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/teach/results_view.h"
#include "widgets/teach/teacher_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace hitbox {
namespace {

enum LearnPart : std::uint8_t { LessonsTab, PracticeTab, TeacherTab };

} // namespace

Learn::Learn(Preferences& preferences, const Lab& explored, QWidget* parent)
    : Activity(parent), m_tabs(new QTabBar), m_stage(new Stage(*new Document({}, m_tabs))),
      m_canvas(new Canvas(*m_stage, preferences)),
      m_actions(this, *m_stage, *m_canvas, preferences), m_fields(new ShapeFields(*m_stage)),
      m_loop(new LoopEditor(*m_stage)), m_shelf(new LessonShelf(preferences)),
      m_lesson(new LessonStrip(*m_stage, *m_loop, preferences, m_shelf->current())),
      m_question(new QuestionStrip(*m_stage, phrase("Lesson", "&Next"))),
      m_review(new QuestionStrip(*m_stage, phrase("Results", "Back to the table"))),
      m_practice(new Practice(*m_question, preferences)),
      m_teacher(new TeacherPage(preferences, explored, [this] { return m_lesson->lesson(); })),
      m_canvasNotice(new Notice(m_canvas)), m_teacherNotice(new Notice(m_teacher)),
      m_strips(new QStackedWidget), m_pages(new QStackedWidget)
{
    m_actions.leaveOutExploresOwn(*this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newToolBar());
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(newBench());
    m_pages->addWidget(m_teacher);
    m_stage->setParent(this); // Last, so that it outlives the widgets that show it.
    connectParts();
    showTab(LessonsTab);
}

Text Learn::openLesson(const QString& path)
{
    return m_shelf->open(path);
}

void Learn::openResults(const QString& folder)
{
    m_teacher->results().open(folder);
}

const Lab& Learn::lab() const
{
    return *m_stage;
}

Notice& Learn::notice() const
{
    return m_pages->currentWidget() == m_teacher ? *m_teacherNotice : *m_canvasNotice;
}

void Learn::fillEditMenu(QMenu& menu) const
{
    menu.addActions({m_actions.undo, m_actions.redo, m_actions.reset});
    menu.addSeparator();
    menu.addActions({m_actions.snapToTouch, m_actions.snapToGrid});
}

void Learn::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "C&lass").toString());
    menu.addActions({m_shelf->openAction(), m_practice->codeAction(), m_practice->saveAction()});
    menu.addSeparator();
    m_teacher->addTo(menu);
}

void Learn::fillViewMenu(QMenu& menu) const
{
    m_actions.addViewActionsTo(menu);
}

QWidget* Learn::newToolBar()
{
    auto* bar = new QWidget;
    setUpTabs(*m_tabs);
    for (const Text& title :
         {phrase("Learn", "Lessons"), phrase("Learn", "Practice"), phrase("Learn", "Teacher")}) {
        whenTranslated(m_tabs, [this, title, index = m_tabs->addTab({})] {
            m_tabs->setTabText(index, title.toString());
        });
    }
    QAction* newLearner = newAction(this, phrase("Learn", "New learner…"));
    connect(newLearner, &QAction::triggered, this, &Learn::newLearnerAsked);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 0, 8, 2);
    layout->addWidget(m_tabs);
    layout->addWidget(m_shelf);
    layout->addWidget(m_practice);
    layout->addStretch();
    layout->addWidget(newButton(newLearner, Qt::ToolButtonTextOnly));
    return bar;
}

QWidget* Learn::newBench()
{
    auto* bench = new QWidget;
    auto* layout = new QHBoxLayout(bench);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* left = new QVBoxLayout;
    layout->addLayout(left, 1);
    for (QWidget* strip : std::initializer_list<QWidget*>{m_lesson, m_question, m_review}) {
        m_strips->addWidget(strip);
    }
    m_strips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_canvas->setMinimumHeight(150); // Room for the loop, with the larger text.
    left->addWidget(m_strips);
    left->addWidget(newDivider(Qt::Horizontal));
    left->addWidget(m_canvas, 1);
    left->addWidget(newDivider(Qt::Horizontal));
    left->addWidget(m_fields);
    left->addWidget(m_loop);
    layout->addWidget(newDivider(Qt::Vertical));
    layout->addWidget(new Panel(*m_stage, Panel::Topics::Hidden));
    return bench;
}

void Learn::connectParts()
{
    connect(m_tabs, &QTabBar::currentChanged, this, &Learn::showTab);
    connect(m_shelf, &LessonShelf::chosen, this, [this] {
        m_tabs->setCurrentIndex(LessonsTab);
        m_lesson->start(m_shelf->current());
    });
    connect(m_lesson, &LessonStrip::nextLessonAsked, this, [this] {
        if (!m_shelf->chooseNext()) {
            m_tabs->setCurrentIndex(PracticeTab);
        }
    });
    connect(m_lesson, &LessonStrip::presented, this,
            [this] { showStrip(m_lesson, m_lesson->firstInput()); });
    for (QuestionStrip* strip : {m_question, m_review}) {
        connect(strip, &QuestionStrip::presented, this,
                [this, strip] { showStrip(strip, strip->firstInput()); });
    }
    connect(m_practice, &Practice::wanted, m_tabs,
            [this] { m_tabs->setCurrentIndex(PracticeTab); });

    ResultsView& results = m_teacher->results();
    const auto showTeacher = [this] {
        m_tabs->setCurrentIndex(TeacherTab);
        showTab(TeacherTab);
    };
    connect(&results, &ResultsView::opened, this, showTeacher);
    connect(m_review->onwardAction(), &QAction::triggered, this, showTeacher);
    connect(&results, &ResultsView::answerChosen, this,
            [this](const Question& question, const QString& answer, const Text& caption) {
                m_review->ask(question, caption);
                m_review->showAnswer(answer.isEmpty() ? question.key : answer);
            });
    connect(m_teacher, &TeacherPage::lessonSaved, this, &Learn::openLesson);

    const auto showProblem = [this](const Text& problem) { notice().showProblem(problem); };
    const auto showDone = [this](const Text& message) { notice().showDone(message); };
    connect(m_shelf, &LessonShelf::refused, this, showProblem);
    connect(m_question, &QuestionStrip::refused, this, showProblem);
    connect(m_fields, &ShapeFields::refused, this, showProblem);
    connect(m_teacher, &TeacherPage::refused, this, showProblem);
    connect(m_practice, &Practice::saved, this, showDone);
    connect(m_teacher, &TeacherPage::saved, this, showDone);
    connect(m_fields, &ShapeFields::settled, m_canvasNotice, &QWidget::hide);
    connect(m_teacher, &TeacherPage::settled, m_teacherNotice, &QWidget::hide);
    connect(m_stage, &Lab::sceneReplaced, m_canvasNotice, &QWidget::hide);
}

void Learn::showTab(int tab)
{
    m_practice->hide(); // First, or for a moment the two would make the window wider.
    m_shelf->setHidden(tab != LessonsTab);
    m_practice->setHidden(tab != PracticeTab);
    if (tab == TeacherTab) {
        m_teacherNotice->hide();
        m_pages->setCurrentWidget(m_teacher);
        m_firstInput = m_teacher->results().firstInput();
        if (!m_tabs->hasFocus()) {
            passFocusTo(m_firstInput);
        }
    } else if (tab == LessonsTab) {
        m_lesson->present();
    } else if (std::exchange(m_practised, true)) {
        m_question->present();
    } else {
        m_practice->begin();
    }
}

void Learn::showStrip(QWidget* strip, QWidget* focus)
{
    const bool choosingTab = m_tabs->hasFocus();
    const bool loop = strip == m_lesson && m_lesson->usesLoop();
    m_pages->setCurrentIndex(0);
    m_strips->setCurrentWidget(strip);
    m_fields->setHidden(loop);
    m_loop->setHidden(!loop);
    m_firstInput = focus ? focus : m_canvas;
    if (!choosingTab) {
        passFocusTo(m_firstInput);
    }
}

} // namespace hitbox
