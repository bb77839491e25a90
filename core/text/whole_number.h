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

} // namespace hitbox
