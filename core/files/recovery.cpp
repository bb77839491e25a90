#include "core/files/recovery.h"

#include "core/files/scene_file.h"
#include "core/files/text_file.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// A copy is a scene file with this one extra field.
constexpr QLatin1StringView originKey("hitbox-lab/recoveredFrom");

} // namespace

Recovery::Recovery(const QString& folder) : m_folder(folder) {}

void Recovery::keep(const UnsavedWork& work)
{
    const QString fresh =
        m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + u".hitbox"_s);
    if (m_lock || (m_folder.mkpath(u"."_s) && lock(fresh))) {
        Scene scene = work.scene;
        scene.unknownFields.insert(originKey, work.path);
        writeAtomically(m_path, sceneText(scene));
    }
}

void Recovery::discard()
{
    if (m_lock) {
        QFile::remove(m_path);
        m_lock.reset();
    }
}

std::optional<UnsavedWork> Recovery::adoptOrphan()
{
    for (const QString& name : m_folder.entryList({u"*.hitbox"_s}, QDir::Files, QDir::Time)) {
        if (m_lock || !lock(m_folder.filePath(name))) {
            continue;
        }
        if (const auto reading = readSceneFile(m_path)) {
            UnsavedWork work{reading->scene};
            work.path = work.scene.unknownFields.take(originKey).toString();
            return work;
        }
        // Set aside rather than deleted: someone may still want to mend it by hand.
        QFile::rename(m_path, m_path + u".damaged"_s);
        m_lock.reset();
    }
    return std::nullopt;
}

bool Recovery::lock(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0); // Stale only when its process is gone, however old it is.
    if (!lock->tryLock()) {
        // A power cut can leave a lock that names no process.
        const bool nameless = lock->error() == QLockFile::LockFailedError &&
                              !lock->getLockInfo(nullptr, nullptr, nullptr);
        if (!nameless || !lock->removeStaleLockFile() || !lock->tryLock()) {
            return false;
        }
    }
    m_path = path;
    m_lock = std::move(lock);
    return true;
}

} // namespace hitbox
