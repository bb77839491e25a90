#include "core/topics/parts/shape_marks.h"

namespace hitbox {
namespace {

Mark coordinatesMark(Point point, Tone tone, QPointF side)
{
    return {.what = mark::Dot{toPointF(point)},
            .tone = tone,
            .label = symbols("(%1, %2)", point.x, point.y),
            .side = side,
            .onRequest = true};
}

mark::Span spanOf(Rectangle rectangle, Axis axis)
{
    const QPointF from = toPointF({rectangle.x, rectangle.y});
    const QPointF to = toPointF({rectangle.right(), rectangle.bottom()});
    return axis == Axis::X ? mark::Span{axis, from.x(), to.x()}
                           : mark::Span{axis, from.y(), to.y()};
}

} // namespace

Axis axisOf(Side side)
{
    return side == Side::Right || side == Side::Left ? Axis::X : Axis::Y;
}

bool isFar(Side side)
{
    return side == Side::Right || side == Side::Bottom;
}

Side opposite(Side side)
{
    if (axisOf(side) == Axis::X) {
        return isFar(side) ? Side::Left : Side::Right;
    }
    return isFar(side) ? Side::Top : Side::Bottom;
}

Row rowOf(Side side)
{
    if (axisOf(side) == Axis::X) {
        return isFar(side) ? Row::RightEdge : Row::LeftEdge;
    }
    return isFar(side) ? Row::BottomEdge : Row::TopEdge;
}

Coord coordinateOf(Rectangle rectangle, Side side)
{
    if (axisOf(side) == Axis::X) {
        return isFar(side) ? rectangle.right() : rectangle.x;
    }
    return isFar(side) ? rectangle.bottom() : rectangle.y;
}

QLineF lineOf(Rectangle rectangle, Side side)
{
    const Coord at = coordinateOf(rectangle, side);
    if (axisOf(side) == Axis::X) {
        return {toPointF({at, rectangle.y}), toPointF({at, rectangle.bottom()})};
    }
    return {toPointF({rectangle.x, at}), toPointF({rectangle.right(), at})};
}

Mark edgeMark(Rectangle rectangle, Side side, Tone tone, int step)
{
    return {.what = mark::Line{lineOf(rectangle, side), mark::Line::Style::Edge},
            .tone = tone,
            .step = step};
}

QList<Mark> centreMarks(Point centre, Tone tone)
{
    return {{.what = mark::Dot{toPointF(centre)}, .tone = tone},
            coordinatesMark(centre, tone, {0, tone == Tone::First ? -1.0 : 1.0})};
}

QList<Mark> cornerMarks(Rectangle rectangle, Tone tone)
{
    return {coordinatesMark({rectangle.x, rectangle.y}, tone, {-1, -1}),
            coordinatesMark({rectangle.right(), rectangle.y}, tone, {1, -1}),
            coordinatesMark({rectangle.x, rectangle.bottom()}, tone, {-1, 1}),
            coordinatesMark({rectangle.right(), rectangle.bottom()}, tone, {1, 1})};
}

QList<Mark> coordinateMarks(const AnyFigure& figure, Tone tone)
{
    if (figure.corners().size() <= 1) {
        return centreMarks(position(figure), tone);
    }
    if (!figure.facts().byCorners) {
        return cornerMarks(bounds(figure), tone);
    }
    QList<Mark> marks;
    for (const Point corner : figure.corners()) {
        const QLineF outward(toRectF(bounds(figure)).center(), toPointF(corner));
        marks.append(coordinatesMark(
            corner, tone, (outward.p2() - outward.p1()) / std::max(1.0, outward.length())));
    }
    return marks;
}

QList<Mark> overlapMarks(const Pair& pair)
{
    const AnyFigure& a = pair.first.figure;
    const AnyFigure& b = pair.second.figure;
    const Relation how = relation(a, b);
    if (how == Relation::Overlapping) {
        return {{.what = mark::Overlap{a, b}, .tone = Tone::Overlap, .isAnswer = true}};
    }
    if (how == Relation::Touching && pair.kind() == PairKind::Rectangles) {
        const Rectangle both = shared(bounds(a), bounds(b));
        const QLineF line(toPointF({both.x, both.y}), toPointF({both.right(), both.bottom()}));
        return {{.what = mark::Line{line, mark::Line::Style::Contact},
                 .tone = Tone::Contact,
                 .isAnswer = true}};
    }
    return {};
}

QList<Mark> spanMarks(Rectangle a, Rectangle b)
{
    QList<Mark> marks;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        marks.append({.what = spanOf(a, axis), .tone = Tone::First});
        marks.append({.what = spanOf(b, axis), .tone = Tone::Second});
        if (const mark::Span both = spanOf(shared(a, b), axis); both.from <= both.to) {
            // Red is for shapes that overlap, and one axis is not enough for that.
            marks.append(
                {.what = both,
                 .tone = relation(a, b) == Relation::Overlapping ? Tone::Overlap : Tone::Contact,
                 .isAnswer = true});
        }
    }
    return marks;
}

Text overlapLabel(Decimal size)
{
    return phrase("Canvas", "overlap %1").with(about(size));
}

Decimal inPixels(double length)
{
    constexpr int mostPlaces = 9;
    Decimal shown;
    for (double scale = 10; length != 0 && shown.digits == 0 && shown.places < mostPlaces;
         scale *= 10) {
        shown = {std::llround(length * scale), shown.places + 1, false};
    }
    return shown;
}

Text gapLabel(Decimal size)
{
    return phrase("Canvas", "gap %1").with(about(size));
}

} // namespace hitbox
