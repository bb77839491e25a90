#pragma once

#include "widgets/explore/lab_actions.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace hitbox {

class CodeBar;
class Notice;
class SceneFiles;
class SceneTabs;
class ShapeTools;

/// The activity in which learners drag shapes: the canvas, the panel and the code line.
class Explore : public QWidget {
    Q_OBJECT

public:
    explicit Explore(Preferences& preferences, QWidget* parent = nullptr);

    SceneFiles& files() const { return *m_files; }

    void fillFileMenu(QMenu& menu);
    void fillShapeMenu(QMenu& menu) const;

    void fillEditMenu(QMenu& menu) const;
    void fillViewMenu(QMenu& menu) const;

private:
    QWidget* newToolBar();
    QWidget* newCornerControls() const;

    Preferences& m_preferences;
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
