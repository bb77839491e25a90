#pragma once

#include "widgets/model/preferences.h"

#include <QMainWindow>

namespace hitbox {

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
    void fillViewMenu(QMenu& menu);
    void refreshTitle();

    Preferences& m_preferences;
    Explore* m_explore;
    QAction* m_fullScreen;
};

} // namespace hitbox
