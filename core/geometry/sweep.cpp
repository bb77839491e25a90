#include "core/geometry/sweep.h"

#include "core/geometry/edges.h"

#include <cmath>

// The moves that b has made so far run along a line from (0, 0), and the figures meet where that
// line enters their meeting zone.

namespace hitbox {
namespace {

/// The share of the move at which it enters the disc, or 1 if it does not.
double entryInto(Circle disc, Point move)
{
    if (relation(Stretch{{}, move}, disc) == Relation::Apart) {
        return 1;
    }
    const auto speedSquared = static_cast<double>(dot(move, move));
    const auto aside = static_cast<double>(cross(move, disc.centre));
    const double halfChordSquared =
        static_cast<double>(square(disc.radius)) * speedSquared - aside * aside;
    const auto closestAt = static_cast<double>(dot(disc.centre, move));
    return (closestAt - std::sqrt(std::max(0.0, halfChordSquared))) / speedSquared;
}

/// The share of the move at which it comes within `radius` of the edge from outside, or 1.
double entryAcross(Stretch edge, Coord radius, Point move)
{
    const auto approach = static_cast<double>(cross(edge.along, move));
    if (approach <= 0) {
        return 1;
    }
    const auto lengthSquared = static_cast<double>(dot(edge.along, edge.along));
    const double clearance = static_cast<double>(cross(edge.along, edge.from)) -
                             static_cast<double>(radius) * std::sqrt(lengthSquared);
    const double share = clearance / approach;
    const double progress = share * static_cast<double>(dot(move, edge.along)) -
                            static_cast<double>(dot(edge.from, edge.along));
    return share >= 0 && progress >= 0 && progress <= lengthSquared ? share : 1;
}

} // namespace

Relation sweptRelation(const ConvexOutline& a, const ConvexOutline& b, Point move)
{
    const ConvexOutline zone = meetingZone(a, b);
    const ConvexOutline path = outlineAround({{}, move});
    const Relation closest = relation(meetingZone(zone, path), Point{});
    // Two points can only touch, however they move: their zone has no inside.
    const bool hasInside = zone.radius > 0 || zone.corners.size() >= 3;
    return hasInside ? closest : std::min(closest, Relation::Touching);
}

double firstContact(const ConvexOutline& a, const ConvexOutline& b, Point move)
{
    const ConvexOutline zone = meetingZone(a, b);
    if (relation(zone, Point{}) != Relation::Apart) {
        return 0;
    }
    double first = 1;
    for (std::size_t index = 0; index < zone.corners.size(); ++index) {
        const Stretch edge = edgeOf(zone, index);
        first = std::min({first, entryInto({edge.from, zone.radius}, move),
                          entryAcross(edge, zone.radius, move)});
    }
    return first;
}

} // namespace hitbox
