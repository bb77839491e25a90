#include "core/projects/assets.h"

#include "core/projects/file_names.h"
#include "core/projects/hand_ins.h"

#include <QMutex>

namespace hitbox {

QMap<QString, QByteArray> assetsOf(const Project& project)
{
    constexpr qint64 largestPicture = 20 << 20;
    constexpr qint64 largestData = 4 << 20;
    const auto wanted = [](const QString& name) -> qint64 {
        if (isPictureName(name)) {
            return largestPicture;
        }
        return isGameDataName(name) || isCodeName(name) ? largestData : 0;
    };
    // The learners of a class may share one open zip, which only one thread can read at a time.
    static QMutex lock;
    const QMutexLocker locker(&lock);
    Result<QList<StoredEntry>> entries = QList<StoredEntry>();
    if (project.entries) {
        entries = *project.entries;
    } else if (!project.origin.isEmpty()) {
        entries = entriesOfHandIn(project.origin);
    }
    const auto files = entries ? readEntries(*entries, wanted) : entries.problem();
    QMap<QString, QByteArray> assets;
    if (!files) {
        return assets; // The game then runs with placeholders, and names what it misses.
    }
    for (const StoredFile& file : *files) {
        assets.insert(file.name, file.bytes ? *file.bytes : QByteArray());
    }
    return assets;
}

} // namespace hitbox
