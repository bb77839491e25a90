// The test says yes, but what follows also needs something else, so no reaction was seen.
//
//     if hero.colliderect(door) and has_key:

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> waitsForMore(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    const auto outcome = hit ? facts.study.hitIn(hit->trial) : std::nullopt;
    if (!outcome || facts.effectOf(facts.trials(), hit->trial, *outcome) == Effect::Acts) {
        return std::nullopt;
    }
    return Diagnostic{
        Severity::Doubt, phrase("Rule", "%1 and %2 do hit").with(facts.first(), facts.second()),
        phrase("Rule",
               "What happens then waits for something else, which the lab did not bring about.")};
}

} // namespace hitbox::games
