#pragma once

#include "core/text/result.h"
#include "core/topics/code/course.h"
#include "widgets/canvas/scene_picture.h"

namespace hitbox {

struct ExportFormat {
    QString suffix;
    Text name;
    Course::Library library = Course::Library::Any; ///< Of a program.

    bool isProgram() const { return library != Course::Library::Any; }
};

const QList<ExportFormat>& exportFormats();

/// The format that the path's ending names, in any letter case, or null. Without a
/// library, a .py is for Pyxel.
const ExportFormat* exportFormatOf(const QString& path,
                                   Course::Library library = Course::Library::Any);

/// Writes the file atomically. A problem begins with the path.
Result<void> exportTo(const QString& path, const ExportFormat& format, const SceneView& view,
                      Dialect dialect);

} // namespace hitbox
