#pragma once

#include "core/text/result.h"

namespace hitbox {

struct Range {
    Coord least = -coordLimit;
    Coord most = coordLimit;

    constexpr Coord clamp(Coord value) const { return std::clamp(value, least, most); }
};

/// Reads what a user typed, the same way in every language. "40,0" and "40.0" are 40; "1,5" is
/// refused, and so is "1.000", which is one in some countries and a thousand in others.
Result<Coord> readWholeNumber(const QString& typed, Range range);

/// Reads a number that may have a decimal comma or point, in any language. It keeps four places.
Result<Decimal> readDecimal(const QString& typed);

/// Reads the middle of a span of `size`, and gives where the span starts. The start is whole, so
/// the middle of an odd size must end in a half.
Result<Coord> readMiddle(const QString& typed, Coord size, Range range);

} // namespace hitbox
