#pragma once

#include "core/checking/game_report.h"

#include <atomic>

namespace hitbox {

/// Plays a game, and judges it only by experiments on it. It takes some seconds.
GameReport checkGame(const Project& project, const Intent& intent, bool withPicture,
                     const std::atomic_bool& cancelled);

} // namespace hitbox
