#include "core/scene/reshape.h"

#include "core/geometry/contact_zone.h"
#include "core/text/whole_number.h"

#include <cmath>

namespace hitbox {
namespace {

Coord onGrid(Coord value, Coord step)
{
    if (step == 0) {
        return value;
    }
    return std::llround(static_cast<double>(value) / static_cast<double>(step)) * step;
}

Point withinLimits(Point point)
{
    return {Range{}.clamp(point.x), Range{}.clamp(point.y)};
}

/// Moves one end of the span that begins at `start`.
void pullSpan(Coord& start, Coord& size, int side, Coord pull, Coord gridStep)
{
    const Coord end = start + size;
    if (side > 0) {
        size = std::clamp<Coord>(onGrid(end + pull, gridStep) - start, 1, coordLimit);
    } else if (side < 0) {
        start =
            Range{}.clamp(std::clamp(onGrid(start + pull, gridStep), end - coordLimit, end - 1));
        size = end - start;
    }
}

Figure pulled(Figure figure, Handle handle, Point pull, Coord gridStep)
{
    if (auto* circle = std::get_if<Circle>(&figure)) {
        const Coord radius = circle->radius + handle.x * pull.x + handle.y * pull.y;
        circle->radius = std::clamp<Coord>(onGrid(radius, gridStep), 1, coordLimit);
    } else {
        auto& rectangle = std::get<Rectangle>(figure);
        pullSpan(rectangle.x, rectangle.width, handle.x, pull.x, gridStep);
        pullSpan(rectangle.y, rectangle.height, handle.y, pull.y, gridStep);
    }
    return figure;
}

/// The other figures that come within `reach` of `figure`'s box.
QList<Figure> figuresNear(const Scene& scene, int index, const Figure& figure, Coord reach)
{
    QList<Figure> near;
    for (int other = 0; other < scene.count(); ++other) {
        const Rectangle both = shared(bounds(figure), bounds(scene.shapes[other].figure));
        if (other != index && std::min(both.width, both.height) >= -reach) {
            near.append(scene.shapes[other].figure);
        }
    }
    return near;
}

} // namespace

Figure moved(const Scene& scene, int index, Point to, Snapping snapping)
{
    const Figure wanted = movedTo(scene.shapes[index].figure, to);
    std::optional<Point> best;
    if (snapping.touchReach > 0) {
        for (const Figure& other : figuresNear(scene, index, wanted, snapping.touchReach)) {
            const auto touch = nearestTouch(contactZone(other, wanted), to, snapping.touchReach);
            if (touch && (!best || distanceSquared(*touch, to) < distanceSquared(*best, to))) {
                best = touch;
            }
        }
    }
    const Point gridded{onGrid(to.x, snapping.gridStep), onGrid(to.y, snapping.gridStep)};
    return movedTo(wanted, withinLimits(best.value_or(gridded)));
}

Figure resized(const Scene& scene, int index, Handle handle, Point pull, Snapping snapping)
{
    const Figure& figure = scene.shapes[index].figure;
    if (snapping.touchReach > 0) {
        const QList<Figure> near =
            figuresNear(scene, index, pulled(figure, handle, pull, 0), snapping.touchReach);
        for (Coord by = 0; by <= snapping.touchReach && !near.isEmpty(); ++by) {
            for (const Point nudge : {Point{by, 0}, Point{-by, 0}, Point{0, by}, Point{0, -by}}) {
                const Figure candidate = pulled(figure, handle, pull + nudge, 0);
                if (std::ranges::any_of(near, [&](const Figure& other) {
                        return relation(candidate, other) == Relation::Touching;
                    })) {
                    return candidate;
                }
            }
        }
    }
    return pulled(figure, handle, pull, snapping.gridStep);
}

} // namespace hitbox
