#include "core/scene/edits.h"

#include "core/scene/reshape.h"

namespace hitbox {
namespace {

Scene withShape(Scene scene, Shape shape, Point at)
{
    shape.name = freeName(scene, shape.figure, scene.count());
    scene.shapes.append(shape);
    scene.shapes.last().figure = moved(scene, scene.count() - 1, at);
    return scene;
}

} // namespace

Scene withNewShape(Scene scene, bool circle, Rectangle view)
{
    const Coord rough =
        std::clamp<Coord>(std::min(view.width, view.height) / 10, 1, coordLimit / 2);
    const Coord step = rough < 10 ? rough : rough / 5 * 5;
    const Figure figure =
        circle ? Figure(Circle{{}, step}) : Figure(Rectangle{0, 0, 2 * step, step});
    const Point middle{(view.x + view.width / 2) / step * step,
                       (view.y + view.height / 2) / step * step};

    Point best = middle;
    std::optional<Coord> nearest;
    for (Coord cell = 0; cell < 49; ++cell) {
        const Point at = middle + Point{(cell % 7 - 3) * step, (cell / 7 - 3) * step};
        const bool free = std::ranges::all_of(std::as_const(scene.shapes), [&](const Shape& other) {
            return relation(movedTo(figure, at), other.figure) == Relation::Apart;
        });
        if (free && (!nearest || distanceSquared(at, middle) < *nearest)) {
            best = at;
            nearest = distanceSquared(at, middle);
        }
    }
    return withShape(std::move(scene), {.figure = figure}, best);
}

Scene withDuplicate(Scene scene, int index)
{
    const Shape original = scene.shapes.at(index);
    const Rectangle box = bounds(original.figure);
    const Coord offset = std::max<Coord>(1, std::min(box.width, box.height) / 2);
    return withShape(std::move(scene), original, position(original.figure) + Point{offset, offset});
}

} // namespace hitbox
