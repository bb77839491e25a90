#pragma once

#include "widgets/model/preferences.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace hitbox {

class Activity;
class Explore;

/// The menus, the language control, and the activity under them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences, QWidget* parent = nullptr);

    /// Shows the problem, if there is one, and returns it.
    Text open(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenuBar* newMenuBar();
    QTabBar* newActivityTabs();
    Activity& activity() const;
    void showActivity(int index);
    void fillMenus();
    void refreshTitle();

    Preferences& m_preferences;
    Explore* m_explore;
    /// Explore, Play and Check code. The last two are made when asked for, so as not to slow the
    /// start.
    std::array<Activity*, 3> m_made{};
    QStackedWidget* m_activities;
    QMenu* m_editMenu;
    QMenu* m_ownMenu;
    QMenu* m_viewMenu;
    QAction* m_fullScreen;
    QAction* m_largeText;
    QMenu* m_schemes;
};

} // namespace hitbox
