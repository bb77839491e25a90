#pragma once

#include "core/checking/functions/syntax/reading.h"

namespace hitbox {

/// The reading under each convention that the source leaves open, the likeliest first: whether a
/// size is a radius or a diameter, which size is the vertical one, whether a position is the
/// centre, and whether true means a collision.
QList<Reading> underEachConvention(const SourceOutline& outline, const Reading& reading);

/// A circle's position is its centre already, and its width is its diameter.
Role roleInCircle(Role role);

} // namespace hitbox
