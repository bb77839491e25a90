#pragma once

#include <QString>

namespace hitbox {

enum class FileKind : std::uint8_t { Scene, Lesson, Result, Picture, Project, Class, Assignment };

/// What a file or folder that is opened or dropped appears to be. Anything unknown or missing is a
/// scene, whose reader says what is wrong with it.
FileKind kindOfFile(const QString& path);

} // namespace hitbox
