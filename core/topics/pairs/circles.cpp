#include "core/topics/parts/distance_steps.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/parts/triangle.h"
#include "core/topics/topic.h"

namespace hitbox {
namespace {

using namespace distance_steps;

/// What the form with a root and the form without one have in common.
class Circles {
public:
    explicit Circles(const Pair& pair)
        : m_pair(pair), m_a(std::get<Circle>(pair.first.figure)),
          m_b(std::get<Circle>(pair.second.figure)), m_delta(m_b.centre - m_a.centre),
          m_squared(distanceSquared(m_a.centre, m_b.centre)), m_sum(m_a.radius + m_b.radius),
          m_verdict(verdictOf(pair)), m_sign(lessSign(pair.touchingCounts()))
    {
    }

    Explanation withRoot() const
    {
        const Decimal distance = shownRoot(m_squared);
        Explanation explanation = upToTheSquares();

        const int rootStep = explanation.stepCount();
        explanation.code.assignments.append(
            {distanceVariable(), symbols("sqrt(dx * dx + dy * dy)"), about(distance), rootStep});
        explanation.steps.append({
            .sentence = phrase("Circles", "The root of that is the distance"),
            .formula = {{symbols("√(dx² + dy²)")}},
            .numbers = {{symbols("= √%1", m_squared)}},
            .result = {equalTo(distance), Tone::Distance},
            .row = Row::Distance,
        });

        const int sumStep = explanation.stepCount();
        explanation.steps.append(sumOfRadii());
        addComparison(
            explanation,
            m_pair.touchingCounts()
                ? phrase("Circles", "Is the distance less than or equal to the sum of the radii?")
                : phrase("Circles", "Is the distance less than the sum of the radii?"),
            Terms{{distanceVariable(), Tone::Distance}, {m_sign.maths}} + sumOfRadii().formula,
            {{about(distance), Tone::Distance}, {m_sign.maths}, {verbatim(m_sum)}},
            symbols("%1 %2 %3", distanceVariable(), m_sign.code, sumVariable()),
            m_verdict.collides);
        explanation.code.assignments.append(sumAssignment(sumStep));

        explanation.bars = {
            {phrase("Circles", "distance"),
             about(distance),
             {{distance.toDouble(), Tone::Distance}}},
            {phrase("Circles", "sum of the radii"),
             verbatim(m_sum),
             {{static_cast<double>(m_a.radius), Tone::First},
              {static_cast<double>(m_b.radius), Tone::Second}}},
        };
        explanation.marks = marks(triangle().distance(distance, rootStep), explanation);
        return explanation;
    }

    Explanation withoutRoot() const
    {
        Explanation explanation = upToTheSquares();
        const int squaresStep = explanation.stepOf(Row::Squares);
        const Text squaredName = phrase("Variable", "squares");
        explanation.code.assignments.append(
            {squaredName, symbols("dx * dx + dy * dy"), verbatim(m_squared), squaresStep});

        const int sumStep = explanation.stepCount();
        explanation.steps.append(sumOfRadii());
        explanation.code.assignments.append(sumAssignment(sumStep));
        explanation.steps.append({
            .sentence = phrase("Circles", "Square that sum too: then no root is needed"),
            .formula = {{symbols("(%1 + %2)²", m_one.radius, m_two.radius)}},
            .numbers = {{symbols("= %1²", m_sum)}},
            .result = {equalTo(Decimal{square(m_sum)})},
        });
        addComparison(
            explanation,
            m_pair.touchingCounts()
                ? phrase("Circles",
                         "Is the squared distance less than or equal to the squared sum?")
                : phrase("Circles", "Is the squared distance less than the squared sum?"),
            {{symbols("dx² + dy²"), Tone::Distance},
             {m_sign.maths},
             {symbols("(%1 + %2)²", m_one.radius, m_two.radius)}},
            {{verbatim(m_squared), Tone::Distance}, {m_sign.maths}, {verbatim(square(m_sum))}},
            symbols("%1 %2 %3 * %3", squaredName, m_sign.code, sumVariable()), m_verdict.collides);

        const Text squaredDistance = symbols("%1²", phrase("Circles", "distance"));
        explanation.bars = {
            {squaredDistance,
             verbatim(m_squared),
             {{static_cast<double>(m_squared), Tone::Distance}}},
            {symbols("(%1)²", phrase("Circles", "sum of the radii")),
             verbatim(square(m_sum)),
             {{static_cast<double>(square(m_sum)), Tone::Plain}}},
        };
        Mark longSide = triangle().distance({}, squaresStep);
        longSide.label = symbols("%1 = %2", squaredDistance, m_squared);
        explanation.marks = marks(longSide, explanation);
        return explanation;
    }

private:
    static Text sumVariable() { return phrase("Variable", "radiusSum"); }

    Triangle triangle() const { return {toPointF(m_a.centre), toPointF(m_b.centre)}; }

    Explanation upToTheSquares() const
    {
        Explanation explanation{.verdict = m_verdict, .code = emptyFunction(m_pair)};
        addDifference(explanation, Axis::X, {m_two.x, {m_b.centre.x}, Tone::Second},
                      {m_one.x, {m_a.centre.x}, Tone::First}, true);
        addDifference(explanation, Axis::Y, {m_two.y, {m_b.centre.y}, Tone::Second},
                      {m_one.y, {m_a.centre.y}, Tone::First}, true);
        explanation.steps.append({
            .sentence = phrase("Circles", "Pythagoras: add up their squares"),
            .formula = {{symbols("dx² + dy²")}},
            .numbers = {{symbols("= %1 + %2", square(m_delta.x), square(m_delta.y))}},
            .result = {equalTo(Decimal{m_squared})},
            .row = Row::Squares,
        });
        return explanation;
    }

    Step sumOfRadii() const
    {
        const Terms numbers{{symbols("=")},
                            {verbatim(m_a.radius), Tone::First},
                            {symbols("+")},
                            {verbatim(m_b.radius), Tone::Second}};
        return {
            .sentence = phrase("Circles", "The sum of the radii"),
            .formula = {{m_one.radius, Tone::First}, {symbols("+")}, {m_two.radius, Tone::Second}},
            .numbers = numbers,
            .givenNumbers = numbers,
            .result = {equalTo(Decimal{m_sum})},
            .row = Row::Radii,
        };
    }

    Definition sumAssignment(int step) const
    {
        return {sumVariable(), symbols("%1 + %2", m_one.radius, m_two.radius), verbatim(m_sum),
                step};
    }

    QList<Mark> marks(const Mark& longSide, const Explanation& explanation) const
    {
        const int sumStep = explanation.stepOf(Row::Radii);
        const Triangle between = triangle();
        QList<Mark> all = overlapMarks(m_pair);
        all.append(longSide);
        all += between.legs({m_delta.x}, {m_delta.y}, explanation);
        all.append(between.radius({m_a.radius}, Tone::First, sumStep));
        all.append(between.radius({m_b.radius}, Tone::Second, sumStep));
        all.append(between.between(m_verdict.relation, {m_a.radius}, {m_b.radius},
                                   shownRoot(m_squared), explanation.stepOf(Row::Comparison)));
        all += centreMarks(m_a.centre, Tone::First);
        all += centreMarks(m_b.centre, Tone::Second);
        return all;
    }

    const Pair& m_pair;
    Circle m_a;
    Circle m_b;
    Point m_delta;
    Coord m_squared;
    Coord m_sum;
    Verdict m_verdict;
    Sign m_sign;
    Variables m_one{1};
    Variables m_two{2};
};

} // namespace

Explanation explainDistance(const Pair& pair)
{
    return Circles(pair).withRoot();
}

Explanation explainSquaredDistance(const Pair& pair)
{
    return Circles(pair).withoutRoot();
}

} // namespace hitbox
