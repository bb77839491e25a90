#pragma once

#include "core/projects/project.h"
#include "widgets/model/preferences.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace hitbox {

class CodeFiles;
class ProjectEditor;

/// The learner's own code, which is kept from one run to the next, and the ways to get some.
class CodePane : public QWidget {
    Q_OBJECT

public:
    explicit CodePane(Preferences& preferences, QWidget* parent = nullptr);

    ProjectEditor& editor() const { return *m_editor; }
    /// Replaces the code, as one step that can be undone, and checks it.
    void setProject(const Project& project);
    /// As a new document, which is checked at once.
    void startWithGame(const Project& game);
    CodeFiles& files() const { return *m_files; }

    QAction* checkAction() const { return m_check; }
    QMenu* openMenu() const { return m_openMenu; }
    QAction* saveAction() const { return m_save; }
    QAction* saveAsAction() const { return m_saveAs; }

signals:
    /// By the Check action, or because other code has come in.
    void checkWanted();
    void refused(const hitbox::Text& reason);
    /// Other code has come into the editor, and is not being checked yet.
    void replaced();

private:
    QWidget* newFileBar();
    void showFileState();
    void startWith(const QString& code);
    void repairIndentation();
    void showDialect(Dialect dialect);
    void resume();
    void keep();

    Preferences& m_preferences;
    ProjectEditor* m_editor;
    CodeFiles* m_files;
    QLabel* m_name;
    QLabel* m_unsaved;
    QComboBox* m_dialect;
    QAction* m_check;
    QMenu* m_openMenu;
    QAction* m_save;
    QAction* m_saveAs;

    /// The learner has picked the language, so typing no longer changes it.
    bool m_dialectPicked = false;
};

} // namespace hitbox
