#include "widgets/canvas/picking.h"

#include "widgets/canvas/clipping.h"
#include "widgets/canvas/mark_picture.h"

#include <numeric>

namespace hitbox {
namespace {

/// 0 inside the figure.
double pixelsFrom(const Figure& figure, const Viewport& viewport, QPointF point)
{
    const QRectF box = viewport.toScreen(bounds(figure));
    if (isCircle(figure)) {
        return std::max(0.0, QLineF(box.center(), point).length() - box.width() / 2);
    }
    const QPointF nearest(std::clamp(point.x(), box.left(), box.right()),
                          std::clamp(point.y(), box.top(), box.bottom()));
    return QLineF(nearest, point).length();
}

} // namespace

QList<int> stackingOrder(const Scene& scene, int selected)
{
    std::vector<std::tuple<Coord, bool, int>> depths;
    depths.reserve(scene.shapes.size());
    for (int index = 0; index < scene.count(); ++index) {
        const Figure& figure = scene.shapes[index].figure;
        const Rectangle box = bounds(figure);
        const Coord area = box.width * box.height * (isCircle(figure) ? 785 : 1000);
        depths.emplace_back(-area, index == selected, index);
    }
    std::ranges::sort(depths);
    QList<int> order;
    order.reserve(scene.count());
    for (const auto& depth : depths) {
        order.append(std::get<int>(depth));
    }
    return order;
}

QList<int> shapesAt(const Scene& scene, int selected, const Viewport& viewport, QPointF point,
                    double reach)
{
    QList<int> under;
    QList<int> near;
    for (const int index : stackingOrder(scene, selected)) {
        if (const double pixels = pixelsFrom(scene.shapes[index].figure, viewport, point);
            pixels <= reach) {
            (pixels == 0 ? under : near).prepend(index);
        }
    }
    return under.isEmpty() ? near : under;
}

QList<PlacedHandle> handlesOf(const Figure& figure, const Viewport& viewport)
{
    const QRectF box = viewport.toScreen(bounds(figure));
    const double least = std::min(box.width(), box.height());
    if (least < 28) {
        return {isCircle(figure) ? PlacedHandle{{1, 0}, {box.right() + 9, box.center().y()}}
                                 : PlacedHandle{{1, 1}, box.bottomRight() + QPointF(7, 7)}};
    }
    QList<PlacedHandle> handles;
    for (const int y : {-1, 0, 1}) {
        for (const int x : {-1, 0, 1}) {
            const bool corner = x != 0 && y != 0;
            const bool side = (x != 0) != (y != 0);
            if (isCircle(figure) ? side : corner) {
                handles.append(
                    {{x, y}, box.center() + QPointF(x * box.width(), y * box.height()) / 2});
            }
        }
    }
    return handles;
}

std::optional<Handle> handleAt(const Figure& figure, const Viewport& viewport, QPointF point,
                               double reach)
{
    const QPointF middle = viewport.toScreen(bounds(figure)).center();
    for (const auto& [handle, at] : handlesOf(figure, viewport)) {
        if (QLineF(at, point).length() <= std::min(reach, QLineF(middle, point).length())) {
            return handle;
        }
    }
    return std::nullopt;
}

Coord framesPerArrow(const Scene& scene)
{
    const Coord most = std::min(scene.world.width, scene.world.height) / 15;
    const bool fast = std::ranges::any_of(scene.shapes, [most](const Shape& shape) {
        return distanceSquared({}, shape.speed) > square(most);
    });
    return fast ? 1 : 10;
}

QLineF speedArrow(const Shape& shape, Coord frames, const Viewport& viewport)
{
    const QPointF middle = toRectF(bounds(shape.figure)).center();
    return viewport.toScreen(
        QLineF(middle, middle + toPointF({shape.speed.x * frames, shape.speed.y * frames})));
}

int stepAt(const Explanation& explanation, const Viewport& viewport, QPointF point, double reach)
{
    int step = noStep;
    for (const Mark& mark : explanation.marks) {
        const auto* line = std::get_if<mark::Line>(&mark.what);
        if (!line || mark.step == noStep) {
            continue;
        }
        if (const double pixels = distanceTo(screenLine(*line, mark.side, viewport), point);
            pixels < reach) {
            step = mark.step;
            reach = pixels;
        }
    }
    return step;
}

} // namespace hitbox
