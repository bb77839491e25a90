#include "core/topics/parts/distance_steps.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/topic.h"

namespace hitbox {
namespace {

using namespace distance_steps;

/// Clamps the centre's coordinate between two opposite edges.
void addClamp(Explanation& explanation, Axis axis, Coord centre, Coord low, Coord high)
{

    const Coord nearest = std::clamp(centre, low, high);
    explanation.code.assignments.append(nearestAssignment(axis, nearest, explanation.stepCount()));
    const Terms numbers{
        {symbols("%1 = max(%2, min(%3, %4))", pointVariable(axis), low, centre, high)}};
    explanation.steps.append({
        .sentence =
            axis == Axis::X
                ? phrase("NearestPoint", "Keep the centre's x between the left and right edges")
                : phrase("NearestPoint", "Keep the centre's y between the top and bottom edges"),
        .numbers = numbers,
        .givenNumbers = numbers,
        .result = {equalTo(Decimal{nearest}), Tone::Second},
        .row = axis == Axis::X ? Row::NearestX : Row::NearestY,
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
    const Variables one(1);

    Explanation explanation{.verdict = verdict, .code = emptyFunction(pair)};
    addClamp(explanation, Axis::X, circle.centre.x, box.x, box.right());
    addClamp(explanation, Axis::Y, circle.centre.y, box.y, box.bottom());
    addDifference(explanation, Axis::X, {pointVariable(Axis::X), {nearest.x}, Tone::Second},
                  {one.x, {circle.centre.x}, Tone::First}, false);
    addDifference(explanation, Axis::Y, {pointVariable(Axis::Y), {nearest.y}, Tone::Second},
                  {one.y, {circle.centre.y}, Tone::First}, false);
    addDistance(explanation, {delta.x}, {delta.y}, distance);
    addRadiusComparison(explanation, pair, distance);

    QList<Mark>& marks = explanation.marks;
    marks = overlapMarks(pair);
    for (const Side side : allSides) {
        const Row row = axisOf(side) == Axis::X ? Row::NearestX : Row::NearestY;
        marks.append(edgeMark(box, side, Tone::Second, explanation.stepOf(row)));
    }
    marks += radiusMarks(explanation, circle, nearest);
    marks += cornerMarks(box, Tone::Second);
    // First, so that its label gets the nearest place.
    marks.prepend({.what = mark::Dot{toPointF(nearest)},
                   .tone = Tone::Second,
                   .step = explanation.stepOf(Row::NearestY),
                   .label = symbols("p (%1, %2)", nearest.x, nearest.y),
                   .side = toPointF(delta),
                   .isAnswer = true});
    return explanation;
}

} // namespace hitbox
