// A counter goes up or down in each frame of one hit. That is a remark: health may be meant to
// drain.
//
//     if ship.colliderect(rock):
//         lives -= 1

#include "core/checking/rules/rules.h"

#include <cmath>

namespace hitbox::games {

std::optional<Diagnostic> everyFrame(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    for (const Reaction::Change& change :
         facts.study.reaction.value_or(Reaction()).changes.mid(0, 3)) {
        const double by = change.with.toDouble() - change.without.toDouble();
        if (!hit || by == 0 || by != std::round(by) || facts.isPosition(change.name)) {
            continue;
        }
        const QList<double> values = facts.valuesWhileHeld(hit->trial, change.name);
        if (values.size() > 2 && values[1] - values[0] == by && values[2] - values[1] == by) {
            return Diagnostic{
                Severity::Remark,
                phrase("Rule", "One hit changes %1 again and again").with(change.name),
                phrase(
                    "Rule",
                    "It changes in every frame that %1 and %2 overlap. To count a hit once, remember that it has begun.")
                    .with(facts.first(), facts.second()),
                {},
                {},
                {},
                OnHit::Drain};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
