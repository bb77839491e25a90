#include "widgets/shell/file_kind.h"

#include "core/files/scene_file.h"
#include "core/learning/lesson_file.h"
#include "core/learning/result_file.h"
#include "core/marking/class_file.h"
#include "core/projects/file_names.h"
#include "core/projects/hand_ins.h"

#include <QFileInfo>
#include <QMimeDatabase>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

bool isSavedAs(const QFileInfo& file, QLatin1StringView suffix)
{
    return nameAsMeant(file.fileName()).endsWith(u".%1"_s.arg(suffix), Qt::CaseInsensitive);
}

} // namespace

FileKind kindOfFile(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir()) {
        return FileKind::Project;
    }
    if (!file.isFile() || isSavedAs(file, sceneSuffix)) {
        return FileKind::Scene;
    }
    if (isSavedAs(file, lessonSuffix)) {
        return FileKind::Lesson;
    }
    if (isSavedAs(file, classSuffix)) {
        return FileKind::Class;
    }
    if (isSavedAs(file, assignmentSuffix)) {
        return FileKind::Assignment;
    }
    if (QMimeDatabase().mimeTypeForFile(file).name().startsWith(u"image/")) {
        return FileKind::Picture;
    }
    if (hasResultName(path)) {
        return FileKind::Result;
    }
    return mayBeProject(path) ? FileKind::Project : FileKind::Scene;
}

} // namespace hitbox
