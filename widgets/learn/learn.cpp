#include "widgets/learn/learn.h"

#include "widgets/learn/lesson_end.h"
#include "widgets/learn/lesson_map.h"
#include "widgets/learn/lesson_strip.h"
#include "widgets/learn/line_pane.h"
#include "widgets/learn/loop_editor.h"
#include "widgets/learn/moving_scene.h"
#include "widgets/learn/practice.h"
#include "widgets/learn/program_bench.h"
#include "widgets/learn/step_bar.h"
#include "widgets/look/controls.h"
#include "widgets/look/flat_style.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/code_bar.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/stage/question_strip.h"
#include "widgets/stage/stage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace hitbox {

Learn::Learn(Preferences& preferences, QWidget* parent)
    : Activity(std::type_identity<Stage>(), {}, preferences, parent), m_preferences(preferences),
      m_stage(static_cast<Stage*>(&lab())), m_notice(new Notice(this)),
      m_fields(new ShapeFields(*m_stage)), m_loop(new LoopEditor(*m_stage)),
      m_map(new LessonMap(preferences)),
      m_lesson(new LessonStrip(*m_stage, *m_loop, preferences, m_map->current())),
      m_line(new LinePane(*m_stage, *m_lesson)), m_end(new LessonEnd(*m_stage, *m_lesson)),
      m_question(new QuestionStrip(*m_stage, phrase("Lesson", "&Next"))),
      m_practice(new Practice(*m_question, preferences)),
      m_code(new CodeBar(*m_stage, preferences)),
      m_panel(new Panel(*m_stage, Panel::Topics::Hidden)), m_pages(new QStackedWidget),
      m_toMap(newAction(this, phrase("Lesson", "&All lessons"), {Qt::ALT | Qt::Key_Home},
                        Symbol::ToStart)),
      m_title(newLabelIn(Face::Strong)), m_bar(new StepBar)
{
    preferences.set(Preferences::Switch::KnowsOfLessons, true);
    stackIn(this, {m_toolBar = newToolBar(), m_pages}, m_pages);
    for (QWidget* page : std::initializer_list<QWidget*>{m_map, m_bench = newBench(), m_end}) {
        m_pages->addWidget(page);
    }
    connectParts();
    showView(View::Map);
    whenTranslated(this, [this] { followSettings(); });
    connect(&preferences, &Preferences::changed, this, &Learn::followSettings);
}

Result<void> Learn::openLesson(const QString& path)
{
    return m_map->open(path);
}

void Learn::startFirstLesson()
{
    m_map->choose(0);
}

QAction* Learn::saveAction() const
{
    if (m_pages->currentWidget() == m_end) {
        return m_end->saveAction();
    }
    return m_view == View::Practice && m_practice->saveAction()->isEnabled()
               ? m_practice->saveAction()
               : nullptr;
}

void Learn::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Lessons").toString());
    menu.addActions({m_toMap, m_map->openAction(), m_map->courseAction()});
    menu.addSeparator();
    menu.addActions({m_practice->codeAction(), m_practice->saveAction()});
}

QWidget* Learn::newToolBar()
{
    m_stepButtons = new QWidget;
    m_stepButtons->addActions({m_lesson->backAction(), m_lesson->nextAction()});
    m_next = newButton(m_lesson->nextAction(), Qt::ToolButtonTextOnly);
    Theme::follow(m_next,
                  [this](const Theme& theme) { m_next->setFixedWidth(qRound(theme.px(108))); });
    auto* steps = new QHBoxLayout(m_stepButtons);
    setPadding(steps, {}, 6);
    steps->addWidget(newButton(m_lesson->backAction(), Qt::ToolButtonTextOnly));
    steps->addWidget(m_next);

    auto* bar = new QWidget;
    QToolButton* toMap = newButton(m_toMap, Qt::ToolButtonTextBesideIcon);
    nameIfThereIsRoom(toMap, this);
    m_title->setWordWrap(false);
    m_title->setObjectName(QStringLiteral("title"));
    auto* layout = new QHBoxLayout(bar);
    setPadding(layout, {4, 2, 8, 4}, 12);
    layout->addWidget(quiet(toMap));
    layout->addWidget(m_title);
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_practice);
    layout->addWidget(m_stepButtons);
    return newStack({bar, newDivider(Qt::Horizontal)}, nullptr);
}

QWidget* Learn::newBench()
{
    m_panel->addCode(m_code);
    auto* left = new QWidget;
    m_benchTop = newColumn(left);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_lesson, m_question, newDivider(Qt::Horizontal),
                                         &canvas(), newDivider(Qt::Horizontal), m_fields}) {
        m_benchTop->addWidget(part, part == &canvas() ? 1 : 0);
    }
    return newSplit(left, newStack({m_loop, m_panel, m_line}, m_panel));
}

void Learn::connectParts()
{
    connect(m_toMap, &QAction::triggered, this, [this] { showView(View::Map); });
    connect(m_map, &LessonMap::chosen, this, [this] {
        showView(View::Lesson);
        m_lesson->start(m_map->current());
    });
    connect(m_map, &LessonMap::practiceAsked, this, [this] {
        showView(View::Practice);
        m_practice->resume();
    });
    connect(m_practice, &Practice::wanted, this, [this] { showView(View::Practice); });
    connect(m_practice, &Practice::progressed, this, &Learn::refreshBar);
    connect(m_question, &QuestionStrip::presented, this, &Learn::showQuestion);
    connect(m_lesson, &LessonStrip::presented, this, &Learn::showStep);
    connect(m_lesson, &LessonStrip::guessed, this, &Learn::showStepOnStage);
    connect(m_lesson, &LessonStrip::stateChanged, this, &Learn::refreshBar);
    connect(m_lesson, &LessonStrip::answered, this, [this] { passFocusTo(m_next); });
    connect(m_lesson, &LessonStrip::finished, m_map, &LessonMap::chooseNext);
    connect(m_stage, &Lab::sceneReplaced, m_notice, &QWidget::hide);
    connect(m_stage, &Lab::historyChanged, m_notice, &QWidget::hide);
    showRefusalsOf(m_map);
    showRefusalsOf(m_lesson);
    showRefusalsOf(m_end);
    showRefusalsOf(m_question);
    showRefusalsOf(m_fields);
    connect(m_code, &CodeBar::copied, m_notice, &Notice::showDone);
    connect(m_practice, &Practice::saved, m_notice, &Notice::showDone);
    connect(m_end, &LessonEnd::succeeded, m_notice, &Notice::showDone);
}

Course::Library Learn::library() const
{
    return libraryFor(m_preferences.dialect());
}

void Learn::showView(View view)
{
    m_view = view;
    m_practice->hide(); // First, or for a moment the two would make the window wider.
    m_stepButtons->setHidden(view != View::Lesson);
    m_practice->setHidden(view != View::Practice);
    m_toolBar->setHidden(view == View::Map);
    m_toMap->setEnabled(view != View::Map);
    if (view == View::Map) {
        showPage(m_map, m_map->firstInput());
    }
}

void Learn::showPage(QWidget* page, QWidget* focus)
{
    if (m_pages->indexOf(page) < 0) {
        m_pages->addWidget(page);
    }
    m_pages->setCurrentWidget(page);
    m_firstInput = focus;
    if (isVisible()) {
        passFocusTo(focus);
    }
}

void Learn::showStep()
{
    const Goal& goal = m_lesson->step().goal;
    // The lesson's words stand over whichever bench is in use.
    const auto moveWordsTo = [this](QVBoxLayout& top) {
        if (top.indexOf(m_lesson) < 0) {
            top.insertWidget(0, m_lesson);
        }
        m_lesson->show();
    };
    if (m_lesson->atEnd()) {
        m_end->sumUp(m_map->whatIsNext(), library());
        showPage(m_end, m_end->firstInput());
    } else if (goal.runsScene()) {
        if (!m_moving) {
            m_moving = new MovingScene(m_preferences);
            connect(m_moving, &MovingScene::solved, m_lesson, &LessonStrip::reach);
            connect(m_moving, &MovingScene::failed, m_lesson, &LessonStrip::setBack);
        }
        moveWordsTo(m_moving->top());
        m_moving->begin(m_stage->scene(), goal.task);
        showPage(m_moving, &m_moving->canvas());
    } else if (goal.runsProgram()) {
        m_program = m_program ? m_program : new ProgramBench(*m_lesson);
        moveWordsTo(m_program->top());
        showPage(m_program, m_program->firstInput());
        m_program->begin(library());
    } else {
        moveWordsTo(*m_benchTop);
        showStepOnStage();
        if (goal.task == Goal::Task::WriteLine) {
            m_line->begin(dialectOf(library()));
        }
    }
}

void Learn::showStepOnStage()
{
    const Goal& goal = m_lesson->step().goal;
    const bool writes = goal.task == Goal::Task::WriteLine;
    m_question->hide();
    m_panel->setHidden(writes);
    m_line->setHidden(!writes);
    m_loop->setHidden(!goal.runsLoop());
    m_code->setHidden(goal.runsLoop() || goal.task == Goal::Task::TurnLight ||
                      goal.task == Goal::Task::Choose);
    QWidget* focus = writes ? m_line->firstInput() : m_lesson->firstInput();
    if (!focus) {
        focus = m_lesson->isReached() ? static_cast<QWidget*>(m_next) : &canvas();
    }
    showPage(m_bench, focus);
}

void Learn::showQuestion()
{
    // The code would give the answer away.
    for (QWidget* part : std::initializer_list<QWidget*>{m_lesson, m_line, m_loop, m_code}) {
        part->hide();
    }
    m_question->show();
    m_panel->show();
    showPage(m_bench, m_question->firstInput() ? m_question->firstInput() : &canvas());
}

void Learn::refreshBar()
{
    if (m_view == View::Practice) {
        m_title->setText(phrase("Learn", "Practice").toString());
        m_bar->setPieces(m_practice->pieces(), m_practice->place());
        return;
    }
    const LessonProgress progress = m_lesson->progress();
    QList<StepBar::Piece> pieces;
    for (int step = 0; step < m_lesson->lesson().stepCount(); ++step) {
        pieces.append(progress.isDone(step) ? StepBar::Piece::Done : StepBar::Piece::Open);
    }
    m_title->setText(m_map->titleOfCurrent().toString());
    m_bar->setPieces(pieces, m_lesson->index());
    m_next->setProperty(FlatStyle::primary, m_lesson->isReached());
    m_next->update();

    // A result file carries the test that was written last.
    const LessonStep& step = m_lesson->step();
    if (m_lesson->isReached() && !m_lesson->atEnd() && step.goal.task == Goal::Task::WriteLine &&
        step.line.name.isEmpty()) {
        m_preferences.work().setProgress(
            writtenFunctionKey,
            LinePane::writtenUpTo(*m_lesson, m_lesson->index(), dialectOf(library())).source());
    }
}

/// Code is in the names of a language and a course, so a step starts afresh when those change.
void Learn::followSettings()
{
    const std::tuple now{m_preferences.course(), library(), installedLanguage()};
    const auto before = std::exchange(m_settings, now);
    const bool hasCode = m_lesson->atEnd() || m_lesson->step().goal.runsProgram() ||
                         m_lesson->step().goal.task == Goal::Task::WriteLine;
    if (m_view == View::Lesson &&
        (hasCode ? before != now : std::get<Course>(before) != std::get<Course>(now))) {
        m_lesson->present();
    }
    refreshBar();
}

} // namespace hitbox
