#include "widgets/canvas/mark_picture.h"

#include "widgets/canvas/clipping.h"
#include "widgets/canvas/grid_picture.h"

#include <cmath>

namespace hitbox {
namespace {

using Style = mark::Line::Style;

double widthOf(Style style)
{
    switch (style) {
    case Style::Leg:
        return 1.5;
    case Style::Dimension:
        return 2;
    case Style::Arrow:
    case Style::Ray:
        return 3;
    case Style::Edge:
        return 4;
    case Style::Contact:
        break;
    }
    return 5;
}

} // namespace

QLineF screenLine(const mark::Line& line, QPointF side, const Viewport& viewport)
{
    return viewport.toScreen(line.line).translated(side * line.shift);
}

item::Box cellBox(const QRectF& rect, mark::Cells::Fill fill, QColor colour)
{
    const bool hatched = fill == mark::Cells::Fill::Hatched;
    colour.setAlpha(hatched ? 255 : 70);
    // On whole pixels, so that neighbours meet without a seam.
    return {.rect = QRectF(rect.topLeft().toPoint(), rect.bottomRight().toPoint().toPointF()),
            .fill = colour,
            .pattern = hatched ? Qt::DiagCrossPattern : Qt::SolidPattern};
}

MarkPicture::MarkPicture(const Viewport& viewport, const Theme& theme, Labels& labels)
    : m_viewport(viewport), m_theme(theme), m_labels(labels),
      m_view(viewport.area().adjusted(-12, -12, 12, 12))
{
}

void MarkPicture::keepClear(const Mark& mark)
{
    if (const auto* dot = std::get_if<mark::Dot>(&mark.what); dot && !mark.onRequest) {
        m_labels.reserve(QRectF(m_viewport.toScreen(dot->at) - QPointF(5, 5), QSizeF(10, 10)));
    } else if (const auto* line = std::get_if<mark::Line>(&mark.what);
               line && line->style != Style::Edge && line->style != Style::Leg) {
        if (const auto part =
                clipped(screenLine(*line, mark.side, m_viewport), outlineOf(m_view))) {
            m_labels.reserve(*part);
        }
    }
}

void MarkPicture::addOptionalLabels()
{
    for (const Label& label : std::as_const(m_optionalLabels)) {
        m_labels.add(label);
    }
}

void MarkPicture::add(const Mark& mark, bool lit)
{
    std::visit([&](const auto& what) { draw(what, mark, lit); }, mark.what);
}

void MarkPicture::draw(const mark::Dot& dot, const Mark& mark, bool lit)
{
    if (const QPointF at = m_viewport.toScreen(dot.at); m_viewport.area().contains(at)) {
        m_world.add(item::Disc{
            at, lit ? 6.5 : 5, m_theme.colour(mark.tone), {m_theme.colours().surface, 1}});
        label(mark, at, 7, lit);
    }
}

void MarkPicture::draw(const mark::Line& line, const Mark& mark, bool lit)
{
    const QLineF whole = screenLine(line, mark.side, m_viewport);
    const auto part = clipped(whole, outlineOf(m_view));
    if (!part || (line.style == Style::Edge && !lit)) {
        return;
    }
    const Stroke stroke{m_theme.colour(mark.tone), widthOf(line.style) + (lit ? 1 : 0),
                        line.style == Style::Leg && !lit};
    if (lit) {
        QColor glow(0xff, 0xd4, 0x3b, 150);
        m_world.addLine(*part, {glow, stroke.width + 8});
    }
    if (part->length() > 0.01) {
        m_world.addLine(*part, stroke);
    }
    drawEnds(*part, line.style, stroke);
    label(mark, part->center(), line.style == Style::Ray ? 9 : 8, lit);
}

void MarkPicture::drawEnds(const QLineF& line, Style style, const Stroke& stroke)
{
    const double length = line.length();
    if (style == Style::Contact && length < 1) {
        m_world.add(item::Disc{line.p1(), 9, {}, {stroke.colour, 3}});
    }
    if (length < 0.01) {
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / length;
    const QPointF across(-along.y(), along.x());
    if (style == Style::Dimension) {
        for (const QPointF end : {line.p1(), line.p2()}) {
            m_world.addLine({end - 5 * across, end + 5 * across}, stroke);
        }
    } else if (style == Style::Arrow) {
        const QPointF base = line.p2() - along * std::min(10.0, length);
        m_world.add(item::Path{{base + 6 * across, line.p2(), base - 6 * across}, stroke});
    }
}

void MarkPicture::draw(const mark::Guide& guide, const Mark& mark, bool lit)
{
    const QRectF area = m_viewport.area();
    const QPointF from = m_viewport.toScreen(guide.from);
    const QPointF ruler =
        guide.axis == Axis::X ? QPointF(from.x(), area.top()) : QPointF(area.left(), from.y());
    if (!area.contains(ruler)) {
        return;
    }
    if (const auto part = clipped(QLineF(ruler, from), outlineOf(area))) {
        m_world.addLine(*part, {m_theme.colour(mark.tone), lit ? 2.0 : 1.0, true});
    }
    label(mark, ruler, 3, lit);
}

void MarkPicture::draw(const mark::Span& span, const Mark& mark, bool /*lit*/)
{
    const QRectF area = m_viewport.area();
    const QPointF from = m_viewport.toScreen(QPointF(span.from, span.from));
    const QPointF to = m_viewport.toScreen(QPointF(span.to, span.to));
    const bool alongX = span.axis == Axis::X;
    const double start = alongX ? std::max(from.x(), area.left()) : std::max(from.y(), area.top());
    const double end = alongX ? std::min(to.x(), area.right()) : std::min(to.y(), area.bottom());
    if (start > end) {
        return;
    }
    // Each shape has a lane of its own; what they share lies across both.
    const bool own = mark.tone == Tone::First || mark.tone == Tone::Second;
    const double near =
        (alongX ? area.top() : area.left()) - spanStrip + (mark.tone == Tone::Second ? 6 : 0);
    const double thickness = own ? 5 : spanStrip - 1;
    const double length = std::max(end - start, 3.0);
    const double first = (start + end - length) / 2;
    const QRectF rect =
        alongX ? QRectF(first, near, length, thickness) : QRectF(near, first, thickness, length);
    m_rulers.add(item::Box{rect, m_theme.colour(mark.tone)});
}

void MarkPicture::draw(const mark::RightAngle& angle, const Mark& mark, bool /*lit*/)
{
    constexpr double size = 9;
    const QPointF corner = m_viewport.toScreen(angle.corner);
    const QPointF room = angle.towards * m_viewport.scale();
    if (std::min(std::abs(room.x()), std::abs(room.y())) < 2 * size || !m_view.contains(corner)) {
        return;
    }
    const QPointF x(std::copysign(size, room.x()), 0);
    const QPointF y(0, std::copysign(size, room.y()));
    m_world.add(item::Path{{corner + x, corner + x + y, corner + y}, {m_theme.colour(mark.tone)}});
}

void MarkPicture::draw(const mark::Overlap& overlap, const Mark& mark, bool lit)
{
    const QPolygonF both =
        clipped(outlineOf(overlap.a, m_viewport), outlineOf(overlap.b, m_viewport));
    if (both.size() < 3) {
        return;
    }
    const QColor colour = m_theme.colour(mark.tone);
    QList<QPolygonF> parts{both};
    if (isCircle(overlap.a) && isCircle(overlap.b)) {
        // The radii lie along the centre line, and must stay in plain view.
        parts = besideLine(both,
                           m_viewport.toScreen(QLineF(toPointF(position(overlap.a)),
                                                      toPointF(position(overlap.b)))),
                           9);
    }
    for (const QPolygonF& part : std::as_const(parts)) {
        for (const QLineF& line : hatching(part, 8)) {
            m_world.addLine(line, {colour});
        }
    }
    m_world.add(item::Path{both, {colour, lit ? 3.0 : 1.0}, {}, true});
}

QPolygonF MarkPicture::polygonOf(const mark::Outline& outline) const
{
    return outlineOf(m_viewport.toScreen(outline.box), outline.round, m_view);
}

void MarkPicture::draw(const mark::Outline& outline, const Mark& mark, bool lit)
{
    if (const QPolygonF polygon = polygonOf(outline); polygon.size() >= 3) {
        m_world.add(
            item::Path{polygon, {m_theme.colour(mark.tone), lit ? 3.0 : 2.0, !lit}, {}, true});
        const QRectF box = polygon.boundingRect();
        label(mark, box.center() + mark.side * box.height() / 2, 3, lit);
    }
}

void MarkPicture::draw(const mark::Shade& shade, const Mark& mark, bool /*lit*/)
{
    // One polygon that runs round both: the odd-even rule leaves the inner one empty.
    QPolygonF both;
    const QColor colour = m_theme.colour(mark.tone);
    for (const QPolygonF& polygon : {polygonOf(shade.a), polygonOf(shade.b)}) {
        if (!polygon.isEmpty()) {
            both << polygon << polygon.first();
            m_world.add(item::Path{polygon, {colour}, {}, true});
        }
    }
    m_world.add(
        item::Path{both, {}, QColor(colour.red(), colour.green(), colour.blue(), 70), true});
}

void MarkPicture::draw(const mark::Cells& cells, const Mark& mark, bool /*lit*/)
{
    for (const Rectangle& block : cells.blocks) {
        m_world.add(cellBox(m_viewport.toScreen(toRectF(block).translated(-0.5, -0.5)) & m_view,
                            cells.fill, m_theme.colour(mark.tone)));
    }
}

void MarkPicture::label(const Mark& mark, QPointF anchor, double clearance, bool lit)
{
    if (mark.label.isEmpty()) {
        return;
    }
    // A radius is also in the fields and the panel, and would mislead if it strayed from its line.
    const auto* line = std::get_if<mark::Line>(&mark.what);
    const bool optional = line && line->style == Style::Ray;
    const Label label{mark.label.toString(),
                      m_theme.colour(mark.tone),
                      anchor,
                      mark.side,
                      clearance,
                      lit,
                      optional};
    if (optional) {
        m_optionalLabels.append(label);
    } else {
        m_labels.add(label);
    }
}

} // namespace hitbox
