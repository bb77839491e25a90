#include "core/topics/distance_steps.h"

#include <cmath>

namespace hitbox::distance_steps {

Text nearestVariable(Axis axis)
{
    return symbols(axis == Axis::X ? "px" : "py");
}

Assignment nearestAssignment(Axis axis, Coord value, int step)
{
    const Variables box(2);
    return {nearestVariable(axis),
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
                              .isQuestion = true});
}

} // namespace hitbox::distance_steps
