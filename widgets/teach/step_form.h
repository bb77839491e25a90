#pragma once

#include "core/learning/lesson.h"
#include "widgets/model/preferences.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace hitbox {

class Lab;

/// The words in the lab's language: the translation if there is one, and else the original.
QString& editedWords(Wording& wording);

/// One step of a lesson, as fields to fill in beside its scene. What it has no field for, such as a
/// second hint or a translation, it keeps.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm(const Scene& explored, const Preferences& preferences, QWidget* parent = nullptr);

    LessonStep step() const;
    void setStep(const LessonStep& step);
    QWidget* firstInput() const;
    QWidget& canvas() const { return *m_canvas; }

signals:
    void taskEdited();
    void refused(const hitbox::Text& reason);

private:
    QWidget* newSceneButton(const Scene& explored);
    void offerChoices(const Goal& goal, const QString& topic);

    LessonStep m_step;
    Lab* m_lab;
    QPlainTextEdit* m_task;
    QComboBox* m_goal;
    QComboBox* m_topic;
    QLineEdit* m_hint;
    QLineEdit* m_done;
    QCheckBox* m_hidden;
    QWidget* m_canvas = nullptr;
    QList<Goal> m_goals; ///< As in m_goal.
};

} // namespace hitbox
