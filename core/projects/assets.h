#pragma once

#include "core/projects/project.h"

namespace hitbox {

/// The files that came with a game, by their paths from the top of its folder or zip. They are read
/// only now. A sound, or any other file that a game has no use for here, is empty.
QMap<QString, QByteArray> assetsOf(const Project& project);

} // namespace hitbox
