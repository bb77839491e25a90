#pragma once

#include "widgets/explore/lab_actions.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace hitbox {

class CodeBar;
class Notice;
class SceneTabs;

/// The activity in which learners drag shapes: the canvas, the panel and the code line.
class Explore : public QWidget {
    Q_OBJECT

public:
    explicit Explore(Preferences& preferences, QWidget* parent = nullptr);

    /// Gives the problem if there is one. The open scene then stays as it was.
    Text open(const QString& path);

    void fillEditMenu(QMenu& menu) const;
    void fillViewMenu(QMenu& menu) const;

private:
    QWidget* newToolBar();
    QWidget* newZoomControls() const;

    SceneTabs* m_tabs;
    Lab* m_lab;
    Canvas* m_canvas;
    Notice* m_notice;
    LabActions m_actions;
    CodeBar* m_codeBar;
};

} // namespace hitbox
