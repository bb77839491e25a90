#include "widgets/learn/lesson_strip.h"

#include "core/learning/ordered_loop.h"
#include "core/topics/topic.h"
#include "widgets/learn/answer_buttons.h"
#include "widgets/learn/loop_editor.h"
#include "widgets/look/controls.h"
#include "widgets/model/document.h"
#include "widgets/stage/stage.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace hitbox {
namespace {

/// The shape that stands still while the other moves, if there is one.
int obstacleIn(const Scene& scene)
{
    const auto isStill = [](const Shape& shape) { return shape.speed == Point{}; };
    return std::ranges::count_if(scene.shapes, isStill) == 1
               ? static_cast<int>(std::ranges::find_if(scene.shapes, isStill) -
                                  scene.shapes.begin())
               : noShape;
}

Stage::Setting settingFor(const LessonStep& step, bool isReached)
{
    using enum Goal::Task;
    const Goal::Task task = step.goal.task;
    // A lesson's words are about the view that it names, whichever the course would take.
    Stage::Setting setting{
        .topic = step.topic.isEmpty()
                     ? topicsFor(pairAt(step.scene, ordered(step.scene, 0, 1))).first()->id
                     : step.topic};
    const bool isQuestion = step.goal.asks() || task == Number || task == Choose;
    setting.besideAnAnswer = isQuestion;
    if (task == WriteLine) {
        setting.answers = Stage::Answers::NoRows;
        setting.mode.onlyMoves = 1;
    } else if (task == TurnLight) {
        setting.hasLamp = true;
        setting.mode.onlyMoves = 2;
        setting.mode.ruleFixed = true;
    } else if (!isReached && task == Reveal) {
        setting.answers = Stage::Answers::ToReveal;
    } else if (!isReached && step.hidden) {
        // The rows themselves may give a choice away.
        setting.answers = task == Choose ? Stage::Answers::NoRows : Stage::Answers::Withheld;
    }
    // The words of such a step are about this very scene.
    if (!isReached && (task == OrderLoop || task == RunLoop || (step.hidden && isQuestion))) {
        setting.mode.editable = false;
        setting.mode.ruleFixed = true;
    }
    setting.mode.speeds = task == RunIntoHit;
    setting.mode.still = obstacleIn(step.scene);
    if (task == FitHitbox) {
        setting.mode.closeUp = grown(step.scene.shapes[0].pictureBox(), 8, 8);
        setting.mode.showsOnlyCloseUp = true;
    }
    return setting;
}

} // namespace

LessonStrip::LessonStrip(Stage& stage, LoopEditor& loop, Preferences& preferences, Lesson lesson)
    : TaskStrip(stage), m_stage(stage), m_loop(loop), m_preferences(preferences),
      m_document(new Document({}, this)), m_answers(new AnswerButtons), m_back(new QAction(this)),
      m_hint(newAction(this, phrase("Check", "&Hint"), {Qt::Key_F6})), m_next(new QAction(this)),
      m_lesson(std::move(lesson))
{
    m_back->setShortcut(Qt::Key_F7);
    m_next->setShortcut(Qt::Key_F8);
    buttons().addWidget(m_answers, 1);
    buttons().addWidget(newOfferedButton(m_hint, this), 0, Qt::AlignBottom);

    connect(m_back, &QAction::triggered, this, [this] { goTo(m_index - 1); });
    connect(m_next, &QAction::triggered, this, &LessonStrip::goOn);
    connect(m_hint, &QAction::triggered, this, [this] {
        m_hintShown = (m_hintShown.value_or(-1) + 1) % step().hints.size();
        say(std::nullopt);
    });
    connect(m_answers, &AnswerButtons::guessed, this, [this](bool hit) {
        m_guess = hit;
        say(std::nullopt);
        emit guessed();
    });
    connect(m_answers, &AnswerButtons::answered, this, [this](bool isRight) {
        if (isRight) {
            reach();
            emit answered();
        } else {
            say(Remark{Remark::Kind::Wrong, step().hints.value(0).text(),
                       phrase("Lesson", "Not quite. Look again.")});
        }
    });
    connect(m_answers, &AnswerButtons::refused, this, &LessonStrip::refused);
    connect(&stage, &Lab::changed, this, &LessonStrip::watchStage);
    connect(&loop, &LoopEditor::rewound, this, [this] {
        if (m_setback) {
            say(std::nullopt);
        }
    });
    connect(&loop, &LoopEditor::ended, this, [this](OrderedLoop::Ending ending) {
        if (ending == OrderedLoop::Ending::OnTheHit || step().goal.task == Goal::Task::RunLoop) {
            m_collided = ending != OrderedLoop::Ending::NoHit;
            reach();
        } else {
            setBack(describe(ending));
        }
    });
    whenTranslated(this, [this] { say(m_setback); });
}

void LessonStrip::start(const Lesson& lesson)
{
    m_lesson = lesson;
    m_index = -2; // Before no step, so that no scene is carried over.
    goTo(progress().placeToResume());
}

void LessonStrip::present()
{
    m_watching = false;
    Stage::Setting setting = settingFor(step(), m_reached);
    if (const auto rule = imposedRule()) {
        Scene scene = m_document->scene();
        if (std::exchange(scene.rule, *rule) != *rule) {
            m_document->startOver(scene);
        }
        setting.mode.ruleFixed = true;
    }
    const bool fitsHitbox = step().goal.task == Goal::Task::FitHitbox;
    m_stage.present(*m_document, setting);
    m_stage.setHoldsPictures(fitsHitbox);
    if (fitsHitbox) {
        m_stage.select(0);
    }
    if (!atEnd() && step().goal.runsLoop()) {
        const bool toOrder = step().goal.task == Goal::Task::OrderLoop;
        m_loop.setOrder(toOrder ? OrderedLoop::shuffledOrder() : OrderedLoop::usualOrder(),
                        toOrder);
    }
    m_watching = true;
    say(std::nullopt);
    emit presented();
}

QWidget* LessonStrip::firstInput() const
{
    return step().goal.runsLoop() ? m_loop.firstInput() : m_answers->firstInput();
}

QList<Remark> LessonStrip::remarks() const
{
    const int number = std::clamp(m_index + 1, 1, m_lesson.stepCount());
    const Text place = phrase("Lesson", "Step %1 of %2").with(number, m_lesson.stepCount());
    QList<Remark> all{{Remark::Kind::Caption, progress().isDone(number - 1)
                                                  ? phrase("Lesson", "%1 · done").with(place)
                                                  : place},
                      {Remark::Kind::Task, step().task.text()}};
    if (m_reached && (step().goal.task != Goal::Task::Read || !step().done.isEmpty())) {
        all.append(remarkWhenDone());
    } else if (m_setback) {
        all.append(*m_setback);
    } else if (m_hintShown) {
        all.append({Remark::Kind::Hint, step().hints[*m_hintShown].text()});
    } else if (m_guess) {
        all.append({Remark::Kind::Hint,
                    *m_guess ? phrase("Lesson", "You expect a collision. Now find out.")
                             : phrase("Lesson", "You expect no collision. Now find out.")});
    }
    return all;
}

QList<Remark> LessonStrip::comingRemarks() const
{
    const Goal& goal = step().goal;
    const bool hasHeadline =
        goal.asks() || goal.task == Goal::Task::Number || goal.task == Goal::Task::Choose;
    QList<Remark> all{remarkWhenDone()};
    if (AnswerButtons::asksForAGuess(goal)) {
        all.first().headline = phrase("Lesson", "Just as you expected.");
    }
    for (const Wording& hint : step().hints) {
        all.append({Remark::Kind::Wrong, hint.text(),
                    hasHeadline ? phrase("Lesson", "Not quite. Look again.") : Text()});
    }
    if (goal.task >= Goal::Task::WriteLine) {
        all.append({Remark::Kind::Wrong,
                    symbols("\n")}); // Two lines, for what the lab has to say of a try.
    }
    return all;
}

Remark LessonStrip::remarkWhenDone() const
{
    Remark remark{Remark::Kind::Right,
                  step().done.isEmpty() ? phrase("Lesson", "Well done!") : step().done.text()};
    if (m_guess && *m_guess == m_collided) {
        remark.headline = phrase("Lesson", "Just as you expected.");
    } else if (m_guess) {
        remark.headline = phrase("Lesson", "That is not what you expected.");
        remark.kind = Remark::Kind::Hint; // The step is done, but a tick would praise the guess.
    }
    return remark;
}

std::optional<TouchRule> LessonStrip::imposedRule() const
{
    return step().needsItsOwnRule() ? std::nullopt : m_preferences.course().rule;
}

void LessonStrip::goTo(int index)
{
    const bool onward = index == m_index + 1;
    const Scene before = onward ? step().scene : Scene();
    m_index = index;
    m_reached = atEnd() || step().goal.task == Goal::Task::Read;
    m_hintShown.reset();
    m_guess.reset();
    m_watching = false;
    // A step that goes on with the same scene finds the shapes where the learner put them.
    const Scene left = m_document->scene();
    m_stage.present(*m_document, {}); // The last step's lamp or lines may not fit the new shapes.
    m_document->startOver(step().scene);
    if (before == step().scene && !step().hidden && !step().goal.runsLoop() &&
        step().goal.task != Goal::Task::WriteLine && !step().goal.holdsIn(left)) {
        m_document->edit(left);
    }
    m_answers->ask(step());
    present();
}

void LessonStrip::goOn()
{
    if (atEnd()) {
        emit finished();
        return;
    }
    if (m_reached) {
        progress().setDone(m_index);
    }
    goTo(m_index + 1);
}

void LessonStrip::watchStage()
{
    // A goal counts where the shape is put down, and not where it passes by.
    if (!m_watching || m_reached || &m_stage.document() != m_document || m_document->isDragging()) {
        return;
    }
    const Goal& goal = step().goal;
    const bool holds = goal.task == Goal::Task::Arrange
                           ? goal.holdsFor(pairAt(m_stage.scene(), m_stage.pair()))
                           : goal.holdsIn(m_stage.scene());
    if (goal.task == Goal::Task::Reveal ? m_stage.explanation().verdict.has_value() : holds) {
        m_collided = m_stage.explanation().verdict.value_or(Verdict()).collides;
        reach();
    }
}

void LessonStrip::reach()
{
    if (atEnd()) {
        return;
    }
    m_reached = true;
    progress().setDone(m_index);
    if (step().goal.task <= Goal::Task::Choose &&
        (step().hidden || step().goal.task == Goal::Task::Reveal)) {
        m_stage.uncover(imposedRule().has_value());
    }
    say(std::nullopt);
}

void LessonStrip::setBack(const Text& reason)
{
    m_reached = atEnd();
    say(Remark{Remark::Kind::Wrong, reason});
}

void LessonStrip::showWaiting(const Text& words)
{
    if (!words.isEmpty()) {
        m_reached = atEnd();
        say(Remark{Remark::Kind::Hint, words});
    } else if (m_setback && m_setback->kind == Remark::Kind::Hint) {
        say(std::nullopt);
    }
}

void LessonStrip::say(const std::optional<Remark>& remark)
{
    m_setback = remark;
    m_back->setText(phrase("Lesson", "&Back").toString());
    m_back->setEnabled(m_index > 0);
    const bool wasDone = m_reached || (m_index >= 0 && progress().isDone(m_index));
    m_next->setText((wasDone ? phrase("Lesson", "&Next") : phrase("Lesson", "S&kip")).toString());
    m_hint->setEnabled(!m_reached && !step().hints.isEmpty());
    m_answers->setOpen(!m_reached && !m_guess);
    showRemarks();
    emit stateChanged();
}

} // namespace hitbox
