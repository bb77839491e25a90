// A hit takes another member out of the list than the one that was touched.
//
//     if (overlapping(player, coins[i])) coins.pop();

#include "core/checking/rules/rules.h"

#include "core/checking/games/experiments/related_pairs.h"
#include "core/checking/games/experiments/thing_names.h"

namespace hitbox::games {
namespace {

/// Indices say nothing if the list also changes by itself, as when a new bullet goes in front.
bool keepsItsLength(const PairFacts& facts, const QString& list)
{
    const auto membersIn = [&](const QList<Variable>& variables) {
        return std::ranges::count_if(
            variables, [&](const Variable& each) { return plainPath(each.path).startsWith(list); });
    };
    return membersIn(facts.trials().run({}, {.read = true}).frame.variables) ==
           membersIn(facts.game().variables());
}

} // namespace

std::optional<Diagnostic> wrongOneRemoved(const PairFacts& facts)
{
    const QStringList removed = facts.study.reaction.value_or(Reaction()).removed;
    for (const std::size_t side : {0, 1}) {
        const QString& touched = facts.study.name(side);
        const QString list = touched.section(u'[', 0, -2) + u'[';
        const QStringList gone = removed.filter(list);
        // Where all go, the game has started again.
        const bool othersStay =
            membersLike(facts.game(), facts.trials().indexOf(side)).size() > gone.size();
        if (touched.endsWith(u']') && gone.size() == 1 && othersStay &&
            !removed.contains(facts.first()) && !removed.contains(facts.second()) &&
            facts.game().thingCalled(gone.first()) >= 0 && keepsItsLength(facts, list) &&
            facts.trials().thing(1 - side).kind != facts.trials().thing(side).kind) {
            return Diagnostic{
                Severity::Fault,
                phrase("Rule", "%1 is hit, but %2 disappears").with(touched, gone.first()),
                phrase("Rule", "Remove the one that was hit, by its own index or by itself."),
                facts.study.reaction.value_or(Reaction()).lines.value(0, facts.test().site().place),
                {},
                {},
                OnHit::Remove};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
