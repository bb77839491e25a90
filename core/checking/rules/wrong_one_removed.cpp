// A hit takes another member out of the list than the one that was touched.
//
//     if (overlapping(player, coins[i])) coins.pop();

#include "core/checking/rules/rules.h"

#include "core/checking/games/experiments/related_pairs.h"
#include "core/checking/games/experiments/thing_names.h"

namespace hitbox::games {
namespace {

/// By its place, since indices shift when a new bullet goes in front or an old one is dropped.
bool staysAfterHit(const PairFacts& facts, std::size_t side, const QString& list)
{
    const Frame frame =
        facts.trials().run(facts.test().clearestHit()->trial.asked, {.read = true}).frame;
    const auto last =
        std::ranges::find_if(frame.trace.crbegin(), frame.trace.crend(), &Record::isWatch);
    QHash<QString, int> matches;
    int coordinates = 0;
    for (std::size_t axis = 0; axis < 2 && last != frame.trace.crend(); ++axis) {
        if (!facts.trials().thing(side).handles.at(axis)) {
            continue;
        }
        ++coordinates;
        for (const Variable& each : frame.variables) {
            if (const QString path = plainPath(each.path);
                path.startsWith(list) && each.number == last->values.at(2 * side + axis)) {
                ++matches[path.sliced(list.size()).section(u']', 0, 0)];
            }
        }
    }
    return std::ranges::any_of(matches, [coordinates](int count) { return count >= coordinates; });
}

qsizetype membersLost(const PairFacts& facts, const QString& list)
{
    const auto membersAt = [&](const Offsets& offsets) {
        QSet<QString> indices;
        for (const Variable& each : facts.trials().run(offsets, {.read = true}).frame.variables) {
            if (const QString path = plainPath(each.path); path.startsWith(list)) {
                indices.insert(path.sliced(list.size()).section(u']', 0, 0));
            }
        }
        return indices.size();
    };
    const PairTest::Sample* hit = facts.test().clearestHit();
    return hit ? membersAt({}) - membersAt(hit->trial.asked) : 0;
}

} // namespace

std::optional<Diagnostic> wrongOneRemoved(const PairFacts& facts)
{
    const Reaction reaction = facts.study.reaction.value_or(Reaction());
    const bool areOfOneKind = facts.trials().thing(0).kind == facts.trials().thing(1).kind;
    for (const std::size_t side : {0, 1}) {
        const QString& touched = facts.study.name(side);
        const QString list = touched.section(u'[', 0, -2) + u'[';
        if (!touched.endsWith(u']')) {
            continue;
        }
        // After `balls.splice(i, 1)`, the j of `balls.splice(j, 1)` may be one too far.
        if (areOfOneKind && membersLost(facts, list) == 2 && staysAfterHit(facts, side, list)) {
            return Diagnostic{
                .symptom = phrase("Rule", "Two things disappear, but %1 stays").with(touched),
                .reason = phrase(
                    "Rule", "After one is removed from a list, the later ones have other indices."),
                .bugInPlay = OnHit::Remove};
        }
        const QStringList gone = reaction.removed.filter(list);
        // Where all go, the game has started again.
        const bool othersStay =
            membersLike(facts.game(), facts.trials().indexOf(side)).size() > gone.size();
        if (!areOfOneKind && gone.size() == 1 && othersStay && gone.first() != touched &&
            facts.game().thingCalled(gone.first()) >= 0 && staysAfterHit(facts, side, list)) {
            return Diagnostic{
                Severity::Fault,
                phrase("Rule", "%1 is hit, but %2 disappears").with(touched, gone.first()),
                phrase("Rule", "Remove the one that was hit, by its own index or by itself."),
                reaction.lines.value(0, facts.test().site().place),
                {},
                {},
                OnHit::Remove};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
