#pragma once

#include "core/geometry/convex_outline.h"

namespace hitbox {

// Two figures that each go in a straight line, at a steady speed, from one frame to the next.
// `move` is how far `b` goes, less how far `a` goes.

/// The closest that they come on the way, both ends included. Exact.
Relation sweptRelation(const ConvexOutline& a, const ConvexOutline& b, Point move);

/// The share of the way, from 0 to 1, at which they first touch. They must meet. It is rounded, and
/// only for showing.
double firstContact(const ConvexOutline& a, const ConvexOutline& b, Point move);

} // namespace hitbox
