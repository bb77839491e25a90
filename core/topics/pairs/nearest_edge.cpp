#include "core/geometry/edges.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/parts/upright_box.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

namespace hitbox {

// A circle against a segment or a polygon, by the nearest point of an edge.

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView polygonBody = uR"(
let $leftOf = 0 @inside
let $rightOf = 0 @inside
let p = $corners2[len($corners2) - 1]
for q in $corners2:
    if $nearEdge($x1, $y1, $radius1, p, q): @near
        return True
    let $side = (q[0] - p[0]) * ($y1 - p[1]) - (q[1] - p[1]) * ($x1 - p[0]) @inside
    if $side < 0: @inside
        $leftOf += 1 @inside
    if $side > 0: @inside
        $rightOf += 1 @inside
    p = q
return $leftOf == 0 or $rightOf == 0 @within)";

constexpr QStringView polygonHelpers = uR"(
def $nearEdge(x, y, $radius, p, q):
    let dx = q[0] - p[0]
    let dy = q[1] - p[1]
    let $sizeSquared = dx * dx + dy * dy
    let $along = (x - p[0]) * dx + (y - p[1]) * dy
    let $beyond = $along - max(0, min($sizeSquared, $along))
    let $aside = (x - p[0]) * dy - (y - p[1]) * dx
?counts     return $aside * $aside + $beyond * $beyond <= $radius * $radius * $sizeSquared
?strict     return $aside * $aside + $beyond * $beyond < $radius * $radius * $sizeSquared)";

/// The point of an edge that is nearest to a circle's centre.
struct Nearest {
    Nearest(Circle circle, Stretch on)
        : edge(on), size(dot(on.along, on.along)), along(dot(circle.centre - on.from, on.along)),
          kept(std::clamp<Coord>(along, 0, size)), aside(cross(circle.centre - on.from, on.along)),
          how(relation(on, circle))
    {
    }

    /// The square of the distance, times `size`.
    WideCoord scaledSquare() const
    {
        return WideCoord{aside} * aside + WideCoord{along - kept} * (along - kept);
    }
    double distance() const
    {
        return std::sqrt(static_cast<double>(scaledSquare()) / static_cast<double>(size));
    }
    QPointF place() const
    {
        return toPointF(edge.from) +
               toPointF(edge.along) * (static_cast<double>(kept) / static_cast<double>(size));
    }

    Stretch edge;
    Coord size;
    Coord along;
    Coord kept;
    Coord aside;
    Relation how;
};

/// To two places, and exact only if nothing was rounded off.
Decimal fractionOf(WideCoord above, Coord below)
{
    if (above % below == 0) {
        return {static_cast<Coord>(above / below)};
    }
    return {std::llround(100 * static_cast<double>(above) / static_cast<double>(below)), 2,
            100 * above % below == 0};
}

/// It never reads as the radius, or as on the wrong side of it, unless it is.
Decimal shownDistance(const Nearest& nearest, Coord radius)
{
    const Coord whole = std::llround(nearest.distance());
    if (WideCoord{square(whole)} * nearest.size == nearest.scaledSquare()) {
        return {whole};
    }
    const Coord hundredths = std::llround(100 * nearest.distance());
    return {nearest.how == Relation::Apart ? std::max(hundredths, 100 * radius + 1)
                                           : std::min(hundredths, 100 * radius - 1),
            2, false};
}

/// Four rows: how far along, the nearest point, its distance, and the comparison.
void addNearest(Explanation& explanation, const Pair& pair, const Nearest& nearest)
{
    const auto circle = std::get<Circle>(pair.first.figure);
    const Stretch edge = nearest.edge;
    const int first = explanation.stepCount();
    const Decimal x =
        fractionOf(WideCoord{edge.from.x} * nearest.size + WideCoord{edge.along.x} * nearest.kept,
                   nearest.size);
    const Decimal y =
        fractionOf(WideCoord{edge.from.y} * nearest.size + WideCoord{edge.along.y} * nearest.kept,
                   nearest.size);
    const Decimal distance = shownDistance(nearest, circle.radius);
    const bool hit = collides(nearest.how, pair.rule);
    const Sign sign = lessSign(pair.touchingCounts());

    const Terms share{{symbols("t = max(0, min(%1 / %2, 1))", nearest.along, nearest.size)}};
    explanation.steps.append(
        {.sentence = phrase(
             "NearestEdge",
             "How far along the line is the centre? Keep that between 0 (the start) and 1 (the end)."),
         .numbers = share,
         .givenNumbers = share,
         .result = {equalTo(fractionOf(nearest.kept, nearest.size))}});
    const Terms place{{symbols("p = %1 + t × %2", coordinates({edge.from.x}, {edge.from.y}),
                               coordinates({edge.along.x}, {edge.along.y}))}};
    explanation.steps.append(
        {.sentence = phrase("NearestEdge", "The nearest point is that far from the start"),
         .numbers = place,
         .givenNumbers = place,
         .result = {symbols(x.exact && y.exact ? "= %1" : "≈ %1", coordinates(x, y)),
                    Tone::Second}});
    explanation.steps.append({.sentence = phrase("NearestEdge", "From the centre to that point"),
                              .formula = {{distanceVariable(), Tone::Distance}},
                              .result = {equalTo(distance), Tone::Distance}});
    explanation.steps.append(
        {.sentence =
             pair.touchingCounts()
                 ? phrase("NearestEdge", "Is the distance less than or equal to the radius?")
                 : phrase("NearestEdge", "Is the distance less than the radius?"),
         .formula = {{distanceVariable(), Tone::Distance},
                     {sign.maths},
                     {Variables(1).radius, Tone::First}},
         .numbers = {{about(distance), Tone::Distance},
                     {sign.maths},
                     {verbatim(circle.radius), Tone::First}},
         .answer = hit,
         .isQuestion = true});

    const QLineF gap(toPointF(circle.centre), nearest.place());
    const QPointF heading = (gap.p2() - gap.p1()) / std::max(gap.length(), 1e-9);
    explanation.marks +=
        {{.what = mark::Line{{toPointF(edge.from), nearest.place()}, mark::Line::Style::Edge},
          .tone = Tone::Second,
          .step = first,
          .isAnswer = true},
         {.what = mark::Dot{nearest.place()},
          .tone = Tone::Second,
          .step = first + 1,
          .label = symbols("p"),
          .side = heading,
          .isAnswer = true},
         {.what = mark::Line{gap, mark::Line::Style::Dimension},
          .tone = Tone::Distance,
          .step = first + 2,
          .label = about(distance),
          .side = {heading.y(), -heading.x()},
          .isAnswer = true}};
    explanation.marks +=
        centreMarks(circle.centre, Tone::First) + coordinateMarks(pair.second.figure, Tone::Second);
}

} // namespace

Explanation explainCircleAndSegment(const Pair& pair)
{
    const auto circle = std::get<Circle>(pair.first.figure);
    const auto segment = std::get<Segment>(pair.second.figure);
    const Nearest nearest(circle, {segment.from, segment.to - segment.from});
    Explanation explanation{.verdict = verdictOf(pair), .code = emptyFunction(pair)};
    addNearest(explanation, pair, nearest);

    const Variables one(1);
    const std::array ends = Variables(2).ends;
    const Text size = phrase("Variable", "sizeSquared");
    const Text along = phrase("Variable", "along");
    const Text beyond = phrase("Variable", "beyond");
    const Text aside = phrase("Variable", "aside");
    Code& code = explanation.code;
    code.comments.append(
        phrase("Code", "Both sides are squared and multiplied out, so that nothing is rounded."));
    code.assignments = {
        {symbols("dx"), symbols("%1 - %2", ends[2], ends[0]), verbatim(nearest.edge.along.x), 0},
        {symbols("dy"), symbols("%1 - %2", ends[3], ends[1]), verbatim(nearest.edge.along.y), 0},
        {size, symbols("dx * dx + dy * dy"), verbatim(nearest.size), 0},
        {along, symbols("(%1 - %2) * dx + (%3 - %4) * dy", one.x, ends[0], one.y, ends[1]),
         verbatim(nearest.along), 0},
        {beyond, symbols("%1 - max(0, min(%2, %1))", along, size),
         verbatim(nearest.along - nearest.kept), 1},
        {aside, symbols("(%1 - %2) * dy - (%3 - %4) * dx", one.x, ends[0], one.y, ends[1]),
         verbatim(nearest.aside), 2}};
    code.clauses = {{symbols("%1 * %1 + %2 * %2 %3 %4 * %4 * %5", aside, beyond,
                             lessSign(pair.touchingCounts()).code, one.radius, size),
                     collides(nearest.how, pair.rule), 3}};
    return explanation;
}

Explanation explainCircleAndPolygon(const Pair& pair)
{
    const auto circle = std::get<Circle>(pair.first.figure);
    const ConvexOutline outline = pair.second.figure.outline();
    Nearest nearest(circle, edgeOf(outline, 0));
    for (std::size_t index = 1; index < outline.corners.size(); ++index) {
        // The exact relation comes first, so that rounding cannot pick an edge that answers
        // otherwise.
        if (const Nearest other(circle, edgeOf(outline, index));
            std::pair(other.how, -other.distance()) > std::pair(nearest.how, -nearest.distance())) {
            nearest = other;
        }
    }
    const Verdict verdict = verdictOf(pair);
    Explanation explanation{
        .verdict = verdict,
        .introduction = phrase("NearestEdge",
                               "Each edge is tested as a segment. The rows show the nearest one."),
        .marks = overlapMarks(pair),
        .code = emptyFunction(pair)};
    addNearest(explanation, pair, nearest);
    const bool inside = relation(outline, circle.centre) != Relation::Apart;
    explanation.steps.append(
        {.sentence =
             phrase("NearestEdge", "Is the centre in the polygon: on the same side of every edge?"),
         .answer = inside,
         .isQuestion = true});
    explanation.steps.append(
        {.sentence = phrase("NearestEdge", "Is at least one of the two answers YES?"),
         .answer = verdict.collides,
         .isQuestion = true});

    Code& code = explanation.code;
    code.helpers = polygonHelpers.toString();
    code.body = polygonBody.toString();
    code.flags = {pair.touchingCounts() ? u"counts"_s : u"strict"_s};
    code.notes = {{{}, 5},
                  {u"near"_s, 0, 3, collides(nearest.how, pair.rule), true},
                  {u"inside"_s, 4},
                  {u"within"_s, 4, 4, inside, true}};
    addUprightBoxes(explanation, pair);
    return explanation;
}

} // namespace hitbox
