// It says yes when the two are far apart, at a place where play can bring them.
//
//     if abs(ship.x - rock.x) < 8:        # and nothing about y
//
// A turret that fires when it is lined up looks just the same, so the lab asks. The strip behind a
// Pong bat is excused: no ball stays there.

#include "core/checking/rules/rules.h"

namespace hitbox::games {
namespace {

/// Each of the two at the ends of where it was seen, with the other as near in line as it can be.
QList<Trial> trialsWithinReach(const PairFacts& facts)
{
    const std::array ranges{facts.rangeOf(0), facts.rangeOf(1)};
    const auto placesAlong = [&](std::size_t axis) {
        const auto ends = [&](std::size_t thing) {
            return std::array{along(ranges.at(thing).topLeft(), axis),
                              along(ranges.at(thing).bottomRight(), axis)};
        };
        const double together = along(facts.trials().together(), axis);
        const double second = std::clamp(together, ends(1)[0], ends(1)[1]);
        return std::array{std::pair{ends(0)[0], ends(1)[1]}, std::pair{ends(0)[1], ends(1)[0]},
                          std::pair{std::clamp(second - together, ends(0)[0], ends(0)[1]), second}};
    };
    QList<Trial> trials;
    for (const auto& [firstX, secondX] : placesAlong(0)) {
        for (const auto& [firstY, secondY] : placesAlong(1)) {
            trials.append(facts.trials().run({{facts.trials().indexOf(0), {firstX, firstY}},
                                              {facts.trials().indexOf(1), {secondX, secondY}}}));
        }
    }
    return trials;
}

Diagnostic farHit(const PairFacts& facts, const Trial& trial)
{
    return Diagnostic{
        Severity::Question,
        phrase("Rule", "%1 and %2 hit when they are far apart").with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "Here they are about %1 pixels apart, and the test says yes. Look for a missing comparison, a sign that is the wrong way round, or an “or” in the place of an “and”.")
            .with(Coord{qRound(facts.test().gapAt(trial.offset()))}),
        {},
        trial.asked};
}

} // namespace

std::optional<Diagnostic> hitsFarApart(const PairFacts& facts)
{
    const PairTest& test = facts.test();
    const auto open = std::ranges::find_if(test.samples(), [&](const PairTest::Sample& each) {
        return each.isFar && test.saysHit(each.trial);
    });
    if (open == test.samples().end()) {
        return std::nullopt;
    }
    const PairTest::Sample& together = facts.together();
    if (together.overlaps && together.trial.isReached() && !test.saysHit(together.trial) &&
        facts.areShapesKnown()) {
        return farHit(facts, open->trial);
    }
    const QSize screen = facts.game().frame().size;
    const double plainGap =
        std::max(0.15 * std::max(screen.width(), screen.height()),
                 std::min(facts.trials().reach().x(), facts.trials().reach().y()));
    for (const Trial& trial : trialsWithinReach(facts)) {
        const auto hit = facts.study.hitIn(trial);
        if (hit && test.gapAt(trial.offset()) > plainGap && facts.isReachable(trial) &&
            facts.effectOf(facts.trials(), trial, *hit) == Effect::Acts) {
            return farHit(facts, trial);
        }
    }
    return Diagnostic{
        Severity::Doubt,
        phrase("Rule", "The hitbox of %1 and %2 is open on one side")
            .with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "The test also says yes far out on that side. That does no harm if play never brings them there."),
        {},
        open->trial.asked};
}

} // namespace hitbox::games
