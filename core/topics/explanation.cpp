#include "core/topics/explanation.h"

namespace hitbox {

namespace {

void hideSteps(QList<Step>& steps, const QList<int>& revealed)
{
    for (int index = 0; index < steps.size(); ++index) {
        if (Step& step = steps[index]; !revealed.contains(index)) {
            step.hidden = true;
            step.numbers = step.givenNumbers;
            step.answer.reset();
            if (!step.result.text.isEmpty()) {
                step.result = {symbols("= ?")};
            }
        }
    }
}

} // namespace

Text Verdict::headline() const
{
    if (!instead.isEmpty()) {
        return instead;
    }
    return collides ? phrase("Verdict", "COLLISION") : phrase("Verdict", "NO COLLISION");
}

int Explanation::stepOf(Row row) const
{
    const auto found = std::ranges::find(steps, row, &Step::row);
    return found == steps.end() ? noStep : static_cast<int>(found - steps.begin());
}

Text yesOrNo(bool answer)
{
    return answer ? phrase("Verdict", "YES") : phrase("Verdict", "NO");
}

Explanation withAnswersHidden(Explanation explanation, const QList<int>& revealed)
{
    hideSteps(explanation.steps, revealed);
    hideSteps(explanation.opposites, revealed);
    if (std::ranges::none_of(explanation.steps, &Step::hidden)) {
        return explanation;
    }

    const auto isHidden = [&](int step) { return !revealed.contains(step); };
    explanation.verdict.reset();
    if (std::exchange(explanation.approximation, std::nullopt)) {
        explanation.introduction = {}; // It is about where the two verdicts differ.
    }
    if (isHidden(explanation.code.caseStep)) {
        explanation.code.takenCase.reset();
    }
    for (Bar& bar : explanation.bars) {
        bar.value = symbols("?");
        bar.pieces.clear();
    }
    explanation.marks.removeIf(
        [&](const Mark& mark) { return mark.isAnswer && isHidden(mark.step); });
    for (Mark& mark : explanation.marks) {
        if (mark.hiddenLabel && isHidden(mark.step)) {
            mark.label = *mark.hiddenLabel;
        }
    }
    for (Definition& assignment : explanation.code.assignments) {
        if (isHidden(assignment.step)) {
            assignment.value = symbols("?");
        }
    }
    for (BodyNote& note : explanation.code.notes) {
        note.truth.reset();
    }
    for (Clause& clause : explanation.code.clauses) {
        if (isHidden(clause.step)) {
            clause.truth.reset();
        }
    }
    explanation.code.hidesAnswer = isHidden(explanation.code.answerStep());
    return explanation;
}

} // namespace hitbox
