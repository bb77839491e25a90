#include "core/scene/neighbours.h"

#include "core/geometry/contact_zone.h"

#include <cmath>
#include <vector>

namespace hitbox {
namespace {

/// The gap between two figures, negative when they overlap. It ranks neighbours and decides
/// nothing else, so it may round.
double signedGap(const Figure& a, const Figure& b)
{
    const auto [core, radius] = contactZone(a, b);
    const Point at = position(b);
    if (const Coord outside = distanceSquared(at, nearestPoint(core, at)); outside > 0) {
        return std::sqrt(static_cast<double>(outside)) - static_cast<double>(radius);
    }
    const Coord depth =
        std::min({at.x - core.x, core.right() - at.x, at.y - core.y, core.bottom() - at.y});
    return static_cast<double>(-depth - radius);
}

} // namespace

QList<bool> collidingShapes(const Scene& scene)
{
    struct Entry {
        Rectangle box;
        int index;
    };
    std::vector<Entry> entries;
    entries.reserve(static_cast<std::size_t>(scene.count()));
    for (int index = 0; index < scene.count(); ++index) {
        entries.push_back({bounds(scene.shapes[index].figure), index});
    }
    // Sorted by left edge, a shape can only meet those that start before it ends.
    std::ranges::sort(entries, {}, [](const Entry& entry) { return entry.box.x; });

    QList<bool> colliding(scene.count(), false);
    bool* marked = colliding.data();
    for (auto a = entries.begin(); a != entries.end(); ++a) {
        for (auto b = a + 1; b != entries.end() && b->box.x <= a->box.right(); ++b) {
            if ((marked[a->index] && marked[b->index]) || b->box.y > a->box.bottom() ||
                a->box.y > b->box.bottom()) {
                continue;
            }
            if (collides(relation(scene.shapes[a->index].figure, scene.shapes[b->index].figure),
                         scene.rule)) {
                marked[a->index] = true;
                marked[b->index] = true;
            }
        }
    }
    return colliding;
}

int nearestNeighbour(const Scene& scene, int index)
{
    int nearest = noShape;
    double least = 0;
    for (int other = 0; other < scene.count(); ++other) {
        if (other == index) {
            continue;
        }
        const double gap = signedGap(scene.shapes[index].figure, scene.shapes[other].figure);
        if (nearest == noShape || gap < least) {
            nearest = other;
            least = gap;
        }
    }
    return nearest;
}

} // namespace hitbox
