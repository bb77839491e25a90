#pragma once

#include "core/learning/lesson.h"
#include "widgets/workbench/workbench.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace hitbox {

/// The words in the lab's language: the translation if there is one, and else the original.
QString& editedWords(Wording& wording);

/// One step of a lesson, as fields to fill in beside its scene. What it has no field for, such as a
/// second hint or a translation, it keeps.
class StepForm : public Workbench {
    Q_OBJECT

public:
    StepForm(const Scene& explored, const Preferences& preferences, QWidget* parent = nullptr);

    LessonStep step() const;
    void setStep(const LessonStep& step);
    QWidget* firstInput() const;

signals:
    void edited();
    void refused(const hitbox::Text& reason);

private:
    QWidget* newSceneButton(const Scene& explored);
    void showFieldsOfGoal();
    void offerChoices(Goal goal, const QString& topic);

    LessonStep m_step;
    QPlainTextEdit* m_task;
    QComboBox* m_goal;
    QComboBox* m_topic;
    QLineEdit* m_hint;
    QLineEdit* m_done;
    QCheckBox* m_hidden;
    QLineEdit* m_number;
    QLineEdit* m_line;
    QPlainTextEdit* m_choices;
    QFormLayout* m_form;
    QList<Goal> m_goals; ///< As in m_goal.
};

} // namespace hitbox
