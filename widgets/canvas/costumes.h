#pragma once

#include "core/scene/scene.h"
#include "widgets/canvas/viewport.h"
#include "widgets/look/drawing.h"

namespace hitbox {

/// Draws a shape as what it is in its game: a ghost, a ship, a rock, a star or a brick wall. The
/// costume fills the hitbox, and plays no part in any test. False for a shape that has none.
bool addCostume(Drawing& drawing, const Scene& scene, int index, const Viewport& viewport);

} // namespace hitbox
