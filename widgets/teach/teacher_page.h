#pragma once

#include "core/learning/lesson.h"
#include "core/learning/question_set.h"
#include "widgets/model/preferences.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace hitbox {

class Lab;
class NumberField;
class ResultsView;
class Worksheet;

/// The teacher's kit: the class code, worksheets and lessons on the left, results on the right.
class TeacherPage : public QWidget {
    Q_OBJECT

public:
    TeacherPage(Preferences& preferences, const Lab& explored,
                std::function<Lesson()> currentLesson, QWidget* parent = nullptr);

    ResultsView& results() const { return *m_results; }
    void addTo(QMenu& menu) const;

signals:
    void lessonSaved(const QString& path);
    void saved(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);
    void settled();

private:
    QWidget* newKit();
    void setQuestions(const QuestionSet& set);
    void printScenes();
    void print(const Worksheet& worksheet);
    void editLesson(const Lesson& lesson);

    Preferences& m_preferences;
    const Lab& m_explored;
    QuestionSet m_set;
    QComboBox* m_coverage;
    NumberField* m_count;
    QLabel* m_code;
    QAction* m_newCode;
    QAction* m_printSet;
    QAction* m_printScenes;
    QAction* m_newLesson;
    QAction* m_editLesson;
    QAction* m_guide;
    ResultsView* m_results;
};

} // namespace hitbox
