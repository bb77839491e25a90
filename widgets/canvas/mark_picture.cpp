#include "widgets/canvas/mark_picture.h"

#include "core/topics/pair.h"
#include "widgets/canvas/clipping.h"
#include "widgets/canvas/grid_picture.h"
#include "widgets/canvas/shape_picture.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using Style = mark::Line::Style;

constexpr double coverMargin = 13;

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
    case Style::Shadow:
    case Style::Contact:
        break;
    }
    return 5;
}

} // namespace

QLineF screenLine(const mark::Line& line, QPointF side, const Viewport& viewport)
{
    return viewport.toScreen(line.line).translated(side * viewport.px(line.shift));
}

MarkPicture::MarkPicture(const Viewport& viewport, const Theme& theme, Labels& labels)
    : m_viewport(viewport), m_theme(theme), m_labels(labels),
      m_view(viewport.area().adjusted(-12, -12, 12, 12))
{
}

void MarkPicture::keepClear(const Mark& mark)
{
    if (const auto* dot = std::get_if<mark::Dot>(&mark.what); dot && !mark.onRequest) {
        m_labels.reserve(
            QRectF(m_viewport.toScreen(dot->at) - QPointF(px(5), px(5)), QSizeF(px(10), px(10))));
    } else if (const auto* outline = std::get_if<mark::Outline>(&mark.what);
               outline && outline->covers) {
        m_labels.reserve(coverOf(*outline));
    } else if (const auto* overlap = std::get_if<mark::Overlap>(&mark.what)) {
        m_labels.reserve(
            clipped(polygonOf(overlap->a, m_viewport), polygonOf(overlap->b, m_viewport))
                .boundingRect());
    } else if (const auto* line = std::get_if<mark::Line>(&mark.what);
               line && line->style != Style::Edge && line->style != Style::Leg) {
        if (const auto part =
                clipped(screenLine(*line, mark.side, m_viewport), polygonOf(m_view))) {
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
            at, px(lit ? 6.5 : 4.5), m_theme.colour(mark.tone), {m_theme.colours().surface, 1}});
        label(mark, at, px(7), lit);
    }
}

void MarkPicture::draw(const mark::Line& line, const Mark& mark, bool lit)
{
    const QLineF whole = screenLine(line, mark.side, m_viewport);
    const auto part = clipped(whole, polygonOf(m_view));
    if (!part || (line.style == Style::Edge && !lit)) {
        return;
    }
    const Stroke stroke{m_theme.colour(mark.tone), px(widthOf(line.style) + (lit ? 1 : 0)),
                        line.style == Style::Leg && !lit};
    if (lit) {
        QColor glow(0xff, 0xd4, 0x3b, 150);
        m_world.addLine(*part, {glow, stroke.width + px(8)});
    }
    if (part->length() > 0.01) {
        m_world.addLine(*part, stroke);
    }
    drawEnds(*part, line.style, stroke);
    label(mark, part->center(), px(6), lit);
}

void MarkPicture::drawEnds(const QLineF& line, Style style, const Stroke& stroke)
{
    const double length = line.length();
    if (style == Style::Contact && length < 1) {
        m_world.add(item::Disc{line.p1(), px(9), {}, {stroke.colour, px(3)}});
    }
    if (style == Style::Shadow && length < 1) {
        m_world.add(item::Disc{line.p1(), px(3.5), stroke.colour});
    }
    if (length < 0.01) {
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / length;
    const QPointF across(-along.y(), along.x());
    if (style == Style::Dimension) {
        for (const QPointF end : {line.p1(), line.p2()}) {
            m_world.addLine({end - px(5) * across, end + px(5) * across}, stroke);
        }
    } else if (style == Style::Arrow) {
        const QPointF base = line.p2() - along * std::min(px(10), length);
        m_world.add(item::Path{{base + px(6) * across, line.p2(), base - px(6) * across}, stroke});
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
    if (const auto part = clipped(QLineF(ruler, from), polygonOf(area))) {
        m_world.addLine(*part, {m_theme.colour(mark.tone), px(lit ? 2 : 1), true});
    }
    label(mark, ruler, px(3), lit);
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
    const double strip = spanStrip(m_theme);
    const bool own = mark.tone == Tone::First || mark.tone == Tone::Second;
    const double near =
        (alongX ? area.top() : area.left()) - strip + (mark.tone == Tone::Second ? strip / 2 : 0);
    const double thickness = (own ? strip / 2 : strip) - 1;
    const double length = std::max(end - start, px(3));
    const double first = (start + end - length) / 2;
    const QRectF rect =
        alongX ? QRectF(first, near, length, thickness) : QRectF(near, first, thickness, length);
    m_rulers.add(item::Box{rect, m_theme.colour(mark.tone)});
}

void MarkPicture::draw(const mark::RightAngle& angle, const Mark& mark, bool /*lit*/)
{
    const double size = px(9);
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
        clipped(polygonOf(overlap.a, m_viewport), polygonOf(overlap.b, m_viewport));
    if (both.size() < 3) {
        return;
    }
    const QColor colour = m_theme.colour(mark.tone);
    QList<QPolygonF> parts{both};
    if (kindOf(overlap.a, overlap.b) == PairKind::Circles) {
        // The radii lie along the centre line, and must stay in plain view.
        parts = besideLine(both,
                           m_viewport.toScreen(QLineF(toPointF(position(overlap.a)),
                                                      toPointF(position(overlap.b)))),
                           px(9));
    }
    for (const QPolygonF& part : std::as_const(parts)) {
        for (const QLineF& line : hatching(part, px(9))) {
            m_world.addLine(line, {colour});
        }
    }
    m_world.add(item::Path{both, {colour, px(lit ? 3 : 1)}, {}, true});
}

QRectF MarkPicture::coverOf(const mark::Outline& outline) const
{
    const double margin = px(coverMargin);
    return m_viewport.toScreen(outline.box).adjusted(-margin, -margin, margin, margin) & m_view;
}

QPolygonF MarkPicture::polygonOfMark(const mark::Outline& outline) const
{
    if (!outline.corners.isEmpty()) {
        QPolygonF corners;
        for (const QPointF corner : outline.corners) {
            corners.append(m_viewport.toScreen(corner));
        }
        return clipped(corners << corners.last(),
                       polygonOf(m_view)); // So that a segment has three too.
    }
    const QRectF box = m_viewport.toScreen(outline.box);
    return box.isNull() ? polygonOf(box.center(), px(markerRadius), m_view)
                        : polygonOf(box, outline.round, m_view);
}

void MarkPicture::draw(const mark::Outline& outline, const Mark& mark, bool lit)
{
    if (outline.covers) {
        const QRectF cover = coverOf(outline);
        const Colours& colours = m_theme.colours();
        m_world.add(item::Box{cover, colours.window, {colours.muted, px(1.5)}, px(coverMargin)});
        if (m_viewport.area().contains(cover)) {
            m_world.addWords(cover.center(), m_theme.typeset(u"?"_s, Face::Strong), colours.ink,
                             Qt::AlignCenter);
        }
    } else if (const QPolygonF polygon = polygonOfMark(outline); polygon.size() >= 3) {
        const QColor colour = m_theme.colour(mark.tone);
        m_world.add(item::Path{
            polygon,
            {colour, px(lit ? 3 : 2), !lit && !outline.tinted},
            outline.tinted ? QColor(colour.red(), colour.green(), colour.blue(), 60) : QColor(),
            true});
        const QRectF box = polygon.boundingRect();
        label(mark, box.center() + mark.side * box.height() / 2, px(3), lit);
    }
}

void MarkPicture::draw(const mark::Shade& shade, const Mark& mark, bool /*lit*/)
{
    // One polygon that runs round both: the odd-even rule leaves the inner one empty.
    QPolygonF both;
    const QColor colour = m_theme.colour(mark.tone);
    for (const QPolygonF& polygon : {polygonOfMark(shade.a), polygonOfMark(shade.b)}) {
        if (!polygon.isEmpty()) {
            both << polygon << polygon.first();
            m_world.add(item::Path{polygon, {colour}, {}, true});
        }
    }
    m_world.add(
        item::Path{both, {}, QColor(colour.red(), colour.green(), colour.blue(), 70), true});
}

void MarkPicture::label(const Mark& mark, QPointF anchor, double clearance, bool lit)
{
    if (mark.label.isEmpty()) {
        return;
    }
    // A radius is also in the fields and the panel, and would mislead if it strayed from its line.
    const auto* line = std::get_if<mark::Line>(&mark.what);
    const bool optional = mark.labelIfItFits || (line && line->style == Style::Ray);
    const Label label{mark.label.toString(),
                      m_theme.colour(mark.tone),
                      anchor,
                      mark.side,
                      clearance,
                      lit,
                      optional};
    if (optional) {
        m_optionalLabels.insert(mark.labelIfItFits ? 0 : m_optionalLabels.size(), label);
    } else {
        m_labels.add(label);
    }
}

} // namespace hitbox
