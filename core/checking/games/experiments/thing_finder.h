#pragma once

#include "core/checking/games/experiments/paused_game.h"

namespace hitbox::games {

/// Adds a little to each of the game's numbers, and sees which draws move by that much. What the
/// numbers are called plays no part, except in naming the things.
QList<Thing> findThings(PausedGame& game);

} // namespace hitbox::games
