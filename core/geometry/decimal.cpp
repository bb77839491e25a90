#include "core/geometry/decimal.h"

#include <cmath>
#include <cstdlib>

namespace hitbox {
namespace {

constexpr Coord powerOfTen(int exponent)
{
    Coord power = 1;
    for (int i = 0; i < exponent; ++i) {
        power *= 10;
    }
    return power;
}

/// Takes the root digit by digit, as on paper, so no step rounds or leaves 64 bits.
Decimal inexactRoot(Coord value, int leastPlaces)
{
    Coord digits = floorRoot(value);
    Coord remainder = value - square(digits);
    for (int places = 1;; ++places) {
        remainder *= 100;
        Coord next = 9;
        while ((20 * digits + next) * next > remainder) {
            --next;
        }
        remainder -= (20 * digits + next) * next;
        digits = 10 * digits + next;

        // (digits + ½)² = digits² + digits + ¼
        const Coord rounded = remainder > digits ? digits + 1 : digits;
        if (places >= leastPlaces && rounded % powerOfTen(places) != 0) {
            return {rounded, places, false};
        }
    }
}

} // namespace

double Decimal::toDouble() const
{
    return static_cast<double>(digits) / static_cast<double>(powerOfTen(places));
}

Coord floorRoot(Coord value)
{
    auto root = static_cast<Coord>(std::sqrt(static_cast<double>(value)));
    while (square(root) > value) {
        --root;
    }
    while (square(root + 1) <= value) {
        ++root;
    }
    return root;
}

Decimal shownRoot(Coord value)
{
    const Coord root = floorRoot(value);
    return square(root) == value ? Decimal{root} : inexactRoot(value, 2);
}

Decimal shownHalfRoot(Coord value)
{
    if (const Coord root = floorRoot(value); square(root) == value) {
        return half(root);
    }
    Decimal tenfold = inexactRoot(25 * value, 1);
    ++tenfold.places;
    return tenfold;
}

Decimal half(Coord doubled)
{
    return doubled % 2 == 0 ? Decimal{doubled / 2} : Decimal{doubled * 5, 1};
}

Decimal difference(Decimal a, Decimal b)
{
    const int places = std::max(a.places, b.places);
    return {std::abs(a.digits * powerOfTen(places - a.places) -
                     b.digits * powerOfTen(places - b.places)),
            places, a.exact && b.exact};
}

} // namespace hitbox
