#pragma once

#include "core/geometry/figures.h"

namespace hitbox {

/// A number for showing, never for deciding: `digits` / 10^`places`.
struct Decimal {
    Coord digits = 0;
    int places = 0;
    bool exact = true;

    double toDouble() const;

    friend bool operator==(Decimal, Decimal) = default;
};

/// The largest whole number whose square is at most `value`.
Coord floorRoot(Coord value);

/// √`value`, correctly rounded. An inexact root gets two decimals, or as many more as it takes not
/// to read as a whole number, so it never seems equal to a length that it differs from.
Decimal shownRoot(Coord value);

/// √`value` / 2, which likewise never reads as a whole number or a half unless it is one.
Decimal shownHalfRoot(Coord value);

/// `doubled` / 2, exactly.
Decimal half(Coord doubled);

/// |a − b|, to the places of whichever has more.
Decimal difference(Decimal a, Decimal b);

} // namespace hitbox
