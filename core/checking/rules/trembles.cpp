// A speed is turned round in every frame of an overlap, so a ball that gets in deep never gets out.
//
//     if ball.colliderect(bat):
//         speed = -speed
//
// A ball that only ever comes from the front bounces well enough, so this is never called wrong.

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> trembles(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    const QList<Reaction::Change> changes = facts.study.reaction.value_or(Reaction()).changes;
    const auto turned = std::ranges::find_if(changes, [](const Reaction::Change& change) {
        return change.with.toDouble() != 0 && change.with.toDouble() == -change.without.toDouble();
    });
    if (!hit || turned == changes.end()) {
        return std::nullopt;
    }
    const QList<double> speeds = facts.valuesWhileHeld(hit->trial, turned->name);
    const bool keepsTurning =
        speeds.size() > 3 && std::ranges::adjacent_find(speeds, [](double one, double next) {
                                 return one * next >= 0;
                             }) == speeds.end();
    if (!keepsTurning) {
        return std::nullopt;
    }
    return Diagnostic{
        Severity::Doubt,
        phrase("Rule", "%1 and %2 can get stuck in each other").with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "%1 is turned round in every frame that they overlap, so a deep hit ends in trembling. Turn it only when it heads inward.")
            .with(turned->name),
        {},
        {},
        {},
        OnHit::Flip};
}

} // namespace hitbox::games
