#include "core/geometry/contact_zone.h"

#include "core/geometry/decimal.h"

namespace hitbox {
namespace {

/// A figure as a box grown by a radius.
ContactZone asZone(const Figure& figure)
{
    if (const auto* circle = std::get_if<Circle>(&figure)) {
        return {{circle->centre.x, circle->centre.y, 0, 0}, circle->radius};
    }
    return {std::get<Rectangle>(figure), 0};
}

} // namespace

ContactZone contactZone(const Figure& fixed, const Figure& moving)
{
    const ContactZone a = asZone(fixed);
    const ContactZone b = asZone(moving);
    return {{a.core.x - b.core.width, a.core.y - b.core.height, a.core.width + b.core.width,
             a.core.height + b.core.height},
            a.radius + b.radius};
}

std::optional<Point> nearestTouch(const ContactZone& zone, Point point, Coord reach)
{
    std::optional<Point> best;
    Coord bestDistance = square(reach) + 1;
    const auto consider = [&](Point candidate) {
        if (const Coord distance = distanceSquared(point, candidate); distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    };

    const Rectangle& core = zone.core;
    const Coord left = core.x - zone.radius;
    const Coord right = core.right() + zone.radius;
    const Coord level = nearestPoint(core, point).y;
    consider({left, level});
    consider({right, level});
    for (Coord x = std::max(left, point.x - reach); x <= std::min(right, point.x + reach); ++x) {
        const Coord heightSquared =
            square(zone.radius) - square(x - std::clamp(x, core.x, core.right()));
        if (const Coord height = floorRoot(heightSquared); square(height) == heightSquared) {
            consider({x, core.y - height});
            consider({x, core.bottom() + height});
        }
    }
    return best;
}

} // namespace hitbox
