// The test depends on where the two are on the screen, and not only on how they lie to each other.
//
//     if ship.y < rock.x + rock.w:
//     dist(x1, x2, y1, y2)

#include "core/checking/rules/rules.h"

namespace hitbox::games {
namespace {

/// By how much its two sides differ: along x and y for two shapes.
std::optional<QPointF> marginIn(const Trial& trial, SiteKey key)
{
    const auto isIt = [&](qsizetype own) { return keyOf(trial.frame.trace[own]) == key; };
    const bool isTheOnlyOne = std::ranges::count_if(trial.own, isIt) == 1;
    for (const qsizetype own : trial.own) {
        if (const Record& record = trial.frame.trace[own];
            isIt(own) && isTheOnlyOne && !record.hasNan() &&
            record.shapes[0].kind != TestedShape::Kind::Other) {
            const auto& values = record.values;
            return record.hasShapes() ? QPointF(values[0] - values[2], values[1] - values[3])
                                      : QPointF(values[0] - values[1], 0);
        }
    }
    return std::nullopt;
}

bool changesWhenBothMove(const PairFacts& facts, const Link& link)
{
    constexpr double step = 12;
    const SiteKey key = keyOf(link.seen);
    const auto& samples = facts.test().samples();
    const auto sample = std::ranges::find_if(samples, [key](const PairTest::Sample& each) {
        return marginIn(each.trial, key).has_value();
    });
    double steepness = 0;
    for (const auto& slopes : link.slopes) {
        steepness = std::max({steepness, slopes[0].manhattanLength(), slopes[1].manhattanLength()});
    }
    for (std::size_t axis = 0; axis < 2 && sample != samples.end(); ++axis) {
        if (!facts.trials().thing(0).handles.at(axis) ||
            !facts.trials().thing(1).handles.at(axis)) {
            continue;
        }
        // Both ways, since one may run into a wall, where a game holds a thing back.
        const bool changes = std::ranges::all_of(std::array{step, -step}, [&](double by) {
            Offsets offsets = sample->trial.asked;
            for (QPointF& offset : offsets) {
                offset += onAxis(axis, by);
            }
            const Trial trial = facts.trials().run(offsets);
            const auto margin = marginIn(trial, key);
            const bool liesAlike =
                (trial.offset() - sample->trial.offset()).manhattanLength() < 0.5;
            return liesAlike && margin &&
                   (*margin - marginIn(sample->trial, key).value_or(QPointF())).manhattanLength() >
                       steepness * step / 4;
        });
        if (changes) {
            return true;
        }
    }
    return false;
}

/// Whether a comparison of two edges reads the x of one thing and the y of the other.
bool holdsXAgainstY(const Link& link)
{
    const auto slopeFor = [&](std::size_t thing) {
        const QPointF slope = link.slopes[0].at(thing) - link.slopes[1].at(thing);
        return QPointF(qAbs(slope.x()), qAbs(slope.y()));
    };
    const QPointF across(1, 0);
    const QPointF down(0, 1);
    return (slopeFor(0) == across && slopeFor(1) == down) ||
           (slopeFor(0) == down && slopeFor(1) == across);
}

/// Deep in each other with no hit: where they are, or else where both are moved by the same.
std::optional<Trial> missedHit(const PairFacts& facts)
{
    const auto isMissed = [&](const Trial& trial) {
        const QPointF apart = trial.offset() - facts.trials().together();
        const bool isDeep = qAbs(apart.x()) < facts.trials().reach().x() / 2 &&
                            qAbs(apart.y()) < facts.trials().reach().y() / 2;
        return isDeep && trial.isReached() && !facts.test().saysHit(trial);
    };
    for (const PairTest::Sample& sample : facts.test().samples()) {
        if (isMissed(sample.trial)) {
            return sample.trial;
        }
    }
    for (const QPointF way : directions) {
        Offsets offsets = facts.together().trial.asked;
        for (QPointF& offset : offsets) {
            offset += 2 * way * facts.trials().reach().manhattanLength();
        }
        if (Trial trial = facts.trials().run(offsets); isMissed(trial)) {
            return trial;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnostic> crossedAxes(const PairFacts& facts)
{
    const std::optional<Trial> missed = missedHit(facts);
    if (!missed) {
        return std::nullopt;
    }
    const QList<int> parts = facts.test().parts();
    for (const Link& link : facts.trials().links()) {
        // A player's test for a coin also follows the floor that the player stands on. With a third
        // thing in it, moving these two proves nothing.
        if (link.thingCount() == 2 && !facts.study.sitesOfOthers.contains(keyOf(link.seen)) &&
            parts.contains(link.seen.site) &&
            (link.seen.hasShapes() || holdsXAgainstY(link) ||
             facts.test().sites().comparesDistance(link.seen.site)) &&
            changesWhenBothMove(facts, link)) {
            return Diagnostic{
                Severity::Fault,
                phrase("Rule", "%1 and %2 pass through each other")
                    .with(facts.first(), facts.second()),
                phrase(
                    "Rule",
                    "When both move by the same step, the values in this line move apart. Look for an x in the place of a y, or for arguments in the wrong order."),
                facts.test().sites()[link.seen.site].place, missed->asked};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
