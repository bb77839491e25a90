#include "core/topics/parts/distance_steps.h"

#include "core/topics/parts/shape_marks.h"
#include "core/topics/parts/triangle.h"

#include <cmath>

namespace hitbox::distance_steps {

Definition nearestAssignment(Axis axis, Coord value, int step)
{
    const Variables box(2);
    return {pointVariable(axis),
            symbols("max(%2, min(%1, %2 + %3))", Variables(1).start(axis), box.start(axis),
                    box.size(axis)),
            verbatim(value), step};
}

void addDifference(Explanation& explanation, Axis axis, const Operand& to, const Operand& from,
                   bool given)
{
    const Text name = symbols(axis == Axis::X ? "dx" : "dy");
    const Decimal value = half(std::llround(2 * (to.value.toDouble() - from.value.toDouble())));
    const Terms numbers{{symbols("=")},
                        {verbatim(to.value), to.tone},
                        {symbols("−")},
                        {bracketed(from.value), from.tone}};
    explanation.code.assignments.append(
        {name, symbols("%1 - %2", to.name, from.name), verbatim(value), explanation.stepCount()});
    explanation.steps.append({
        .sentence = axis == Axis::X ? phrase("Circles", "The difference in x")
                                    : phrase("Circles", "The difference in y"),
        .formula =
            {{symbols("%1 =", name)}, {to.name, to.tone}, {symbols("−")}, {from.name, from.tone}},
        .numbers = numbers,
        .givenNumbers = given ? numbers : Terms(),
        .result = {equalTo(value)},
        .row = axis == Axis::X ? Row::Dx : Row::Dy,
    });
}

void addDistance(Explanation& explanation, Decimal dx, Decimal dy, Decimal distance)
{
    explanation.code.assignments.append({distanceVariable(), symbols("sqrt(dx * dx + dy * dy)"),
                                         about(distance), explanation.stepCount()});
    explanation.steps.append({
        .sentence = phrase("Circles", "The distance, by the Pythagorean theorem"),
        .formula = {{symbols("√(dx² + dy²)")}},
        .numbers = {{symbols("= √(%1² + %2²)", bracketed(dx), bracketed(dy))}},
        .result = {equalTo(distance), Tone::Distance},
        .row = Row::Distance,
    });
}

void addComparison(Explanation& explanation, const Text& sentence, const Terms& formula,
                   const Terms& numbers, const Text& code, bool answer)
{
    explanation.code.clauses.append({code, answer, explanation.stepCount()});
    explanation.steps.append({.sentence = sentence,
                              .formula = formula,
                              .numbers = numbers,
                              .answer = answer,
                              .isQuestion = true,
                              .row = Row::Comparison});
}

void addRadiusComparison(Explanation& explanation, const Pair& pair, Decimal distance)
{
    const Coord radius = std::get<Circle>(pair.first.figure).radius;
    const Text name = Variables(1).radius;
    const Sign sign = lessSign(pair.touchingCounts());
    addComparison(
        explanation,
        pair.touchingCounts()
            ? phrase("NearestPoint", "Is the distance less than or equal to the radius?")
            : phrase("NearestPoint", "Is the distance less than the radius?"),
        {{distanceVariable(), Tone::Distance}, {sign.maths}, {name, Tone::First}},
        {{about(distance), Tone::Distance}, {sign.maths}, {verbatim(radius), Tone::First}},
        symbols("%1 %2 %3", distanceVariable(), sign.code, name), verdictOf(pair).collides);
    explanation.bars = {
        {phrase("Circles", "distance"), about(distance), {{distance.toDouble(), Tone::Distance}}},
        {phrase("Field", "radius"), verbatim(radius), {{static_cast<double>(radius), Tone::First}}},
    };
}

QList<Mark> radiusMarks(const Explanation& explanation, Circle circle, Point point)
{
    const Triangle triangle(toPointF(circle.centre), toPointF(point));
    const Point delta = point - circle.centre;
    const Decimal distance = shownRoot(distanceSquared(circle.centre, point));
    const int comparison = explanation.stepOf(Row::Comparison);
    QList<Mark> marks{triangle.distance(distance, explanation.stepOf(Row::Distance))};
    if (point != circle.centre) {
        marks += triangle.legs({delta.x}, {delta.y}, explanation);
        marks.append(
            triangle.between(relation(circle, point), {circle.radius}, {}, distance, comparison));
    }
    marks.append(triangle.radius({circle.radius}, Tone::First, comparison));
    return marks + centreMarks(circle.centre, Tone::First);
}

} // namespace hitbox::distance_steps
