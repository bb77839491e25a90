// A bullet that hits two things in one frame is removed twice, which takes another bullet or is an
// error.
//
//     for (const drone of drones) if (hits(shots[s], drone)) shots.splice(s, 1);

#include "core/checking/rules/rules.h"

#include "core/checking/games/experiments/related_pairs.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {

std::optional<Diagnostic> twoAtOnce(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    const Reaction reaction = facts.study.reaction.value_or(Reaction());
    for (std::size_t bullet = 0; bullet < 2 && hit; ++bullet) {
        const qsizetype target = facts.trials().indexOf(1 - bullet);
        QList<qsizetype> twins = membersLike(facts.game(), target);
        twins.removeAll(facts.trials().indexOf(0));
        twins.removeAll(facts.trials().indexOf(1));
        const QString list = facts.study.name(bullet).section(u'[', 0, -2);
        const auto removesByHand = [&](const SourceLine& line) {
            return facts.project.textOf(line).contains(QRegularExpression(
                QRegularExpression::escape(list) + uR"(\.(splice|pop|remove)\()"_s));
        };
        if (list.isEmpty() || std::ranges::none_of(reaction.lines, removesByHand) ||
            twins.isEmpty() || facts.trials().thing(0).kind == facts.trials().thing(1).kind) {
            continue;
        }
        Offsets offsets = hit->trial.asked;
        offsets[twins.first()] = offsets.value(target) +
                                 facts.game().things()[target].box.center() -
                                 facts.game().things()[twins.first()].box.center();
        const auto removalsIn = [&](const Trial& trial) {
            return std::ranges::count_if(trial.frame.trace, [&](const Record& record) {
                const Site& site = facts.test().sites()[record.site];
                return std::ranges::any_of(site.lines.at(record.answer ? 1 : 0), [&](int line) {
                    return removesByHand({site.place.file, line});
                });
            });
        };
        const Trial both = facts.trials().run(offsets);
        if (both.error || removalsIn(both) > removalsIn(hit->trial)) {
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
