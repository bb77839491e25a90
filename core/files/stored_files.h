#pragma once

#include "core/text/result.h"

#include <QStringList>

#include <functional>

// Folders and zips, read in two steps: listing costs little, and only what is wanted is then read.

namespace hitbox {

// The limits for one reading, which is one learner's work.
inline constexpr int storedEntryLimit = 20'000;
inline constexpr int storedDepthLimit = 16;           ///< Folders and zips within each other.
inline constexpr int storedZipDepthLimit = 3;         ///< Zips within each other.
inline constexpr qint64 storedBytesLimit = 200 << 20; ///< Of what is read, and of an inner zip.
/// For one listing, which may be a whole class.
inline constexpr int listedEntryLimit = 200'000;

/// A file that was found in a folder or a zip, and has not been read.
struct StoredEntry {
    /// From the top, with slashes, in Unicode's composed form. One that ends in a slash stands for
    /// a folder, so that an empty one is known too.
    QString name;
    QString path; ///< On the disk. Empty inside a zip.
    /// Gives at most this many bytes, from the start.
    std::function<Result<QByteArray>(qint64 most)> read = [](qint64) { return QByteArray(); };
    int zipDepth = 0; ///< How many zips it lies within.
    /// Its zip does not say how it writes accents, so those in the name may be wrong.
    bool nameIsDoubtful = false;
};

struct StoredFile {
    QString name; ///< As for an entry. A zip counts as a folder.
    Result<QByteArray> bytes = QByteArray();
    QString path;
    bool nameIsDoubtful = false;
};

/// Also a .pyxapp, which is a zip.
bool isZipName(const QString& name);

StoredEntry entryOnDisk(const QString& path, const QString& name);

/// What is in a folder or a zip, in the order that people sort in. The folders of tools, such as
/// `venv` and `.git`, are left out. A link is not followed: it could lead to a file of the
/// teacher's own.
Result<QList<StoredEntry>> entriesIn(const QString& path);

/// What is in a zip that is itself an entry, under that entry's name.
Result<QList<StoredEntry>> entriesIn(const StoredEntry& zip);

/// How many bytes of a file are wanted at most; 0 to leave it unread.
using BytesWanted = std::function<qint64(const QString& name)>;

/// Zips among the entries are opened too, in memory, so nothing in them can land on the disk.
Result<QList<StoredFile>> readEntries(const QList<StoredEntry>& entries, const BytesWanted& wanted);

} // namespace hitbox
