#include "core/topics/parts/distance_steps.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/parts/triangle.h"
#include "core/topics/topic.h"

// The topics that look at two rectangles from their centres. A centre may lie on a half, so these
// work in doubled coordinates.

namespace hitbox {
namespace {

using namespace distance_steps;

Point doubledCentre(Rectangle rectangle)
{
    return {2 * rectangle.x + rectangle.width, 2 * rectangle.y + rectangle.height};
}

QPointF centreOf(Rectangle rectangle)
{
    return toPointF(doubledCentre(rectangle)) / 2;
}

Coord along(Point point, Axis axis)
{
    return axis == Axis::X ? point.x : point.y;
}

Point sizeOf(Rectangle rectangle)
{
    return {rectangle.width, rectangle.height};
}

void addCentre(Explanation& explanation, const Shape& shape, int number)
{
    const Rectangle rectangle = bounds(shape.figure);
    const Point doubled = doubledCentre(rectangle);
    const Tone tone = number == 1 ? Tone::First : Tone::Second;
    const Terms numbers{
        {symbols("%1 = %2", centreVariable(Axis::X, number), half(doubled.x)), tone},
        {symbols("   %1 = %2", centreVariable(Axis::Y, number), half(doubled.y)), tone}};
    explanation.marks.append({.what = mark::Dot{centreOf(rectangle)},
                              .tone = tone,
                              .step = explanation.stepCount(),
                              .label = coordinates(half(doubled.x), half(doubled.y)),
                              .side = {0, number == 1 ? -1.0 : 1.0}});
    explanation.steps.append(
        {.sentence = phrase("Centres", "%1: the corner %2 plus half the size")
                         .with(shape.label(), coordinates({rectangle.x}, {rectangle.y})),
         .numbers = numbers,
         .givenNumbers = numbers});
}

Text axisQuestion(Axis axis, bool orEqual)
{
    if (axis == Axis::X) {
        return orEqual
                   ? phrase("Centres", "In x, are the centres at most the two half widths apart?")
                   : phrase("Centres",
                            "In x, are the centres less than the two half widths apart?");
    }
    return orEqual
               ? phrase("Centres", "In y, are the centres at most the two half heights apart?")
               : phrase("Centres", "In y, are the centres less than the two half heights apart?");
}

void addAxisQuestion(Explanation& explanation, const Pair& pair, Axis axis)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    const Coord apart = std::abs(along(doubledCentre(b) - doubledCentre(a), axis));
    const Coord reach = along(sizeOf(a) + sizeOf(b), axis);
    const Sign sign = lessSign(pair.touchingCounts());
    const Text halves = symbols("(%1 + %2) / 2", Variables(1).size(axis), Variables(2).size(axis));
    addComparison(explanation, axisQuestion(axis, pair.touchingCounts()),
                  {{symbols("|%1 − %2|", centreVariable(axis, 2), centreVariable(axis, 1))},
                   {sign.maths},
                   {halves}},
                  {{verbatim(half(apart))}, {sign.maths}, {verbatim(half(reach))}},
                  symbols("abs(%1 - %2) %3 %4", centreVariable(axis, 2), centreVariable(axis, 1),
                          sign.code, halves),
                  collides(relationOfGap(apart - reach), pair.rule));
    explanation.steps.last().number = axis == Axis::X ? 1 : 2;
    explanation.steps.last().row = axis == Axis::X ? Row::Dx : Row::Dy;
}

enum class Fit : std::uint8_t { Inner, Outer };

/// The outer radius is rounded up to a whole number, so that it is exact and still holds the
/// corners.
Coord doubledRadius(Rectangle rectangle, Fit fit)
{
    if (fit == Fit::Inner) {
        return std::min(rectangle.width, rectangle.height);
    }
    const Coord diagonal = floorRoot(distanceSquared({}, sizeOf(rectangle)) - 1) + 1;
    return diagonal + diagonal % 2;
}

Text approximationDetail(bool truth, bool guess)
{
    if (truth == guess) {
        return phrase("Centres", "Here the circles are right.");
    }
    return truth ? phrase("Centres", "Wrong: the circles miss this hit.")
                 : phrase("Centres", "Wrong: the circles hit too early.");
}

Explanation explainAsCircles(const Pair& pair, Fit fit)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    const Circle one{doubledCentre(a), doubledRadius(a, fit)};
    const Circle two{doubledCentre(b), doubledRadius(b, fit)};
    const Point delta = two.centre - one.centre;
    const Decimal distance = shownHalfRoot(distanceSquared(one.centre, two.centre));
    const Decimal sum = half(one.radius + two.radius);
    Verdict truth = verdictOf(pair);
    truth.method = phrase("Panel", "As rectangles");
    const bool guess = collides(relation(one, two), pair.rule);
    const Variables first(1);
    const Variables second(2);

    Explanation explanation{
        .verdict = truth,
        .approximation =
            Verdict{relation(one, two), guess, approximationDetail(truth.collides, guess),
                    phrase("Panel", "As circles")},
        .introduction = phrase("Centres", "They differ when the centre of %1 is in the shade.")
                            .with(pair.second.label()),
        .code = emptyFunction(pair)};
    const int radiiStep = explanation.stepCount();
    const char* radiusCode =
        fit == Fit::Inner ? "min(%1, %2) / 2" : "ceil(sqrt(%1 * %1 + %2 * %2) / 2)";
    explanation.code.assignments = {{first.radius, symbols(radiusCode, first.width, first.height),
                                     verbatim(half(one.radius)), radiiStep},
                                    {second.radius,
                                     symbols(radiusCode, second.width, second.height),
                                     verbatim(half(two.radius)), radiiStep}};
    const Terms radii{{first.radius, Tone::First}, {symbols("+")}, {second.radius, Tone::Second}};
    explanation.steps.append(
        {.sentence = fit == Fit::Inner
                         ? phrase("Centres", "Each radius is half of the shorter side")
                         : phrase("Centres", "Each radius is half the diagonal, rounded up"),
         .formula = radii,
         .numbers = {{symbols("= %1 + %2", half(one.radius), half(two.radius))}},
         .result = {equalTo(sum)},
         .row = Row::Radii});
    for (const Axis axis : {Axis::X, Axis::Y}) {
        addDifference(explanation, axis,
                      {centreVariable(axis, 2), half(along(two.centre, axis)), Tone::Second},
                      {centreVariable(axis, 1), half(along(one.centre, axis)), Tone::First}, false);
        explanation.steps.last().sentence = axis == Axis::X
                                                ? phrase("Centres", "From centre to centre, in x")
                                                : phrase("Centres", "From centre to centre, in y");
        explanation.code.assignments.last().expression =
            symbols("(%1 + %2 / 2) - (%3 + %4 / 2)", second.start(axis), second.size(axis),
                    first.start(axis), first.size(axis));
    }
    addDistance(explanation, half(delta.x), half(delta.y), distance);
    const Sign sign = lessSign(pair.touchingCounts());
    addComparison(
        explanation, phrase("Centres", "Do the circles collide?"),
        Terms{{distanceVariable(), Tone::Distance}, {sign.maths}} + radii,
        {{about(distance), Tone::Distance}, {sign.maths}, {verbatim(sum)}},
        symbols("%1 %2 %3 + %4", distanceVariable(), sign.code, first.radius, second.radius),
        guess);

    const auto boxAround = [](QPointF centre, Point size) {
        return QRectF(centre - toPointF(size) / 2, centre + toPointF(size) / 2);
    };
    const auto ring = [&](QPointF centre, Coord diameter) {
        return mark::Outline{boxAround(centre, {diameter, diameter}), true};
    };
    const Triangle triangle(centreOf(a), centreOf(b));
    explanation.marks = {
        {.what = mark::Shade{{boxAround(centreOf(a), sizeOf(a) + sizeOf(b)), false},
                             ring(centreOf(a), one.radius + two.radius)},
         .tone = Tone::Distance,
         .isAnswer = true},
        {.what = ring(centreOf(a), one.radius), .tone = Tone::First, .step = radiiStep},
        {.what = ring(centreOf(b), two.radius), .tone = Tone::Second, .step = radiiStep}};
    explanation.marks += overlapMarks(pair);
    const int comparison = explanation.stepOf(Row::Comparison);
    QList<Mark> working = triangle.legs(half(delta.x), half(delta.y), explanation)
                          << triangle.distance(distance, explanation.stepOf(Row::Distance))
                          << triangle.radius(half(one.radius), Tone::First, comparison)
                          << triangle.radius(half(two.radius), Tone::Second, comparison);
    for (Mark& mark : working) {
        mark.step = mark.step == noStep ? explanation.stepOf(Row::Dx) : mark.step;
        mark.onRequest = true; // The shade is the point here.
    }
    explanation.marks += working;
    explanation.marks.append({.what = mark::Dot{centreOf(a)}, .tone = Tone::First});
    explanation.marks.append({.what = mark::Dot{centreOf(b)}, .tone = Tone::Second});
    return explanation;
}

} // namespace

Explanation explainByCentre(const Pair& pair)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    const Verdict verdict = verdictOf(pair);
    Explanation explanation{.verdict = verdict, .code = emptyFunction(pair)};
    explanation.code.parameters.clear();
    for (const int number : {1, 2}) {
        const Variables names(number);
        explanation.code.parameters += {centreVariable(Axis::X, number),
                                        centreVariable(Axis::Y, number), names.width, names.height};
    }
    explanation.code.comments.first() =
        phrase("Code", "Here a rectangle's position is its centre.");

    const Point delta = doubledCentre(b) - doubledCentre(a);
    explanation.marks = overlapMarks(pair) + spanMarks(a, b);
    addCentre(explanation, pair.first, 1);
    addCentre(explanation, pair.second, 2);
    addAxisQuestion(explanation, pair, Axis::X);
    addAxisQuestion(explanation, pair, Axis::Y);
    explanation.marks +=
        Triangle(centreOf(a), centreOf(b)).legs(half(delta.x), half(delta.y), explanation);
    explanation.steps.append({.sentence = phrase("Centres", "Are both answers YES?"),
                              .answer = verdict.collides,
                              .isQuestion = true});
    return explanation;
}

Explanation explainInnerCircles(const Pair& pair)
{
    return explainAsCircles(pair, Fit::Inner);
}

Explanation explainOuterCircles(const Pair& pair)
{
    return explainAsCircles(pair, Fit::Outer);
}

} // namespace hitbox
