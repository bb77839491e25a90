#include "widgets/canvas/grid_picture.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Calls `visit` with each multiple of `step` in view, and the pixel that it falls on.
void forEachTick(const Viewport& viewport, Axis axis, Coord step, const auto& visit)
{
    const auto along = [axis](QPointF point) { return axis == Axis::X ? point.x() : point.y(); };
    const double first = along(viewport.toWorld(viewport.area().topLeft()));
    const double last = along(viewport.toWorld(viewport.area().bottomRight()));
    for (Coord value = std::llround(std::ceil(first / static_cast<double>(step))) * step;
         static_cast<double>(value) <= last; value += step) {
        visit(value, std::floor(along(viewport.toScreen(toPointF({value, value})))));
    }
}

/// Far from the origin a number is too wide for the ruler, and is written as "35k".
QString shortened(Coord value, Coord step)
{
    if (std::abs(value) < 10'000 || step < 1000) {
        return verbatim(value).toString();
    }
    return symbols("%1k", value / 1000).toString();
}

void addRulers(Drawing& drawing, const Viewport& viewport, const Theme& theme)
{
    const Colours& colours = theme.colours();
    const QRectF area = viewport.area();
    drawing.add(item::Box{{area.left() - 1, area.top() - 1, area.width() + 1, 1}, colours.line});
    drawing.add(item::Box{{area.left() - 1, area.top() - 1, 1, area.height() + 1}, colours.line});
    const QRectF xName = drawing.addWords({area.right() - 6, area.top() - spanStrip},
                                          theme.typeset(u"x →"_s, Face::SmallStrong), colours.ink,
                                          Qt::AlignRight | Qt::AlignBottom);
    const QRectF yName = drawing.addWords({area.left() - spanStrip - 2, area.bottom() - 4},
                                          theme.typeset(u"y ↓"_s, Face::SmallStrong), colours.ink,
                                          Qt::AlignRight | Qt::AlignBottom);

    const Point far = rounded(viewport.toWorld(area.bottomRight()));
    const Coord step = viewport.stepOfAtLeast(theme.unit() * (std::abs(far.x) < 10'000 ? 6 : 10));
    forEachTick(viewport, Axis::X, step, [&](Coord value, double x) {
        drawing.add(item::Box{{x, area.top() - spanStrip, 1, spanStrip}, colours.line});
        const auto set = theme.typeset(shortened(value, step), Face::Small);
        if (x + set->size.width() / 2 + 4 < xName.left()) {
            drawing.addWords({x, area.top() - spanStrip}, set, colours.muted,
                             Qt::AlignHCenter | Qt::AlignBottom);
        }
    });
    forEachTick(viewport, Axis::Y, step, [&](Coord value, double y) {
        drawing.add(item::Box{{area.left() - spanStrip, y, spanStrip, 1}, colours.line});
        const auto set = theme.typeset(shortened(value, step), Face::Small);
        if (y + set->size.height() / 2 < yName.top()) {
            // A number that is wider than the ruler runs on into the world rather than off the
            // edge.
            const double left = std::max(1.0, area.left() - spanStrip - 2 - set->size.width());
            drawing.addWords({left, y}, set, colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
        }
    });
}

} // namespace

QRectF worldArea(QSizeF size, const Theme& theme)
{
    const QSizeF number = theme.typeset(u"−000"_s, Face::Small)->size;
    return {QPointF(std::ceil(number.width()) + spanStrip + 4,
                    std::ceil(number.height()) + spanStrip + 2),
            QPointF(size.width(), size.height())};
}

Drawing gridPicture(const World& world, const Viewport& viewport, const Theme& theme)
{
    const Colours& colours = theme.colours();
    const QRectF area = viewport.area();
    const QRectF inside = viewport.toScreen(world.area()) & area.adjusted(-2, -2, 2, 2);
    const QRectF whole({0, 0}, area.bottomRight());

    Drawing drawing;
    drawing.add(item::Box{whole, colours.window});
    drawing.add(item::Clip{area});
    drawing.add(item::Box{inside, colours.surface});
    const Coord step = viewport.gridStep();
    forEachTick(viewport, Axis::X, step, [&](Coord /*value*/, double x) {
        drawing.add(item::Box{{x, area.top(), 1, area.height()}, colours.grid});
    });
    forEachTick(viewport, Axis::Y, step, [&](Coord /*value*/, double y) {
        drawing.add(item::Box{{area.left(), y, area.width(), 1}, colours.grid});
    });
    if (!inside.isEmpty()) {
        drawing.add(item::Box{inside.toAlignedRect(), {}, {colours.line}});
    }
    drawing.add(item::Clip{whole});
    addRulers(drawing, viewport, theme);
    return drawing;
}

} // namespace hitbox
