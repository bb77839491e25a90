#pragma once

#include "core/text/result.h"
#include "widgets/workbench/activity.h"

namespace hitbox {

class CodeBar;
class CornerBar;
class PictureBar;
class SceneFiles;
class SceneTabs;
class ShapeTools;

/// The activity in which learners drag shapes: the canvas, the panel and the code.
class Explore : public Activity {
    Q_OBJECT

public:
    explicit Explore(Preferences& preferences, QWidget* parent = nullptr);

    SceneFiles& files() const { return *m_files; }

    /// As at the start of the program. False if the user would rather keep an unsaved scene.
    bool startOver();
    /// Takes in a scene from another activity, with its answers on show.
    void explain(const Scene& scene);

    /// For the shape that a file is dropped on. `point` is on the screen.
    void selectAt(QPoint point);
    Result<void> putPicture(const QString& path);

    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;
    void fillViewMenu(QMenu& menu) const override;

signals:
    void firstLessonAsked();

private:
    void connectOwnActions();
    QWidget* newToolBar();
    QWidget* newCornerControls() const;

    SceneTabs* m_tabs;
    QAction* m_followMouse;
    QAction* m_showCode;
    QAction* m_hideAnswers;
    QAction* m_revealNext;
    CodeBar* m_codeBar;
    ShapeTools* m_tools;
    PictureBar* m_pictures;
    CornerBar* m_corners;
    SceneFiles* m_files;
    QAction* m_continue;
    QAction* m_firstLesson;
};

} // namespace hitbox
