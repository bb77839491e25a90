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

/// Of the longest number that the ruler for this axis can have just now.
double numberWidth(const Viewport& viewport, Axis axis, const Theme& theme)
{
    qsizetype characters = 3;
    for (const QPointF corner : {viewport.area().topLeft(), viewport.area().bottomRight()}) {
        const Point at = rounded(viewport.toWorld(corner));
        characters = std::max(characters, QString::number(axis == Axis::X ? at.x : at.y).size());
    }
    return std::ceil(theme.typeset(QString(characters, u'0'), Face::Small)->size.width());
}

Coord rulerStep(const Viewport& viewport, const Theme& theme)
{
    return viewport.stepOfAtLeast(
        std::max(theme.px(56), numberWidth(viewport, Axis::X, theme) + theme.px(24)));
}

void addRulers(Drawing& drawing, const Viewport& viewport, const Theme& theme)
{
    const Colours& colours = theme.colours();
    const QRectF area = viewport.area();
    const QPointF base = area.topLeft() - QPointF(spanStrip(theme) + 1, spanStrip(theme));
    const QRectF xName = drawing.addWords({area.right() - theme.px(6), base.y()},
                                          theme.typeset(u"x →"_s, Face::SmallStrong), colours.ink,
                                          Qt::AlignRight | Qt::AlignBottom);
    const QRectF yName = drawing.addWords({base.x(), area.bottom() - theme.px(4)},
                                          theme.typeset(u"y ↓"_s, Face::SmallStrong), colours.ink,
                                          Qt::AlignRight | Qt::AlignBottom);
    const Coord step = rulerStep(viewport, theme);
    forEachTick(viewport, Axis::X, step, [&](Coord value, double x) {
        drawing.add(item::Box{{x, base.y(), 1, spanStrip(theme)}, colours.line});
        const auto set = theme.typeset(verbatim(value).toString(), Face::Small);
        if (x + set->size.width() / 2 + theme.px(4) < xName.left()) {
            drawing.addWords({x, base.y()}, set, colours.muted, Qt::AlignHCenter | Qt::AlignBottom);
        }
    });
    forEachTick(viewport, Axis::Y, step, [&](Coord value, double y) {
        drawing.add(item::Box{{base.x() + 1, y, spanStrip(theme), 1}, colours.line});
        const auto set = theme.typeset(verbatim(value).toString(), Face::Small);
        if (y + set->size.height() / 2 < yName.top()) {
            drawing.addWords({base.x() - 1, y}, set, colours.muted,
                             Qt::AlignRight | Qt::AlignVCenter);
        }
    });
}

void addLines(Drawing& drawing, const Viewport& viewport, Coord step, const QColor& colour,
              double width)
{
    const QRectF area = viewport.area();
    forEachTick(viewport, Axis::X, step, [&](Coord /*value*/, double x) {
        drawing.add(item::Box{{x, area.top(), width, area.height()}, colour});
    });
    forEachTick(viewport, Axis::Y, step, [&](Coord /*value*/, double y) {
        drawing.add(item::Box{{area.left(), y, area.width(), width}, colour});
    });
}

double rulerWidth(const Viewport& viewport, const Theme& theme)
{
    return numberWidth(viewport, Axis::Y, theme) + spanStrip(theme) + std::round(theme.px(7));
}

} // namespace

void layOutRulers(Viewport& viewport, QSizeF size, const Theme& theme)
{
    viewport.setPixel(theme.px(1));
    const QPointF corner(rulerWidth(viewport, theme),
                         theme.lineHeight(Face::Small) + spanStrip(theme) + 2);
    viewport.setArea({corner, QPointF(size.width(), size.height())});
}

void widenRuler(Viewport& viewport, const Theme& theme)
{
    viewport.setLeft(rulerWidth(viewport, theme));
}

double spanStrip(const Theme& theme)
{
    return 2 * std::round(theme.px(6));
}

Drawing gridPicture(std::optional<Rectangle> walls, const Viewport& viewport, const Theme& theme)
{
    const Colours& colours = theme.colours();
    const QRectF area = viewport.area();
    const QRectF whole({0, 0}, area.bottomRight());

    Drawing drawing;
    drawing.add(item::Box{whole, colours.surface});
    drawing.add(item::Clip{area});
    addLines(drawing, viewport, viewport.gridStep(), colours.grid, theme.gridWidth());
    addLines(drawing, viewport, coordLimit * 10, colours.line, 1); // Only the axes, through 0.
    if (walls) {
        const double thickness = std::round(theme.px(3));
        const QRectF view =
            area.adjusted(-2 * thickness, -2 * thickness, 2 * thickness, 2 * thickness);
        const QRectF around =
            viewport.toScreen(*walls).adjusted(-thickness, -thickness, thickness, thickness) & view;
        if (!around.isEmpty()) {
            drawing.add(item::Box{around.toRect(), {}, {colours.muted, thickness}});
        }
    }
    drawing.add(item::Clip{whole});
    addRulers(drawing, viewport, theme);
    return drawing;
}

} // namespace hitbox
