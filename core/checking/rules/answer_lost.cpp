// The test says yes, and the game goes on exactly as if it had said no.
//
//     for ball in balls:
//         hit = touches(ball, player)     # the next ball overwrites it
//     if hit:

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> answerLost(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    const auto outcome = hit ? facts.study.hitIn(hit->trial) : std::nullopt;
    const Effect effect =
        outcome ? facts.effectOf(facts.trials(), hit->trial, *outcome) : Effect::Acts;
    if (effect == Effect::None) {
        return Diagnostic{
            Severity::Fault,
            phrase("Rule", "Nothing happens when %1 hits %2").with(facts.second(), facts.first()),
            phrase(
                "Rule",
                "The test says yes, but the game goes on exactly as if it had said no. Is the answer used, or overwritten?"),
            facts.placeOfUse(hit->trial)};
    }
    return std::nullopt;
}

} // namespace hitbox::games
