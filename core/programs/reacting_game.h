#pragma once

#include "core/programs/program_parts.h"
#include "core/text/result.h"

namespace hitbox {

/// Fails if the program would not move as the lab does.
Result<void> checkReactingGame(const Scene& scene);

/// The shapes, functions and loop of a game with any OnHit but Stop: all of an exported program
/// except its classes and its window.
QString reactingGame(const Scene& scene, const ProgramStyle& style);

} // namespace hitbox
