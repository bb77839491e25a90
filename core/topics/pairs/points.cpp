#include "core/topics/parts/distance_steps.h"
#include "core/topics/parts/edge_steps.h"
#include "core/topics/topic.h"

// A point in a circle and a point in a rectangle: the tests for two circles and for two rectangles,
// with the second shape's size left out.

namespace hitbox {
namespace {

/// %1 is the point and %2 the rectangle.
Text insideQuestion(Side side, bool orOnIt)
{
    switch (side) {
    case Side::Left:
        return orOnIt ? phrase("Points", "Is %1 to the right of the left edge of %2, or on it?")
                      : phrase("Points", "Is %1 to the right of the left edge of %2?");
    case Side::Right:
        return orOnIt ? phrase("Points", "Is %1 to the left of the right edge of %2, or on it?")
                      : phrase("Points", "Is %1 to the left of the right edge of %2?");
    case Side::Top:
        return orOnIt ? phrase("Points", "Is %1 below the top edge of %2, or on it?")
                      : phrase("Points", "Is %1 below the top edge of %2?");
    case Side::Bottom:
        break;
    }
    return orOnIt ? phrase("Points", "Is %1 above the bottom edge of %2, or on it?")
                  : phrase("Points", "Is %1 above the bottom edge of %2?");
}

} // namespace

Explanation explainPointInCircle(const Pair& pair)
{
    using namespace distance_steps;
    const auto circle = std::get<Circle>(pair.first.figure);
    const auto point = std::get<Point>(pair.second.figure);
    const Point delta = point - circle.centre;
    const Decimal distance = shownRoot(distanceSquared(circle.centre, point));
    const Variables one(1);

    Explanation explanation{.verdict = verdictOf(pair), .code = emptyFunction(pair)};
    addDifference(explanation, Axis::X, {pointVariable(Axis::X), {point.x}, Tone::Second},
                  {one.x, {circle.centre.x}, Tone::First}, true);
    addDifference(explanation, Axis::Y, {pointVariable(Axis::Y), {point.y}, Tone::Second},
                  {one.y, {circle.centre.y}, Tone::First}, true);
    addDistance(explanation, {delta.x}, {delta.y}, distance);
    addRadiusComparison(explanation, pair, distance);
    explanation.marks = radiusMarks(explanation, circle, point) + centreMarks(point, Tone::Second);
    return explanation;
}

Explanation explainPointInRectangle(const Pair& pair)
{
    using namespace edge_steps;
    const auto box = std::get<Rectangle>(pair.first.figure);
    const auto point = std::get<Point>(pair.second.figure);
    const Verdict verdict = verdictOf(pair);
    const bool orOnIt = pair.touchingCounts();

    Explanation explanation{.verdict = verdict,
                            .marks = spanMarks(box, bounds(pair.second.figure)),
                            .code = emptyFunction(pair)};
    // In the order in which people write them: between the sides, then between top and bottom.
    for (const Side side : {Side::Left, Side::Right, Side::Top, Side::Bottom}) {
        const int step = explanation.stepCount();
        const Edge edge(box, 1, side);
        const Edge at(point, opposite(side));
        const Coord outsideBy = isFar(side) ? at.value - edge.value : edge.value - at.value;
        addRow(explanation,
               insideQuestion(side, orOnIt).with(pair.second.label(), pair.first.label()), at,
               isFar(side) ? lessSign(orOnIt) : greaterSign(orOnIt), edge,
               collides(relationOfGap(outsideBy), pair.rule));
        explanation.steps.last().row = rowOf(side);
        explanation.steps.last().aboutPoint = true;
        explanation.steps.last().stressed = {{verbatim(pair.second.label()), Tone::Second},
                                             nameOf(edge)};
        explanation.marks += gapMarks(edge, at, step) + edge.marks(step, at) + at.marks(step, edge);
    }
    explanation.marks += cornerMarks(box, Tone::First) + centreMarks(point, Tone::Second);
    explanation.steps.append({.sentence = phrase("Rectangles", "Are all four answers YES?"),
                              .answer = verdict.collides,
                              .isQuestion = true});
    return explanation;
}

} // namespace hitbox
