#pragma once

#include "core/checking/attempt.h"

#include <functional>

namespace hitbox {

struct SourceFile {
    QString text;
    Dialect dialect = Dialect::Python;
};

/// A problem begins with the path.
Result<SourceFile> readSourceFile(const QString& path);
/// Why a source of this size and language cannot be checked here, or an empty text.
Text whyNotCheckable(const QString& source, Dialect dialect);

/// A file itself, or the .py and .js files in and under a folder, in the order that people sort in.
QStringList attemptsIn(const QString& path);

struct FileReport {
    QString path;
    std::optional<Report> report;
    Text problem; ///< Why there is no report.
};

/// Checks files on all cores, each in a process of its own. `deliver` gets them in order, on the
/// calling thread.
void checkFiles(const QStringList& paths, const Wishes& wishes, const std::atomic_bool& cancelled,
                const std::function<void(const FileReport&)>& deliver);

Text unconfinedWarning();

/// The mistake's name, or else the kind of finding: what a class's results are grouped by.
Text groupOf(const FileReport& file);

/// What `check --json` prints.
QJsonObject checkJson(const QString& path, const Report& report);

/// For a spreadsheet in the installed language. No cell can be taken for a formula.
QByteArray checkCsv(const QList<FileReport>& files);

} // namespace hitbox
