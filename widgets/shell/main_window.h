#pragma once

#include "core/text/result.h"
#include "widgets/model/preferences.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace hitbox {

class Activity;
class Classroom;
class Explore;

/// The menus, the language control, and the activity under them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences, QWidget* parent = nullptr);
    ~MainWindow() override;

    /// A scene, a lesson, code, an assignment, a class, or a result with the others in its folder.
    /// Shows the problem, if there is one, and returns it.
    Result<void> open(const QString& path);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Result<void> openByKind(const QString& path);
    QMenuBar* newMenuBar();
    QTabBar* newActivityTabs();
    Activity& activity() const;
    Activity* newActivity(int index);
    void showActivity(int index);
    void deleteAllButExplore();
    void startNewLearner();
    void fillMenus();
    void refreshTitle();
    void offerRecovery();
    void offerMarksBack();
    bool mayLoseWork();
    Classroom& showClassroom();
    bool mayDropClass();
    void forgetUnsavedClass();

    Preferences& m_preferences;
    Explore* m_explore;
    /// In the order of the tabs. All but Explore are made when asked for, so as not to slow the
    /// start.
    std::array<Activity*, 5> m_made{};
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_activities;
    QMenu* m_editMenu;
    QMenu* m_ownMenu;
    QMenu* m_viewMenu;
    QAction* m_fullScreen;
    QAction* m_largeText;
    QMenu* m_schemes;
};

} // namespace hitbox
