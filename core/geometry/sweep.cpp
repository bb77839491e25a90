#include "core/geometry/sweep.h"

#include "core/geometry/contact_zone.h"

#include <cmath>

// Seen from `a`, b's position runs along a line segment, and the figures meet where that segment
// enters their contact zone. The zone is the union of two boxes and a disc at each corner.

namespace hitbox {
namespace {

__extension__ using Wide = __int128;

constexpr Coord dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr Coord cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

constexpr std::array<Point, 4> cornersOf(Rectangle box)
{
    return {
        {{box.x, box.y}, {box.right(), box.y}, {box.x, box.bottom()}, {box.right(), box.bottom()}}};
}

void forEachPart(const ContactZone& zone, const auto& visit)
{
    const auto& [core, radius] = zone;
    if (core.width > 0) {
        visit(Rectangle{core.x - radius, core.y, core.width + 2 * radius, core.height});
        visit(Rectangle{core.x, core.y - radius, core.width, core.height + 2 * radius});
    }
    if (radius > 0) {
        for (const Point corner : cornersOf(core)) {
            visit(Circle{corner, radius});
        }
    }
}

/// They are apart if x, y or the segment's normal separates them.
Relation segmentRelation(Rectangle box, Point from, Point move)
{
    const Point to = from + move;
    Coord gap = std::max({box.x - std::max(from.x, to.x), std::min(from.x, to.x) - box.right(),
                          box.y - std::max(from.y, to.y), std::min(from.y, to.y) - box.bottom()});
    if (move != Point{}) {
        std::array<Coord, 4> sides{};
        std::ranges::transform(cornersOf(box), sides.begin(),
                               [&](Point corner) { return cross(move, corner - from); });
        gap = std::max({gap, std::ranges::min(sides), -std::ranges::max(sides)});
    }
    return relationOfGap(gap);
}

Relation segmentRelation(Circle disc, Point from, Point move)
{
    const Point toCentre = disc.centre - from;
    const Coord along = dot(toCentre, move);
    if (along <= 0 || along >= dot(move, move)) {
        return relationOfGap(distanceSquared(along <= 0 ? from : from + move, disc.centre) -
                             square(disc.radius));
    }
    const Wide aside = cross(move, toCentre);
    const Wide gap = aside * aside - Wide{square(disc.radius)} * dot(move, move);
    return relationOfGap(static_cast<Coord>(std::clamp<Wide>(gap, -1, 1)));
}

double entry(Rectangle box, Point from, Point move)
{
    const auto onAxis = [](Coord start, Coord step, Coord low, Coord high) {
        return step == 0 ? 0.0
                         : static_cast<double>((step > 0 ? low : high) - start) /
                               static_cast<double>(step);
    };
    return std::max(onAxis(from.x, move.x, box.x, box.right()),
                    onAxis(from.y, move.y, box.y, box.bottom()));
}

double entry(Circle disc, Point from, Point move)
{
    const auto speedSquared = static_cast<double>(dot(move, move));
    const auto aside = static_cast<double>(cross(move, disc.centre - from));
    const double inside = static_cast<double>(square(disc.radius)) * speedSquared - aside * aside;
    return speedSquared == 0 ? 0
                             : (static_cast<double>(dot(disc.centre - from, move)) -
                                std::sqrt(std::max(0.0, inside))) /
                                   speedSquared;
}

} // namespace

Relation sweptRelation(const Figure& a, const Figure& b, Point move)
{
    const ContactZone zone = contactZone(a, b);
    const Rectangle reach{zone.core.x - zone.radius, zone.core.y - zone.radius,
                          zone.core.width + 2 * zone.radius, zone.core.height + 2 * zone.radius};
    Relation closest = Relation::Apart;
    if (segmentRelation(reach, position(b), move) != Relation::Apart) { // Most pairs end here.
        forEachPart(zone, [&](auto part) {
            closest = std::max(closest, segmentRelation(part, position(b), move));
        });
    }
    return closest;
}

double firstContact(const Figure& a, const Figure& b, Point move)
{
    double first = 1;
    forEachPart(contactZone(a, b), [&](auto part) {
        if (segmentRelation(part, position(b), move) != Relation::Apart) {
            first = std::min(first, entry(part, position(b), move));
        }
    });
    return std::max(first, 0.0);
}

} // namespace hitbox
