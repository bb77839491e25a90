#pragma once

#include "core/geometry/contact_zone.h"

#include <array>

namespace hitbox {

/// Right, left, down, up. Of two pushes that are equally short, the earlier in this list is taken.
inline constexpr std::array<Point, 4> pushDirections{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// How far a figure at `at` must go in each of pushDirections to reach the zone's straight sides.
constexpr std::array<Coord, 4> straightPushes(const ContactZone& zone, Point at)
{
    const auto& [core, radius] = zone;
    return {core.right() + radius - at.x, at.x - core.x + radius, core.bottom() + radius - at.y,
            at.y - core.y + radius};
}

/// A move along `direction`, of length `reach` − √`distanceSquared`. That length is the depth of
/// the overlap: it is zero or less for figures that do not overlap.
struct Push {
    Point direction;
    Coord reach = 0;
    Coord distanceSquared = 0;
};

/// The shortest move of `moving` that leaves it just touching `fixed`.
inline Push shortestPush(const Figure& fixed, const Figure& moving)
{
    const ContactZone zone = contactZone(fixed, moving);
    const Point at = position(moving);
    if (const Point nearest = nearestPoint(zone.core, at); nearest != at) {
        return {at - nearest, zone.radius, distanceSquared(nearest, at)};
    }
    const auto lengths = straightPushes(zone, at);
    const auto* shortest = std::min_element(lengths.data(), lengths.data() + lengths.size());
    return {pushDirections.at(static_cast<std::size_t>(shortest - lengths.data())), *shortest, 0};
}

} // namespace hitbox
