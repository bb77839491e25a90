#pragma once

#include "core/learning/goal.h"
#include "core/projects/project.h"
#include "widgets/workbench/job.h"

#include <QWidget>

#include <atomic>

class QVBoxLayout;

namespace hitbox {

class CodeEditor;
class FrameClock;
class GameHost;
class GameScreen;
class LessonStrip;

/// For a step in which the learner changes a whole program. It really runs, and the lab tries it as
/// it would a game that is handed in.
class ProgramBench : public QWidget {
    Q_OBJECT

public:
    explicit ProgramBench(LessonStrip& strip, QWidget* parent = nullptr);
    ~ProgramBench() override;

    /// For the strip's step.
    void begin(Course::Library library);
    /// Where the lesson's words go.
    QVBoxLayout& top() const { return *m_top; }
    QWidget* firstInput() const;

    /// The learner's own, or else the lesson's as it is before this step.
    static QString programAt(const LessonStrip& strip, int step, Course::Library library);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    Project project() const;
    void showTask();
    void load();
    void run();
    void setRunning(bool isRunning);
    void stopChecking();
    void showSight();

    LessonStrip& m_strip;
    Course::Library m_library = Course::Library::P5;
    std::optional<QString> m_keptCode; ///< Nothing while a step's program is being put in.
    CodeEditor* m_editor;
    GameHost* m_host;
    GameScreen* m_screen;
    FrameClock* m_clock;
    QVBoxLayout* m_top = nullptr;
    std::shared_ptr<std::atomic_bool> m_cancelled;
    Job m_check;
};

} // namespace hitbox
