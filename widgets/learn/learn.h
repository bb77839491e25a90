#pragma once

#include "widgets/explore/activity.h"
#include "widgets/explore/lab_actions.h"

class QStackedWidget;
class QTabBar;

namespace hitbox {

class LessonShelf;
class LessonStrip;
class LoopEditor;
class Practice;
class QuestionStrip;
class ShapeFields;
class Stage;
class TeacherPage;

/// Lessons, practice and the teacher's page, around one canvas and one panel.
class Learn : public Activity {
    Q_OBJECT

public:
    /// A teacher can take the scene of `explored` into a lesson.
    Learn(Preferences& preferences, const Lab& explored, QWidget* parent = nullptr);

    /// Shows the problem, if there is one, and returns it.
    Text openLesson(const QString& path);
    void openResults(const QString& folder);

    const Lab& lab() const override;
    Notice& notice() const override;
    QWidget* firstInput() const override { return m_firstInput; }
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;
    void fillViewMenu(QMenu& menu) const override;

signals:
    void newLearnerAsked();

private:
    QWidget* newToolBar();
    QWidget* newBench();
    void connectParts();
    void showTab(int tab);
    void showStrip(QWidget* strip, QWidget* focus);

    QTabBar* m_tabs;
    Stage* m_stage;
    Canvas* m_canvas;

    LabActions m_actions;
    ShapeFields* m_fields;
    LoopEditor* m_loop;
    LessonShelf* m_shelf;
    LessonStrip* m_lesson;
    QuestionStrip* m_question;
    QuestionStrip* m_review; ///< A learner's answer, for the teacher.
    Practice* m_practice;
    TeacherPage* m_teacher;
    Notice* m_canvasNotice;
    Notice* m_teacherNotice;
    QStackedWidget* m_strips;
    QStackedWidget* m_pages;
    QWidget* m_firstInput = nullptr;
    bool m_practised = false;
};

} // namespace hitbox
