#pragma once

#include "core/scene/scene.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace hitbox {

struct UnsavedWork {
    Scene scene;
    QString path; ///< Of the file that it came from; empty if it never had one.
};

/// One window's copy of its unsaved work, which a crash leaves behind for the next to find.
///
/// Each copy has a lock file of its own, so a running window's copy is never offered or replaced.
/// Where the folder cannot be written, there simply is no copy.
class Recovery {
public:
    explicit Recovery(const QString& folder);

    void keep(const UnsavedWork& work);
    void discard();
    /// Lets go of the copy and leaves it on disk, to be found again.
    void release() { m_lock.reset(); }

    /// Takes over the newest readable copy whose window is gone. It stays on disk until discard().
    /// To be called before the first keep().
    std::optional<UnsavedWork> adoptOrphan();

private:
    bool lock(const QString& path);

    QDir m_folder;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace hitbox
