#include "core/topics/distance_steps.h"
#include "core/topics/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/triangle.h"

namespace hitbox {
namespace {

using namespace distance_steps;

/// Clamps the centre's coordinate between two opposite edges.
void addClamp(Explanation& explanation, Axis axis, Coord centre, Coord low, Coord high)
{

    const Coord nearest = std::clamp(centre, low, high);
    explanation.code.assignments.append(nearestAssignment(axis, nearest, explanation.stepCount()));
    const Terms numbers{
        {symbols("%1 = max(%2, min(%3, %4))", nearestVariable(axis), low, centre, high)}};
    explanation.steps.append({
        .sentence =
            axis == Axis::X
                ? phrase("NearestPoint", "Keep the centre's x between the left and right edges")
                : phrase("NearestPoint", "Keep the centre's y between the top and bottom edges"),
        .numbers = numbers,
        .givenNumbers = numbers,
        .result = {equalTo(Decimal{nearest}), Tone::Second},
    });
}

} // namespace

Explanation explainNearestPoint(const Pair& pair)
{
    const auto circle = std::get<Circle>(pair.first.figure);
    const auto box = std::get<Rectangle>(pair.second.figure);
    const Point nearest = nearestPoint(box, circle.centre);
    const Point delta = nearest - circle.centre;
    const Decimal distance = shownRoot(distanceSquared(circle.centre, nearest));
    const Verdict verdict = verdictOf(pair);
    const Sign sign = lessSign(pair.touchingCounts());
    const Variables one(1);

    Explanation explanation{.verdict = verdict, .code = emptyFunction(pair)};
    addClamp(explanation, Axis::X, circle.centre.x, box.x, box.right());
    addClamp(explanation, Axis::Y, circle.centre.y, box.y, box.bottom());
    addDifference(explanation, Axis::X, {nearestVariable(Axis::X), {nearest.x}, Tone::Second},
                  {one.x, {circle.centre.x}, Tone::First}, false);
    addDifference(explanation, Axis::Y, {nearestVariable(Axis::Y), {nearest.y}, Tone::Second},
                  {one.y, {circle.centre.y}, Tone::First}, false);
    addDistance(explanation, {delta.x}, {delta.y}, distance);
    addComparison(
        explanation,
        pair.touchingCounts()
            ? phrase("NearestPoint", "Is the distance less than or equal to the radius?")
            : phrase("NearestPoint", "Is the distance less than the radius?"),
        {{distanceVariable(), Tone::Distance}, {sign.maths}, {one.radius, Tone::First}},
        {{about(distance), Tone::Distance}, {sign.maths}, {verbatim(circle.radius), Tone::First}},
        symbols("%1 %2 %3", distanceVariable(), sign.code, one.radius), verdict.collides);

    explanation.bars = {
        {phrase("Circles", "distance"), about(distance), {{distance.toDouble(), Tone::Distance}}},
        {phrase("Field", "radius"),
         verbatim(circle.radius),
         {{static_cast<double>(circle.radius), Tone::First}}},
    };

    QList<Mark>& marks = explanation.marks;
    const Triangle triangle(toPointF(circle.centre), toPointF(nearest));
    marks = overlapMarks(pair);
    for (const Side side : allSides) {
        marks.append(edgeMark(box, side, Tone::Second, axisOf(side) == Axis::X ? 0 : 1));
    }
    marks.append(triangle.distance(distance, 4));
    if (nearest != circle.centre) {
        marks += triangle.legs({delta.x}, 2, {delta.y}, 3);
        marks.append(triangle.between(verdict.relation, {circle.radius}, {}, distance, 5));
    }
    marks.append(triangle.radius({circle.radius}, Tone::First, 5));
    marks += centreMarks(circle.centre, Tone::First);
    marks += cornerMarks(box, Tone::Second);
    // First, so that its label gets the nearest place.
    marks.prepend({.what = mark::Dot{toPointF(nearest)},
                   .tone = Tone::Second,
                   .step = 1,
                   .label = symbols("p (%1, %2)", nearest.x, nearest.y),
                   .side = toPointF(delta),
                   .isAnswer = true});
    return explanation;
}

} // namespace hitbox
