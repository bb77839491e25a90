#pragma once

#include "core/projects/hand_ins.h"
#include "core/projects/project_saving.h"
#include "widgets/workbench/job.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace hitbox {

class ProjectEditor;

/// Opens and saves the code in an editor, and follows its files while another program edits them.
/// Nobody's text is replaced, in the editor or on the disk, without a question.
class CodeFiles : public QObject {
    Q_OBJECT

public:
    explicit CodeFiles(ProjectEditor& editor);

    void open(const QString& path);
    /// Code that has no file yet. False if the learner chose to keep what they had.
    bool startWith(const Project& project);
    /// As the last window left it.
    void resume(const Project& now, const Project& stored);
    /// False if it was not saved.
    bool save();
    bool saveAs();

    /// As it was opened or saved.
    const Project& stored() const { return m_stored; }
    /// Of the file that starts it. Empty for code that has no file.
    QString name() const;
    bool isModified() const;

signals:
    /// The name, or whether it is modified.
    void stateChanged();
    /// A file was opened.
    void opened();
    /// The files changed on the disk, and the editor has their new text.
    void followed();
    /// What was to be opened is the work of several learners.
    void classFound(const QString& path);
    void refused(const hitbox::Text& reason);
    void succeeded(const hitbox::Text& message);

private:
    void take(const QString& path, const HandIn& handIn);
    bool mayDrop();
    void become(const Project& stored);
    Result<std::optional<SavedProject>> askAndWrite(const Project& project);
    Text riskInSaving(const SourceFile& file) const;
    bool failedToSave(const Text& problem);
    void watch();
    void lookAtDisk();
    void follow(const Project& onDisk);

    ProjectEditor& m_editor;
    Project m_stored;
    bool m_isGone = false;             ///< A file of it is no longer on the disk.
    std::optional<Project> m_declined; ///< What is on the disk, if the learner kept their own text.
    Job m_opening;
    Job m_looking;
    QFileSystemWatcher m_watcher;
    QTimer m_calm; ///< An editor saves in several steps, so the lab waits for the last.
};

} // namespace hitbox
