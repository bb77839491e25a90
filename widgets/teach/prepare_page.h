#pragma once

#include "core/learning/lesson.h"
#include "core/learning/question_set.h"
#include "widgets/model/preferences.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace hitbox {

class ClassDocument;
class Lab;
class NumberField;
class WorksheetForm;

/// What a teacher gets ready: the class code with its course, lessons, the assignment and a
/// worksheet.
class PreparePage : public QWidget {
    Q_OBJECT

public:
    /// A teacher can take the scene of `explored` into a lesson.
    PreparePage(ClassDocument& document, Preferences& preferences, const Lab& explored,
                QWidget* parent = nullptr);

    /// `unsaved` is for a draft that is in no file.
    void editLesson(const Lesson& lesson, bool unsaved = false);
    QWidget* firstInput() const;
    void addTo(QMenu& menu) const;

signals:
    void lessonSaved(const QString& path);
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);
    void settled();

private:
    QWidget* newKit();
    QWidget* newForms(ClassDocument& document);
    void fillAdaptMenu();
    /// Any change of the teacher's makes a code of today's edition.
    void change(const std::function<void(QuestionSet&)>& edit);
    void setQuestions(const QuestionSet& set);

    Preferences& m_preferences;
    const Lab& m_explored;
    QuestionSet m_set;
    QComboBox* m_coverage;
    NumberField* m_count;
    QLabel* m_code;
    WorksheetForm* m_worksheet;
    QAction* m_newCode;
    QAction* m_newLesson;
    QMenu* m_adapt;
    QAction* m_guide;
};

} // namespace hitbox
