#pragma once

#include "core/scene/scene.h"

namespace hitbox {

/// For each shape, whether it collides with any other under the scene's rule.
QList<bool> collidingShapes(const Scene& scene);

/// The shape with the smallest gap to the one at `index`, or the deepest in it. Of equals, the
/// first. noShape if there is no other.
int nearestNeighbour(const Scene& scene, int index);

} // namespace hitbox
