// A bullet that hits two things in one frame is removed twice, which takes another bullet or is an
// error.
//
//     for (const drone of drones) if (hits(shots[s], drone)) shots.splice(s, 1);

#include "core/checking/rules/rules.h"

#include "core/checking/games/experiments/related_pairs.h"

using namespace Qt::StringLiterals;

namespace hitbox::games {

std::optional<Diagnostic> twoAtOnce(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    const QStringList removed = facts.study.reaction.value_or(Reaction()).removed;
    for (std::size_t bullet = 0; bullet < 2 && hit; ++bullet) {
        const qsizetype target = facts.trials().indexOf(1 - bullet);
        QList<qsizetype> twins = membersLike(facts.game(), target);
        twins.removeAll(facts.trials().indexOf(0));
        twins.removeAll(facts.trials().indexOf(1));
        if (!removed.contains(facts.study.name(bullet)) || twins.isEmpty()) {
            continue;
        }
        Offsets offsets = hit->trial.asked;
        offsets[twins.first()] = offsets.value(target) +
                                 facts.game().things()[target].box.center() -
                                 facts.game().things()[twins.first()].box.center();
        const QString list = facts.study.name(bullet).section(u'[', 0, -2);
        const auto lengthAfter = [&](const Trial& trial) {
            const auto length =
                std::ranges::find_if(trial.frame.variables, [&](const Variable& each) {
                    return each.path.endsWith(list + u".length"_s) ||
                           each.path.endsWith(list + u')');
                });
            return length == trial.frame.variables.end() ? 0 : length->text.toInt();
        };
        const Trial both = facts.trials().run(offsets, {.read = true});
        if (both.error ||
            lengthAfter(both) < lengthAfter(facts.trials().run(hit->trial.asked, {.read = true}))) {
            return Diagnostic{
                Severity::Doubt,
                phrase("Rule", "%1 is removed twice if it hits two things at once")
                    .with(facts.study.name(bullet)),
                phrase(
                    "Rule",
                    "The loop goes on after the first hit. Leave it there, or mark what was hit and remove it after the loop."),
                {},
                offsets,
                {},
                OnHit::Remove};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
