#pragma once

#include "widgets/workbench/activity.h"

class QLabel;
class QStackedWidget;
class QToolButton;
class QVBoxLayout;

namespace hitbox {

class CodeBar;
class LessonEnd;
class LessonMap;
class LessonStrip;
class LinePane;
class LoopEditor;
class MovingScene;
class Panel;
class Practice;
class ProgramBench;
class QuestionStrip;
class ShapeFields;
class Stage;
class StepBar;

/// The map of the lessons, and the benches on which a lesson's steps and practice take place.
class Learn : public Activity {
    Q_OBJECT

public:
    explicit Learn(Preferences& preferences, QWidget* parent = nullptr);

    Result<void> openLesson(const QString& path);
    void startFirstLesson();

    Notice& notice() const override { return *m_notice; }
    QAction* saveAction() const override;
    QWidget* firstInput() const override { return m_firstInput; }
    void fillOwnMenu(QMenu& menu) const override;

private:
    enum class View : std::uint8_t { Map, Lesson, Practice };

    QWidget* newToolBar();
    QWidget* newBench();
    void connectParts();
    Course::Library library() const;
    void showView(View view);
    void showPage(QWidget* page, QWidget* focus);
    void showStep();
    void showStepOnStage();
    void showQuestion();
    void refreshBar();
    void followSettings();

    Preferences& m_preferences;
    Stage* m_stage;
    Notice* m_notice;
    ShapeFields* m_fields;
    LoopEditor* m_loop;
    LessonMap* m_map;
    LessonStrip* m_lesson;
    LinePane* m_line;
    LessonEnd* m_end;
    QuestionStrip* m_question;
    Practice* m_practice;
    CodeBar* m_code;
    Panel* m_panel;
    QStackedWidget* m_pages;
    QAction* m_toMap;
    QLabel* m_title;
    StepBar* m_bar;
    QWidget* m_toolBar = nullptr;
    QWidget* m_stepButtons = nullptr;
    QToolButton* m_next = nullptr;
    QWidget* m_bench = nullptr;
    QVBoxLayout* m_benchTop = nullptr;
    // These two are made when a step first needs them.
    MovingScene* m_moving = nullptr;
    ProgramBench* m_program = nullptr;
    QWidget* m_firstInput = nullptr;
    View m_view = View::Map;
    /// What the step on show was set up with.
    std::tuple<Course, Course::Library, Language> m_settings;
};

} // namespace hitbox
