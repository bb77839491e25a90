#include "core/geometry/edges.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

namespace hitbox {

// Two segments cross when the ends of each lie on different sides of the other.

namespace {

Text sideWord(Coord side)
{
    if (side == 0) {
        return phrase("Sides", "on the line");
    }
    return side > 0 ? phrase("Sides", "on its right") : phrase("Sides", "on its left");
}

/// The rows that ask where the ends of one segment are, seen along the other.
void addSidesOf(Explanation& explanation, const Pair& pair, bool ofSecond)
{
    const Shape& seer = ofSecond ? pair.first : pair.second;
    const Shape& seen = ofSecond ? pair.second : pair.first;
    const Tone seerTone = ofSecond ? Tone::First : Tone::Second;
    const Tone seenTone = ofSecond ? Tone::Second : Tone::First;
    const auto line = std::get<Segment>(seer.figure);
    const std::array own = Variables(ofSecond ? 1 : 2).ends;
    const std::array other = Variables(ofSecond ? 2 : 1).ends;
    const Point along = line.to - line.from;
    const QLineF drawn(toPointF(line.from), toPointF(line.to));

    std::array<Coord, 2> sides{};
    std::array<Text, 2> names;
    for (const std::size_t end : {0U, 1U}) {
        const int step = explanation.stepCount();
        const Point at = seen.figure.corners()[end];
        const Point way = at - line.from;
        sides.at(end) = cross(along, way);
        names.at(end) =
            phrase("Variable", "side%1").with(static_cast<Coord>(end) + (ofSecond ? 1 : 3));
        explanation.code.assignments.append(
            {names.at(end),
             symbols("(%3 - %1) * (%6 - %2) - (%4 - %2) * (%5 - %1)", own[0], own[1], own[2],
                     own[3], other.at(2 * end), other.at(2 * end + 1)),
             verbatim(sides.at(end)), step});
        const Terms numbers{
            {symbols("%1 = %2 × %3 − %4 × %5", names.at(end), along.x, bracketed({way.y}),
                     bracketed({along.y}), bracketed({way.x}))}};
        explanation.steps.append(
            {.sentence = (end == 0 ? phrase("Sides", "The start of %1, seen along %2")
                                   : phrase("Sides", "The end of %1, seen along %2"))
                             .with(seen.label(), seer.label()),
             .numbers = numbers,
             .givenNumbers = numbers,
             .result = {symbols("= %1: %2", sides.at(end), sideWord(sides.at(end))), seenTone}});
        explanation.marks.append({.what = mark::Dot{toPointF(at)},
                                  .tone = seenTone,
                                  .step = step,
                                  .label = sideWord(sides.at(end)),
                                  .side = {0, -1},
                                  .isAnswer = true,
                                  .labelIfItFits = true});
        explanation.marks.append({.what = mark::Line{drawn, mark::Line::Style::Arrow},
                                  .tone = seerTone,
                                  .step = step,
                                  .onRequest = true});
    }

    const int step = explanation.stepCount();
    const Coord product = std::clamp<Coord>(sides[0], -1, 1) * std::clamp<Coord>(sides[1], -1, 1);
    const bool answer = collides(relationOfGap(product), pair.rule);
    const Sign sign = lessSign(pair.touchingCounts());
    explanation.code.clauses.append(
        {symbols("%1 * %2 %3 0", names[0], names[1], sign.code), answer, step});
    explanation.steps.append(
        {.number = ofSecond ? 1 : 2,
         .sentence =
             (pair.touchingCounts()
                  ? phrase("Sides", "Are the ends of %1 on different sides, or is one on the line?")
                  : phrase("Sides", "Are the ends of %1 on different sides?"))
                 .with(seen.label()),
         .formula = {{symbols("%1 × %2 %3 0", names[0], names[1], sign.maths)}},
         .numbers = {{symbols("%1 × %2", sides[0], bracketed({sides[1]}))}},
         .answer = answer,
         .isQuestion = true});
    explanation.marks.append(
        {.what = mark::Line{{drawn.pointAt(-1), drawn.pointAt(2)}, mark::Line::Style::Leg},
         .tone = seerTone,
         .step = step,
         .onRequest = true});
}

/// Where touching counts, segments on one line pass both questions however far apart they are.
void addReach(Explanation& explanation, const Pair& pair)
{
    const int step = explanation.stepCount();
    const Rectangle both = shared(bounds(pair.first.figure), bounds(pair.second.figure));
    const std::array one = Variables(1).ends;
    const std::array two = Variables(2).ends;
    for (const std::size_t axis : {0U, 1U}) {
        explanation.code.clauses.append(
            {symbols("max(min(%1, %2), min(%3, %4)) <= min(max(%1, %2), max(%3, %4))", one.at(axis),
                     one.at(axis + 2), two.at(axis), two.at(axis + 2)),
             (axis == 0 ? both.width : both.height) >= 0, step});
    }
    explanation.steps.append(
        {.number = 3,
         .sentence = phrase("Sides", "Do they reach each other in x and in y?"),
         .answer = both.width >= 0 && both.height >= 0,
         .notes = {phrase("Sides", "This matters only when all four ends lie on one line.")},
         .isQuestion = true});
}

} // namespace

Explanation explainSides(const Pair& pair)
{
    const Verdict verdict = verdictOf(pair);
    Explanation explanation{.verdict = verdict, .code = emptyFunction(pair)};
    addSidesOf(explanation, pair, true);
    addSidesOf(explanation, pair, false);
    if (pair.touchingCounts()) {
        addReach(explanation, pair);
    }
    explanation.steps.append({.sentence = phrase("Shadows", "Are all the answers YES?"),
                              .answer = verdict.collides,
                              .isQuestion = true});
    explanation.marks += coordinateMarks(pair.first.figure, Tone::First) +
                         coordinateMarks(pair.second.figure, Tone::Second);
    return explanation;
}

} // namespace hitbox
