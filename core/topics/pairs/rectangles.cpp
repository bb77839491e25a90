#include "core/topics/parts/edge_steps.h"
#include "core/topics/topic.h"

namespace hitbox {
namespace {

using namespace edge_steps;

Text question(Side side, bool orOnIt)
{
    switch (side) {
    case Side::Right:
        return orOnIt
                   ? phrase(
                         "Rectangles",
                         "Is the right edge of %1 to the right of the left edge of %2, or on it?")
                   : phrase("Rectangles",
                            "Is the right edge of %1 to the right of the left edge of %2?");
    case Side::Left:
        return orOnIt
                   ? phrase("Rectangles",
                            "Is the left edge of %1 to the left of the right edge of %2, or on it?")
                   : phrase("Rectangles",
                            "Is the left edge of %1 to the left of the right edge of %2?");
    case Side::Bottom:
        return orOnIt ? phrase("Rectangles",
                               "Is the bottom edge of %1 below the top edge of %2, or on it?")
                      : phrase("Rectangles", "Is the bottom edge of %1 below the top edge of %2?");
    case Side::Top:
        break;
    }
    return orOnIt ? phrase("Rectangles",
                           "Is the top edge of %1 above the bottom edge of %2, or on it?")
                  : phrase("Rectangles", "Is the top edge of %1 above the bottom edge of %2?");
}

Text wayToBeApart(Axis axis, bool mayTouch)
{
    if (axis == Axis::X) {
        return mayTouch ? phrase("Rectangles", "Is %1 wholly to the right of %2?")
                        : phrase("Rectangles", "Is %1 wholly to the right of %2, with a gap?");
    }
    return mayTouch ? phrase("Rectangles", "Is %1 wholly below %2?")
                    : phrase("Rectangles", "Is %1 wholly below %2, with a gap?");
}

/// Both forms look at the same pairs of edges in the same order. `row` words one of them.
Explanation explainEdges(const Pair& pair, const Text& conclusion, const auto& row)
{
    const auto a = std::get<Rectangle>(pair.first.figure);
    const auto b = std::get<Rectangle>(pair.second.figure);
    const Verdict verdict = verdictOf(pair);
    Explanation explanation{.verdict = verdict, .code = emptyFunction(pair)};
    explanation.marks = overlapMarks(pair) + spanMarks(a, b);
    for (const Side side : allSides) {
        const int step = explanation.stepCount();
        const Edge own(a, 1, side);
        const Edge other(b, 2, opposite(side));
        row(explanation, own, other, static_cast<std::size_t>(side));
        explanation.steps.last().row = rowOf(side);
        explanation.marks +=
            gapMarks(own, other, step) + own.marks(step, other) + other.marks(step, own);
    }
    explanation.marks += cornerMarks(a, Tone::First) + cornerMarks(b, Tone::Second);
    explanation.steps.append(
        {.sentence = conclusion, .answer = verdict.collides, .isQuestion = true});
    return explanation;
}

} // namespace

Explanation explainFourQuestions(const Pair& pair)
{
    const auto answers = fourQuestions(std::get<Rectangle>(pair.first.figure),
                                       std::get<Rectangle>(pair.second.figure), pair.rule);
    const bool orOnIt = pair.touchingCounts();
    return explainEdges(
        pair, phrase("Rectangles", "Are all four answers YES?"),
        [&](Explanation& explanation, const Edge& own, const Edge& other, std::size_t index) {
            addRow(explanation,
                   question(own.side, orOnIt).with(pair.first.label(), pair.second.label()), own,
                   isFar(own.side) ? greaterSign(orOnIt) : lessSign(orOnIt), other,
                   answers.at(index));
            explanation.steps.last().stressed = {nameOf(own), nameOf(other)};
        });
}

Explanation explainNotApart(const Pair& pair)
{
    const auto answers = waysToBeApart(std::get<Rectangle>(pair.first.figure),
                                       std::get<Rectangle>(pair.second.figure), pair.rule);
    const bool mayTouch = !pair.touchingCounts();
    Explanation result = explainEdges(
        pair, phrase("Rectangles", "Are all four answers NO?"),
        [&](Explanation& explanation, const Edge& own, const Edge& other, std::size_t index) {
            // The shape that lies beyond the other is named first.
            const bool secondBeyond = isFar(own.side);
            const Shape& beyond = secondBeyond ? pair.second : pair.first;
            const Shape& behind = secondBeyond ? pair.first : pair.second;
            addRow(explanation,
                   wayToBeApart(axisOf(own.side), mayTouch).with(beyond.label(), behind.label()),
                   secondBeyond ? other : own, greaterSign(mayTouch), secondBeyond ? own : other,
                   answers.at(index));
            explanation.steps.last().aboutApart = true;
            explanation.steps.last().stressed = {
                {verbatim(beyond.label()), secondBeyond ? Tone::Second : Tone::First},
                {verbatim(behind.label()), secondBeyond ? Tone::First : Tone::Second}};
        });
    result.code.join = Code::Join::NoneOf;
    return result;
}

Explanation explainBothForms(const Pair& pair)
{
    const std::array edges{phrase("Rectangles", "Right edge of %1, left edge of %2"),
                           phrase("Rectangles", "Left edge of %1, right edge of %2"),
                           phrase("Rectangles", "Bottom edge of %1, top edge of %2"),
                           phrase("Rectangles", "Top edge of %1, bottom edge of %2")};
    Explanation both = explainFourQuestions(pair);
    both.opposites = explainNotApart(pair).steps;
    both.introduction =
        phrase("Rectangles", "Left: the four questions. Right: the ways to be apart.");
    for (qsizetype index = 0; index < std::ssize(edges); ++index) {
        both.steps[index].sentence = edges.at(index).with(pair.first.label(), pair.second.label());
        both.steps[index].stressed = {{verbatim(pair.first.label()), Tone::First},
                                      {verbatim(pair.second.label()), Tone::Second}};
    }
    both.steps.last().sentence = phrase("Rectangles", "Is it a collision?");
    both.steps.last().formula = {{phrase("Rectangles", "All four YES?")}};
    both.opposites.last().formula = {{phrase("Rectangles", "All four NO?")}};
    return both;
}

} // namespace hitbox
