// Something happens while the two are apart, and stops when they touch.
//
//     if dist(x1, y1, x2, y2) > r1 + r2:
//         lives -= 1
//
// That is sound where all that happens is that they move on, as in `if not blocked: x += dx`.

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> actsWhenApart(const PairFacts& facts)
{
    const Outcome hit = facts.test().hits().first();
    const Outcome miss{hit.key, !hit.answer};
    const auto& lines = facts.test().sites()[hit.key.first].lines;
    const auto apart =
        std::ranges::find_if(facts.test().samples(), [&](const PairTest::Sample& sample) {
            return !sample.overlaps && sample.trial.outcomes.contains(miss);
        });
    if (!lines.at(hit.answer ? 1 : 0).isEmpty() || lines.at(miss.answer ? 1 : 0).isEmpty() ||
        apart == facts.test().samples().end()) {
        return std::nullopt;
    }
    // `if length > 0` before a division is no collision test.
    if (std::ranges::count_if(facts.test().samples(), [&](const PairTest::Sample& sample) {
            return facts.test().saysHit(sample.trial);
        }) < 2) {
        return std::nullopt;
    }
    const Reaction reaction = reactionTo(facts.trials(), apart->trial, miss);
    const bool isEvent =
        reaction.stops || reaction.makesSound || reaction.prints || !reaction.removed.isEmpty();
    const bool onlyMoves =
        std::ranges::all_of(reaction.changes, [&](const Reaction::Change& change) {
            return facts.isPosition(change.name);
        });
    if (!isEvent && onlyMoves && (!reaction.changesPicture || !reaction.changes.isEmpty())) {
        return std::nullopt;
    }
    return Diagnostic{
        isEvent ? Severity::Question : Severity::Doubt,
        phrase("Rule", "The game reacts while %1 and %2 are apart")
            .with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "The lines under this test run while they are apart, and not when they touch. Is the sign the wrong way round?"),
        {},
        apart->trial.asked};
}

} // namespace hitbox::games
