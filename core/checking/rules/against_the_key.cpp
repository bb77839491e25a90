// During a hit a key moves the player the other way, so the key that leads out of a wall leads
// through it.
//
//     if me.overlaps(crate):
//         me.walk(-1)
//     else:
//         me.walk(1)

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> againstTheKey(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    for (std::size_t walker = 0; walker < 2 && hit; ++walker) {
        if (!facts.trials().thing(walker).handles[0] ||
            facts.trials().thing(walker).followsMouse()) {
            continue;
        }
        const QPointF inside = walker == 1 ? hit->trial.offset() : -hit->trial.offset();
        const auto goesBack = [&](std::size_t way) {
            const double usual =
                facts.walk(walker, inside - QPointF(0, 3 * facts.trials().reach().y()), way)
                    .moved.x();
            return usual * directions.at(way).x() > 1 &&
                   qAbs(facts.walk(walker, inside, way).moved.x() + usual) < 1;
        };
        if (goesBack(0) && goesBack(2)) {
            return Diagnostic{
                Severity::Doubt,
                phrase("Rule", "Inside %2, the keys move %1 the other way")
                    .with(facts.study.name(walker), facts.study.name(1 - walker)),
                phrase(
                    "Rule",
                    "So the key that should lead out leads further in. Undo the last move instead."),
                {},
                {},
                {},
                OnHit::Undo};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
