#pragma once

#include "core/checking/functions/judging/placement.h"

namespace hitbox::lifting {

/// A box this large at a literal place is the playing field, and no target.
inline constexpr double fieldSize = 300;

/// Stands in for a target that has a literal coordinate: a point in the
/// middle of where the test says yes. Nothing if that is no region of a target's size.
std::optional<NamedShape> unseenTargetOf(const Encounter& encounter, const Values& values);

} // namespace hitbox::lifting
