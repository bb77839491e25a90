#pragma once

#include "core/topics/explanation.h"
#include "core/topics/pair.h"

// A lamp shines parallel rays past two shapes with corners, towards the middle of the two.

namespace hitbox {

/// Whether light gets through between their shadows. Exact.
bool shadowsPart(const Pair& pair, Point lamp);

/// The rays, and the two shadows on a wall behind the shapes.
Explanation explainLight(const Pair& pair, Point lamp);

} // namespace hitbox
