#pragma once

#include "core/learning/lesson.h"
#include "widgets/learn/lesson_progress.h"
#include "widgets/learn/task_strip.h"

namespace hitbox {

class Document;
class LoopEditor;
class Stage;

/// Takes a learner through one lesson, and notices when a step is done.
class LessonStrip : public TaskStrip {
    Q_OBJECT

public:
    LessonStrip(Stage& stage, LoopEditor& loop, Preferences& preferences, const Lesson& lesson);

    const Lesson& lesson() const { return m_lesson; }
    void start(const Lesson& lesson);
    /// Puts the step on the stage, as the learner left it.
    void present();
    bool usesLoop() const { return !atEnd() && step().goal.runsLoop(); }

    /// Where the keyboard should be; null for the canvas.
    QWidget* firstInput() const;

signals:
    void presented();
    void nextLessonAsked();

protected:
    QList<Remark> remarks() const override;

private:
    /// Past the last step, where the lesson is summed up.
    bool atEnd() const { return m_index == m_lesson.stepCount(); }
    const LessonStep& step() const
    {
        return m_lesson.steps[std::min(m_index, m_lesson.stepCount() - 1)];
    }
    LessonProgress progress() const { return {m_preferences, m_lesson}; }
    void goTo(int index);
    void goOn();
    void watchStage();
    void answer(bool yes);
    void reach();
    void say(const std::optional<Remark>& remark);

    Stage& m_stage;
    LoopEditor& m_loop;
    Preferences& m_preferences;
    Document* m_document;
    QAction* m_back;
    QAction* m_hint;
    QAction* m_yes;
    QAction* m_no;
    QAction* m_skip;
    QAction* m_next;
    QWidget* m_nextButton;
    QWidget* m_yesButton;
    Lesson m_lesson;
    int m_index = 0;
    bool m_reached = false;
    bool m_watching = false; ///< Not while the stage is being set, or is someone else's.
    std::optional<int> m_hintShown;
    std::optional<Remark> m_setback;
};

} // namespace hitbox
