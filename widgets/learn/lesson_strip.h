#pragma once

#include "core/learning/lesson.h"
#include "widgets/model/lesson_progress.h"
#include "widgets/model/preferences.h"
#include "widgets/stage/task_strip.h"

namespace hitbox {

class AnswerButtons;
class Document;
class LoopEditor;
class Stage;

/// Takes a learner through one lesson, and notices when a step on the stage is done.
class LessonStrip : public TaskStrip {
    Q_OBJECT

public:
    LessonStrip(Stage& stage, LoopEditor& loop, Preferences& preferences, Lesson lesson);

    /// At the first step that is not done.
    void start(const Lesson& lesson);
    /// Puts the step on the stage, as the learner left it.
    void present();

    const Lesson& lesson() const { return m_lesson; }
    LessonProgress progress() const { return {m_preferences.work(), m_lesson}; }
    int index() const { return m_index; }
    /// Past the last step, where the lesson is summed up.
    bool atEnd() const { return m_index == m_lesson.stepCount(); }
    const LessonStep& step() const
    {
        return m_lesson.steps[std::min(m_index, m_lesson.stepCount() - 1)];
    }
    bool isReached() const { return m_reached; }

    // For a step that is done somewhere else than on the stage.
    void reach();
    void setBack(const Text& reason);
    /// While a try is being judged. No words take the remark away.
    void showWaiting(const Text& words);

    QAction* backAction() const { return m_back; }
    /// Skip, until the step is done.
    QAction* nextAction() const { return m_next; }
    /// The control that takes the answer, or null.
    QWidget* firstInput() const;

signals:
    void presented();
    void guessed();
    void stateChanged();
    /// By a control that is now gone, so the keyboard should go on to Next.
    void answered();
    void finished();
    void refused(const hitbox::Text& reason);

protected:
    QList<Remark> remarks() const override;
    QList<Remark> comingRemarks() const override;

private:
    /// The class's rule, unless this step needs its own.
    std::optional<TouchRule> imposedRule() const;
    Remark remarkWhenDone() const;
    void goTo(int index);
    void goOn();
    void watchStage();
    void say(const std::optional<Remark>& remark);

    Stage& m_stage;
    LoopEditor& m_loop;
    Preferences& m_preferences;
    Document* m_document;
    AnswerButtons* m_answers;
    QAction* m_back;
    QAction* m_hint;
    QAction* m_next;
    Lesson m_lesson;
    int m_index = 0;
    bool m_reached = false;
    bool m_watching = false;     ///< Not while the stage is being set, or is someone else's.
    std::optional<bool> m_guess; ///< Whether the learner expects a collision.
    bool m_collided = false;     ///< Once the goal is reached.
    std::optional<int> m_hintShown;
    std::optional<Remark> m_setback;
};

} // namespace hitbox
