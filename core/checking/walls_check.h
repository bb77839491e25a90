#pragma once

#include "core/projects/project.h"
#include "core/text/result.h"

#include <atomic>

namespace hitbox {

/// Walks the player of wallsToMend() to the wall and back. Fails with what a player would notice.
Result<void> checkWallsGame(const Project& project, const std::atomic_bool& cancelled);

} // namespace hitbox
