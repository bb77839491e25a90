// The hits are not exactly where the pictures overlap: a margin, a box round a ball, a forgiving
// hitbox.
//
//     if abs(ship.x - rock.x) < 10 and abs(ship.y - rock.y) < 10:

#include "core/checking/rules/rules.h"

namespace hitbox::games {
namespace {

/// Whether they overlap, or are apart, also when one is moved by the slack in any direction.
bool isPlainly(const PairFacts& facts, QPointF offset, bool overlapping)
{
    // A dot that follows the mouse only marks a point.
    constexpr double largestDot = 10;
    double slack = facts.slack();
    for (const std::size_t thing : {0, 1}) {
        const double size = facts.trials().silhouette(thing).box().width();
        slack += facts.trials().thing(thing).followsMouse() && size <= largestDot ? size / 2 : 0;
    }
    return std::ranges::all_of(
        std::array{QPointF(), QPointF(-1, -1), QPointF(-1, 1), QPointF(1, -1), QPointF(1, 1)},
        [&](QPointF way) {
            return facts.trials().silhouette(0).overlaps(facts.trials().silhouette(1),
                                                         offset + way * slack) == overlapping;
        });
}

} // namespace

std::optional<Diagnostic> otherShape(const PairFacts& facts)
{
    if (!facts.areShapesKnown()) {
        return Diagnostic{
            Severity::Doubt, phrase("Rule", "%1 and %2 do hit").with(facts.first(), facts.second()),
            phrase(
                "Rule",
                "The lab does not have the real picture of one of them, so it cannot tell whether the hitbox fits.")};
    }
    QList<Trial> trials;
    for (const PairTest::Sample& sample : facts.test().samples()) {
        trials.append(sample.trial);
    }
    // Just inside and just outside each limit.
    for (std::size_t side = 0; side < directions.size(); ++side) {
        for (const double way : {-1.0, 1.0}) {
            if (const auto& limit = facts.study.limits.at(side)) {
                trials.append(
                    facts.trials().runAt(*limit + directions.at(side) * way * (facts.slack() + 1)));
            }
        }
    }
    const auto isOff = [&](const Trial& trial) {
        return trial.isReached() && isPlainly(facts, trial.offset(), !facts.test().saysHit(trial));
    };
    const auto off = std::ranges::find_if(trials.crbegin(), trials.crend(), isOff);
    if (off == trials.crend()) {
        return std::nullopt;
    }
    return Diagnostic{
        Severity::Differs,
        facts.test().saysHit(*off) ? phrase("Rule", "%1 and %2 can hit without touching")
                                         .with(facts.first(), facts.second())
                                   : phrase("Rule", "%1 and %2 can overlap without a hit")
                                         .with(facts.first(), facts.second()),
        phrase("Rule", "The hitbox is not quite what is drawn. Many games do that on purpose."),
        {},
        off->asked};
}

} // namespace hitbox::games
