#pragma once

#include "core/checking/project_check.h"
#include "core/checking/tutoring.h"
#include "core/projects/hand_ins.h"

#include <QFuture>

namespace hitbox {

/// A problem begins with the path.
Result<SourceFile> readSourceFile(const QString& path);
/// Fails if the source is too long, or if this build cannot run code.
Result<void> checkRunnable(const QString& source);

/// A file itself, or the .py and .js files in and under a folder, in the order that people sort in.
QStringList attemptsIn(const QString& path);

struct FileReport {
    QString path;
    Result<Report> report = Report();
    Project project;
    std::optional<Tutoring> tutoring; ///< If the wishes ask for a repair.
    QStringList programs;             ///< Of a hand-in. The first is the one that was checked.
    QList<Text> remarks;
    bool isLone = false; ///< It was given as a file, and not as a project.

    /// Where a line of the report is. A lone file is named by its path.
    SourceLine placeOf(int line) const;
    SourceLine placeOf(const SourceLine& place) const;
};

/// Checks files on all cores.
QFuture<FileReport> checkFiles(const QStringList& paths, const Wishes& wishes,
                               const Intent& intent = {});

QFuture<FileReport> checkHandIns(const QList<HandIn>& handIns, const Wishes& wishes,
                                 const Intent& intent = {});

/// Setting `cancelled`, from any thread, ends it.
FileReport checkHandIn(const HandIn& handIn, const Wishes& wishes, const Intent& intent,
                       const std::atomic_bool& cancelled);

} // namespace hitbox
