#include "core/topics/parts/edge_steps.h"

namespace hitbox::edge_steps {

Edge::Edge(Rectangle of, int number, Side which)
    : rectangle(of), side(which), tone(number == 1 ? Tone::First : Tone::Second),
      value(coordinateOf(of, which))
{
    const Variables names(number);
    const Axis axis = axisOf(side);
    const Coord start = coordinateOf(rectangle, opposite(side));
    formula =
        isFar(side) ? symbols("%1 + %2", names.start(axis), names.size(axis)) : names.start(axis);
    sum = isFar(side) ? symbols("%1 + %2", start, value - start) : verbatim(value);
}

Edge::Edge(Point of, Side which)
    : rectangle{of.x, of.y, 0, 0}, side(which), tone(Tone::Second),
      value(coordinateOf(rectangle, which)), formula(pointVariable(axisOf(which))),
      sum(verbatim(value))
{
}

QList<Mark> Edge::marks(int step, const Edge& other) const
{
    const QLineF line = lineOf(rectangle, side);
    const bool beyond = value == other.value ? !isFar(side) : value > other.value;
    const double away = beyond ? 1 : -1;
    const bool upright = axisOf(side) == Axis::X;
    return {edgeMark(rectangle, side, tone, step),
            {.what = mark::Guide{line.p1(), axisOf(side)},
             .tone = tone,
             .step = step,
             .label = symbols("%1 = %2", formula, value),
             .hiddenLabel = formula,
             .side = upright ? QPointF(away, 0) : QPointF(0, away),
             .onRequest = true}};
}

QList<Mark> gapMarks(const Edge& own, const Edge& other, int step)
{
    const Coord gap = isFar(own.side) ? other.value - own.value : own.value - other.value;
    if (gap <= 0) {
        return {};
    }
    const Rectangle both = shared(own.rectangle, other.rectangle);
    const QPointF from = toPointF({both.x, both.y});
    const QPointF to = toPointF({both.right(), both.bottom()});
    // Apart on both axes, the two gaps make an L from the corner of r1 to the corner of r2.
    const bool diagonal = both.width < 0 && both.height < 0;
    QLineF line;
    QPointF side;
    if (axisOf(own.side) == Axis::X) {
        const double corner = toPointF(nearestPoint(own.rectangle, {0, other.rectangle.y})).y();
        const double y = diagonal ? corner : (from.y() + to.y()) / 2;
        line = {from.x(), y, to.x(), y};
        side = {0, other.rectangle.y < own.rectangle.y ? 1.0 : -1.0};
    } else {
        const double corner = toPointF(nearestPoint(other.rectangle, {own.rectangle.x, 0})).x();
        const double x = diagonal ? corner : (from.x() + to.x()) / 2;
        line = {x, from.y(), x, to.y()};
        side = {other.rectangle.x < own.rectangle.x ? -1.0 : 1.0, 0};
    }
    return {{.what = mark::Line{line, mark::Line::Style::Dimension},
             .tone = Tone::Gap,
             .step = step,
             .label = gapLabel({gap}),
             .side = side,
             .isAnswer = true}};
}

void addRow(Explanation& explanation, const Text& sentence, const Edge& left, const Sign& sign,
            const Edge& right, bool answer)
{
    const int step = explanation.stepCount();
    const auto terms = [&](const Text& a, const Text& b) {
        return Terms{{a, left.tone}, {sign.maths}, {b, right.tone}};
    };
    explanation.steps.append({.number = step + 1,
                              .sentence = sentence,
                              .formula = terms(left.formula, right.formula),
                              .numbers = terms(verbatim(left.value), verbatim(right.value)),
                              .givenNumbers = terms(left.sum, right.sum),
                              .answer = answer,
                              .isQuestion = true});
    explanation.code.clauses.append(
        {symbols("%1 %2 %3", left.formula, sign.code, right.formula), answer, step});
}

Term nameOf(const Edge& edge)
{
    //: This and the next three are coloured in the questions, so they must stand there exactly so.
    const std::array names{phrase("Rectangles", "right edge"), phrase("Rectangles", "left edge"),
                           phrase("Rectangles", "bottom edge"), phrase("Rectangles", "top edge")};
    return {names.at(static_cast<std::size_t>(edge.side)), edge.tone};
}

} // namespace hitbox::edge_steps
