#include "widgets/learn/program_bench.h"

#include "core/checking/batch.h"
#include "core/checking/criteria.h"
#include "core/checking/project_check.h"
#include "core/checking/walls_check.h"
#include "core/engine/causes.h"
#include "core/programs/lesson_programs.h"
#include "widgets/editor/code_editor.h"
#include "widgets/learn/lesson_strip.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/own_game/game_host.h"
#include "widgets/own_game/game_screen.h"
#include "widgets/workbench/frame_clock.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QTextBlock>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QString programNameOf(Goal::Task task)
{
    return task == Goal::Task::MendWalls ? u"walls"_s : u"dodge"_s;
}

/// From 1, within its program.
int taskNumberOf(Goal::Task task)
{
    return task == Goal::Task::MendWalls
               ? 1
               : 1 + static_cast<int>(task) - static_cast<int>(Goal::Task::BuildStart);
}

QString lessonsProgram(Goal::Task task, Course::Library library, bool isDone)
{
    return task == Goal::Task::MendWalls
               ? wallsToMend(library, isDone)
               : dodgeToBuild(library, taskNumberOf(task) - (isDone ? 0 : 1));
}

struct Setback {
    Text reason;
    int line = 0;
};

/// Nothing if the program does all that is asked up to this task.
std::optional<Setback> setbackOf(const Project& project, Goal::Task task,
                                 const std::atomic_bool& cancelled)
{
    if (const auto runnable = checkRunnable(project.joined()); !runnable) {
        return Setback{runnable.problem()};
    }
    const bool isWalls = task == Goal::Task::MendWalls;
    const Result<void> walked = isWalls ? checkWallsGame(project, cancelled) : Result<void>();
    if (isWalls && walked) {
        return std::nullopt;
    }
    const Report report =
        checkProject(project, {}, {.isAssignment = !isWalls}, {}, cancelled).report;
    // The program is all in the editor, so no error comes from a file that the lab does not have.
    if (const std::optional<RunError> error = report.game.value_or(GameReport()).error;
        error && !error->isLabsOwn() && error->line > 0) {
        const QString source = project.joined().section(u'\n', error->line - 1, error->line - 1);
        return Setback{phrase("Build", "Your game stops with an error on line %1. %2")
                           .with(error->line, causeOf(*error, source, project.dialect())),
                       error->line};
    }
    const QList<Criterion> all{Criterion::Runs, Criterion::PlayerInMiddle,
                               Criterion::HitsWhenTouching, Criterion::EveryShape,
                               Criterion::Stops};
    constexpr std::array askedAfterTask{2, 4, 5};
    for (const Criterion criterion :
         all.first(isWalls ? 1 : askedAfterTask.at(taskNumberOf(task) - 1))) {
        const Grade grade = gradeOf(report, project, criterion);
        if (grade.holds == false) {
            return Setback{
                symbols("%1. %2", grade.symptom,
                        grade.reason.isEmpty() ? wordsOf(criterion).nextStep : grade.reason),
                criterion == Criterion::Runs ? grade.place.line : 0};
        }
        if (!grade.holds) {
            return Setback{phrase("Build", "The lab did not get to see this: %1")
                               .with(wordsOf(criterion).demand)};
        }
    }
    return isWalls ? std::optional(Setback{walked.problem()}) : std::nullopt;
}

} // namespace

ProgramBench::ProgramBench(LessonStrip& strip, QWidget* parent)
    : QWidget(parent), m_strip(strip), m_editor(new CodeEditor), m_host(new GameHost(this)),
      m_screen(new GameScreen), m_clock(new FrameClock(this))
{
    QAction* start = newAction(this, phrase("Loop", "Run"), {Qt::Key_F5});
    QAction* reveal = newAction(this, phrase("Write", "Show the answer"));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {8, 6, 8, 6}, 8);
    row->addWidget(newPrimaryButton(start, bar));
    row->addStretch();
    row->addWidget(quiet(newButton(reveal, Qt::ToolButtonTextOnly)));
    auto* left = new QWidget;
    m_top = newColumn(left);
    m_top->addWidget(m_screen, 1);
    Theme::follow(m_screen, [this](const Theme& theme) {
        m_screen->setMinimumHeight(qRound(theme.px(150)));
    });
    QWidget* split =
        newSplit(left, newStack({bar, newDivider(Qt::Horizontal), m_editor}, m_editor), 54);
    stackIn(this, {split}, split);

    connect(start, &QAction::triggered, this, &ProgramBench::run);
    connect(reveal, &QAction::triggered, this, [this] {
        m_editor->replaceText(lessonsProgram(m_strip.step().goal.task, m_library, true));
        showTask();
    });
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        // New colours count as a change of the text too.
        if (m_keptCode && std::exchange(*m_keptCode, m_editor->code()) != m_editor->code()) {
            stopChecking(); // Its result would be about other code.
            m_strip.progress().setProgram(programNameOf(m_strip.step().goal.task), m_library,
                                          *m_keptCode);
        }
    });
    connect(m_editor, &CodeEditor::refused, &m_strip, &LessonStrip::refused);
    connect(m_host, &GameHost::sightChanged, this, &ProgramBench::showSight);
    connect(m_screen, &GameScreen::roomChanged, this, [this](QSize room) {
        m_host->post([room](GameSession& session) { session.setRoom(room); },
                     GameHost::Topic::Room);
    });
    connect(m_clock, &FrameClock::framesDue, this, [this](int count) {
        if (!m_host->isBusy()) {
            m_host->post([events = m_screen->input().take(), count](GameSession& session) {
                session.play(events, std::min(count, 3));
            });
        }
    });
    // It plays while it has the keys.
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*before*/, QWidget* now) { setRunning(now == m_screen); });
    whenTranslated(
        this, [this] { m_editor->setAccessibleName(phrase("Reading", "Your code").toString()); });
}

ProgramBench::~ProgramBench()
{
    qApp->disconnect(this);
    if (m_cancelled) {
        *m_cancelled = true;
    }
}

QString ProgramBench::programAt(const LessonStrip& strip, int step, Course::Library library)
{
    const Goal::Task task = strip.lesson().steps[step].goal.task;
    const QString own = strip.progress().program(programNameOf(task), library);
    return own.isEmpty() ? lessonsProgram(task, library, false) : own;
}

void ProgramBench::begin(Course::Library library)
{
    m_library = library;
    stopChecking();
    m_keptCode.reset();
    m_editor->setDialect(dialectOf(library));
    m_editor->setPlainText(programAt(m_strip, m_strip.index(), library));
    showTask();
    m_keptCode = m_editor->code();
    load();
}

QWidget* ProgramBench::firstInput() const
{
    return m_editor;
}

void ProgramBench::hideEvent(QHideEvent* /*event*/)
{
    setRunning(false);
    stopChecking();
}

Project ProgramBench::project() const
{
    return {{{m_editor->code(), dialectOf(m_library)}}};
}

void ProgramBench::showTask()
{
    QTextCursor cursor =
        m_editor->document()->find(taskMarker(taskNumberOf(m_strip.step().goal.task)));
    if (!cursor.isNull()) {
        const int line = cursor.blockNumber() + 1;
        // Under the comment is the line to change. If there is none, it gets one to write on.
        const QString comment = cursor.block().text();
        const QString indent = comment.left(comment.indexOf(comment.trimmed()));
        cursor.movePosition(QTextCursor::EndOfBlock);
        if (cursor.block().next().text().startsWith(indent)) {
            cursor.movePosition(QTextCursor::NextBlock);
            cursor.movePosition(QTextCursor::EndOfBlock);
        } else {
            cursor.insertText(u'\n' + indent);
        }
        m_editor->markLine(line);
        m_editor->setTextCursor(cursor);
        QMetaObject::invokeMethod(m_editor, &QPlainTextEdit::centerCursor,
                                  Qt::QueuedConnection); // Once it has its size.
    }
}

void ProgramBench::load()
{
    m_host->reset();
    if (checkRunnable(project().joined())) {
        m_host->post(
            [game = project(), room = m_screen->size() * devicePixelRatio()](GameSession& session) {
                session.setRoom(room);
                session.load(game);
                session.seek(1);
            });
    }
    setRunning(m_screen->hasFocus());
}

void ProgramBench::run()
{
    m_screen->setFocus();
    load();
    stopChecking();
    m_strip.showWaiting(
        phrase("Build", "The lab is checking your game. You can play it meanwhile."));
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    m_check.run([game = project(), task = m_strip.step().goal.task,
                 cancelled = m_cancelled] { return setbackOf(game, task, *cancelled); },
                [this](const std::optional<Setback>& setback) {
                    if (!setback) {
                        m_strip.reach();
                        return;
                    }
                    m_strip.setBack(setback->reason);
                    if (setback->line > 0) {
                        m_editor->markLine(setback->line);
                    }
                });
}

void ProgramBench::setRunning(bool isRunning)
{
    if (isRunning != m_clock->isRunning()) {
        m_clock->setRunning(isRunning);
        m_screen->setRunning(isRunning);
    }
    m_screen->setHint(isRunning ? Text()
                                : phrase("Build", "Click here to play, with the arrow keys."));
}

void ProgramBench::stopChecking()
{
    if (m_cancelled) {
        *m_cancelled = true;
    }
    m_check.cancel();
    m_strip.showWaiting({});
}

void ProgramBench::showSight()
{
    const GameSight& sight = m_host->sight();
    m_screen->setSight(sight);
    if (sight.hasStopped || sight.hasEnded) {
        setRunning(false);
        m_screen->setHint(phrase("Build", "The game has stopped. Press Run to play again."));
    }
}

} // namespace hitbox
