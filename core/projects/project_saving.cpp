#include "core/projects/project_saving.h"

#include "core/files/text_file.h"
#include "core/projects/hand_ins.h"

#include "core/projects/assets.h"
#include "core/projects/file_names.h"
#include <QDir>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Result<void> writeWithItsFolder(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path()); // If this fails, the writing says why.
    return writeAtomically(path, bytes);
}

/// False if there were files that could not be read.
Result<bool> copyFilesOf(const QString& origin, const QDir& folder)
{
    const auto entries = entriesOfHandIn(origin);
    const auto files = entries
                           ? readEntries(*entries, [](const QString&) { return storedBytesLimit; })
                           : entries.problem();
    if (!files) {
        return false;
    }
    bool isComplete = true;
    for (const StoredFile& file : *files) {
        // On Windows a name with a colon in it would lead to another drive.
        if (!file.bytes || file.name.contains(u':')) {
            isComplete = false;
        } else if (!file.name.endsWith(u'/')) {
            const auto written = writeWithItsFolder(folder.filePath(file.name), *file.bytes);
            if (!written) {
                return written.problem();
            }
        }
    }
    return isComplete;
}

} // namespace

OnDisk compareWithDisk(const SourceFile& stored)
{
    if (!QFileInfo::exists(stored.path)) {
        return OnDisk::Gone;
    }
    const auto bytes = readBytes(stored.path, sourceLimit);
    const auto text = bytes ? decodeText(*bytes) : bytes.problem();
    if (bytes && !text) {
        return OnDisk::NotUnicode;
    }
    return text && *text == stored.text ? OnDisk::Same : OnDisk::Changed;
}

Result<void> writeSourceFile(const SourceFile& file, const QString& model)
{
    const auto old = readBytes(model, sourceLimit);
    return writeWithItsFolder(file.path, encodeLike(old ? *old : QByteArray(), file.text));
}

bool needsFolder(const Project& project)
{
    if (project.files.size() > 1 || project.files.value(0).isPage()) {
        return true;
    }
    if (!isZipName(project.origin)) {
        return false;
    }
    const auto entries = entriesIn(project.origin);
    return entries && std::ranges::any_of(*entries, [&project](const StoredEntry& entry) {
               return entry.name != project.start && !entry.name.endsWith(u'/');
           });
}

Result<SavedProject> saveAsFile(Project project, const QString& path)
{
    SourceFile& file = project.files.first();
    const QString before = std::exchange(file.path, path);
    if (const auto written = writeSourceFile(file, before); !written) {
        return written.problem();
    }
    const bool hadPictures = std::ranges::any_of(assetsOf(project).keys(), isPictureName);
    project.entries.reset();
    project.start = file.name = QFileInfo(path).fileName();
    project.origin = path;
    const bool hasMoved = QFileInfo(before).absolutePath() != QFileInfo(path).absolutePath();
    return SavedProject{project, hasMoved && hadPictures};
}

Result<SavedProject> saveAsFolder(Project project, const Project& stored, const QString& folder)
{
    const QDir top(folder);
    if (QFileInfo(folder).isFile() || (top.exists() && !top.isEmpty())) {
        return aboutFile(folder, phrase("File", "There is something here already. Give the folder "
                                                "a new name."));
    }
    const auto copied = copyFilesOf(project.origin, top);
    if (!copied) {
        return copied.problem();
    }
    const QDir home = QFileInfo(top.filePath(project.start)).dir();
    for (SourceFile& file : project.files) {
        const bool isEdited = !stored.files.contains(file);
        file.path = QDir::cleanPath(home.filePath(file.name));
        if (!file.path.startsWith(QDir::cleanPath(folder) + u'/')) {
            file.path = top.filePath(QFileInfo(file.name).fileName());
        }
        // The copy may be of a file that has changed since it was opened.
        if (isEdited || compareWithDisk(file) == OnDisk::Changed || !QFileInfo::exists(file.path)) {
            if (const auto written = writeSourceFile(file, file.path); !written) {
                return written.problem();
            }
        }
    }
    project.origin = folder;
    return SavedProject{project, !*copied};
}

} // namespace hitbox
