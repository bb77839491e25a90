#pragma once

#include "core/checking/functions/syntax/reading.h"

namespace hitbox {

/// What the names in a test say of its two shapes.
enum class PairHint : std::uint8_t {
    None,
    SameKind,  ///< They are named alike, as r1 and r2 are.
    OtherPair, ///< One is a point, or one is a circle and the other a rectangle.
};

PairHint pairHintOf(const SourceOutline& outline, const Reading& reading);

} // namespace hitbox
