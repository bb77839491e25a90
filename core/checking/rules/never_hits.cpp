// A test relates the two, but wherever they overlap it says no.
//
//     if ship.x - rock.x < 30 and ship.x - rock.x > 30:

#include "core/checking/rules/rules.h"

namespace hitbox::games {
namespace {

/// Whether the test gave up at one of its own comparisons, and not at some other condition.
bool placesDecide(const PairFacts& facts, const Trial& trial)
{
    const QList<int> parts = facts.test().parts();
    const auto last =
        std::ranges::find_if(trial.own.crbegin(), trial.own.crend(), [&](qsizetype own) {
            return parts.contains(trial.frame.trace[own].site);
        });
    if (last == trial.own.crend() ||
        !facts.trials().relates(facts.trials().links().value(keyOf(trial.frame.trace[*last])))) {
        return false;
    }
    const Trial turned = facts.trials().run(trial.asked, {.flip = *last});
    const Record next = turned.frame.trace.value(*last + 1);
    return facts.test().saysHit(turned) || parts.contains(next.site);
}

} // namespace

std::optional<Diagnostic> neverHits(const PairFacts& facts)
{
    const bool hitsNearby =
        std::ranges::any_of(facts.test().samples(), [&](const PairTest::Sample& sample) {
            return facts.test().saysHit(sample.trial) &&
                   facts.test().gapAt(sample.trial.offset()) <= facts.slack();
        });
    if (hitsNearby) {
        return std::nullopt;
    }
    const Trial& together = facts.together().trial;
    const QList<int> parts = facts.test().parts();
    const bool isExact = std::ranges::any_of(facts.trials().links(), [&](const Link& link) {
        const Site& site = facts.test().sites()[link.seen.site];
        return parts.contains(link.seen.site) && site.kind == Site::Kind::Comparison &&
               !site.isOrdering();
    });
    const bool isPlain = !isExact && facts.areShapesKnown() && facts.together().overlaps &&
                         placesDecide(facts, together);
    return Diagnostic{
        isPlain ? Severity::Question : Severity::Doubt,
        phrase("Rule", "%1 and %2 pass through each other").with(facts.first(), facts.second()),
        isPlain
            ? phrase(
                  "Rule",
                  "The lab put them on each other in many ways, and this test said no each time.")
            : phrase(
                  "Rule",
                  "The lab found no place where this test says yes. It may wait for something else, such as a key or an exact position."),
        {},
        together.asked};
}

} // namespace hitbox::games
