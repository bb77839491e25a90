#pragma once

#include "core/topics/code/code.h"

// The two games that a learner finishes in a lesson, in the installed language and course. Each
// task in them has a comment that starts with taskMarker().

namespace hitbox {

QString taskMarker(int task);

/// Dodge, with this many of its three tasks done: the player starts in the middle, every ball is
/// tested, and the game stops.
QString dodgeToBuild(Course::Library library, int tasksDone);

/// A platform game whose player sticks to the floor, unless it is mended.
QString wallsToMend(Course::Library library, bool isMended);

/// Where things are in that game.
namespace wallsGame {
inline constexpr Rectangle player{40, 200, 24, 30};
inline constexpr Rectangle floor{0, 260, 400, 40};
inline constexpr Rectangle wall{200, 210, 40, 50};
} // namespace wallsGame

} // namespace hitbox
