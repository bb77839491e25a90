#pragma once

#include "core/files/stored_files.h"
#include "core/projects/project.h"

// Finding the programs among one learner's files.

namespace hitbox {

inline constexpr int projectFileLimit = 60;

/// A file that starts something, with all the code that it uses.
struct Program {
    QString name; ///< Of the file that starts it, among the learner's files.
    Result<Project> project = Project();
    bool isGame = false;
    /// It is no backup, and there is no later version of it.
    bool isCurrent = true;
};

/// What is read of a learner's file: code and notes.
qint64 bytesWantedOf(const QString& name);

/// The likeliest first: a game before other code, and the latest version before a backup. There is
/// at least one.
Result<QList<Program>> programsIn(const QList<StoredFile>& files);

/// The one that this file starts, whatever its name is.
Program programStartedBy(const QString& name, const QList<StoredFile>& files);

Text sourceTooLong();
Text noCodeInIt();

} // namespace hitbox
