#pragma once

#include "widgets/explore/activity.h"
#include "widgets/explore/lab_actions.h"

namespace hitbox {

class CodeBar;
class Notice;
class SceneFiles;
class SceneTabs;
class ShapeTools;

/// The activity in which learners drag shapes: the canvas, the panel and the code line.
class Explore : public Activity {
    Q_OBJECT

public:
    explicit Explore(Preferences& preferences, QWidget* parent = nullptr);

    SceneFiles& files() const { return *m_files; }

    const Lab& lab() const override { return *m_lab; }
    Notice& notice() const override { return *m_notice; }
    /// As at the start of the program. False if the user would rather keep an unsaved scene.
    bool startOver();
    /// Takes in a scene from another activity, with its answers on show.
    void explain(const Scene& scene);

    QWidget* firstInput() const override;
    void fillEditMenu(QMenu& menu) const override;
    void fillOwnMenu(QMenu& menu) const override;
    void fillViewMenu(QMenu& menu) const override;

private:
    QWidget* newToolBar();
    QWidget* newCornerControls() const;

    SceneTabs* m_tabs;
    Lab* m_lab;
    Canvas* m_canvas;
    Notice* m_notice;
    LabActions m_actions;
    CodeBar* m_codeBar;
    ShapeTools* m_tools;
    SceneFiles* m_files;
    QAction* m_continue;
};

} // namespace hitbox
