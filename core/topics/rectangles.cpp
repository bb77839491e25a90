#include "core/topics/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

namespace hitbox {
namespace {

/// One edge of one rectangle, as each of its four forms: formula, sum, number and picture.
struct Edge {
    Edge(Rectangle of, int number, Side which)
        : rectangle(of), side(which), tone(number == 1 ? Tone::First : Tone::Second),
          value(coordinateOf(of, which))
    {
        const Variables names(number);
        const Axis axis = axisOf(side);
        const Coord start = coordinateOf(rectangle, opposite(side));
        formula = isFar(side) ? symbols("%1 + %2", names.start(axis), names.size(axis))
                              : names.start(axis);
        sum = isFar(side) ? symbols("%1 + %2", start, value - start) : verbatim(value);
    }

    /// The label stands on the side away from the edge that this one is compared with.
    QList<Mark> marks(int step, const Edge& other) const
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

    Rectangle rectangle;
    Side side;
    Tone tone;
    Coord value;
    Text formula;
    Text sum;
};

/// The gap between the two edges of a failed question, halfway along what the shapes share.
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
        return mayTouch
                   ? phrase("Rectangles", "Is %1 wholly to the right of %2, with or without a gap?")
                   : phrase("Rectangles", "Is %1 wholly to the right of %2, with a gap?");
    }
    return mayTouch ? phrase("Rectangles", "Is %1 wholly below %2, with or without a gap?")
                    : phrase("Rectangles", "Is %1 wholly below %2, with a gap?");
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
        });
}

Explanation explainNotApart(const Pair& pair)
{
    const auto answers = waysToBeApart(std::get<Rectangle>(pair.first.figure),
                                       std::get<Rectangle>(pair.second.figure), pair.rule);
    const bool mayTouch = !pair.touchingCounts();
    Explanation result = explainEdges(
        pair, phrase("Rectangles", "Are all four answers NO, so that they are NOT apart?"),
        [&](Explanation& explanation, const Edge& own, const Edge& other, std::size_t index) {
            // The shape that lies beyond the other is named first.
            const bool secondBeyond = isFar(own.side);
            const Shape& beyond = secondBeyond ? pair.second : pair.first;
            const Shape& behind = secondBeyond ? pair.first : pair.second;
            addRow(explanation,
                   wayToBeApart(axisOf(own.side), mayTouch).with(beyond.label(), behind.label()),
                   secondBeyond ? other : own, greaterSign(mayTouch), secondBeyond ? own : other,
                   answers.at(index));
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
    }
    both.steps.last().sentence = phrase("Rectangles", "Is it a collision?");
    both.steps.last().formula = {{phrase("Rectangles", "All four YES?")}};
    both.opposites.last().formula = {{phrase("Rectangles", "All four NO?")}};
    return both;
}

} // namespace hitbox
