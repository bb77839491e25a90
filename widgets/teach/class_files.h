#pragma once

#include "core/marking/class_file.h"
#include "core/marking/intake.h"
#include "widgets/workbench/job.h"

#include <QWidget>

namespace hitbox {

class ClassDocument;
class SpareCopy;

/// Opens and saves a class, takes hand-ins into it, and sees to it that no marking is lost.
class ClassFiles : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* startNew;
        QAction* open;
        QAction* save;
        QAction* saveAs;
        QAction* addFolder;
        QAction* addFiles;
    };

    ClassFiles(ClassDocument& document, SpareCopy& copy, QWidget* owner);

    Result<void> open(const QString& path);
    /// From a copy that was kept against a crash.
    void restore(const StoredClass& stored);
    /// A folder, a zip or a file. It is read in the background, after any that came before it.
    void add(const QString& path);
    /// Asks about unsaved work. False if the teacher wants to stay with it.
    bool mayDrop();
    /// For when the work is dropped in good order.
    void forgetUnsavedWork();

    bool isModified() const;
    bool isReading() const { return !m_toAdd.isEmpty(); }
    /// Empty for a class that has no file yet.
    QString fileName() const;
    /// Where to suggest saving something about this class.
    QString suggestedPath(const QString& suffix) const;
    /// About the files that were left out of the last hand-ins.
    const QList<Text>& problems() const { return m_problems; }

    const Actions& actions() const { return m_actions; }

signals:
    void fileUsed(const QString& path);
    void stateChanged();
    /// There are other rows to look at.
    void filled();
    void succeeded(const hitbox::Text& message);
    void refused(const hitbox::Text& reason);

private:
    void become(const StoredClass& stored, const QString& path, bool isSaved);
    bool save(const QString& path);
    void readNext(const QString& folder = {});
    void take(const Result<Intake>& intake, bool isFolderChosen);
    void keepCopy();

    Actions m_actions;
    ClassDocument& m_document;
    SpareCopy& m_copy;
    QWidget* m_owner;
    QString m_path;
    QStringList m_toAdd;
    QList<Text> m_problems;
    Job m_reading;
};

} // namespace hitbox
