// Some members of a list can be hit, and others cannot.
//
//     for rock in rocks:
//         if ship.colliderect(rock):
//             lives -= 1
//         break
//
// Testing only the next pipe of a flappy bird is sound, so a list that changes counts only if the
// player can go to each of its members.

#include "core/checking/rules/rules.h"

#include "core/checking/games/experiments/related_pairs.h"
#include "core/checking/games/pair_view.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

/// Whether the code looked at this member at all, in the function that has the test.
bool isPassedOverByCondition(const PairFacts& facts, const Trial& trial)
{
    const Site& test = facts.test().site();
    const auto guard = whatKeptOut(trial.frame, facts.test().sites(), test.place, facts.project);
    const auto isAboutIndex = [&](const Record& record) {
        return facts.test().sites()[record.site].text.contains(
            QRegularExpression(uR"(^\(?\w{1,5} *[<>=!]+ *\d\)?$)"_s));
    };
    return guard && !isAboutIndex(*guard);
}

std::optional<Diagnostic> faultWith(const PairFacts& facts, std::size_t side, qsizetype member)
{
    PausedGame& game = facts.game();
    const qsizetype other = facts.trials().indexOf(1 - side);
    const Thing& thing = game.things()[member];
    const bool canGoThere =
        facts.rangeOf(1 - side).width() > 1 && facts.rangeOf(1 - side).height() > 1;
    const bool isSteady = facts.play.isCountSteady(game.drawsOf(thing).value(0));
    const std::size_t mover =
        facts.trials().thing(1 - side).followsMouse() || !thing.handles[0] || !thing.handles[1] ? 0
                                                                                                : 1;
    PairTrials trials(game, other, member, {mover, mover});
    trials.countAsDecision(facts.test().hits().first().key);
    const QPointF hitAt = facts.test().clearestHit()->trial.offset() - facts.trials().together();
    const Trial trial = trials.runAt(trials.together() + (side == 1 ? hitAt : -hitAt));
    const auto hit = facts.study.hitIn(trial);
    const bool isPlaced = trials.silhouette(0).overlaps(trials.silhouette(1), trial.offset());
    const QString& tested = facts.study.name(side);
    const Text symptom = phrase("Rule", "%1 can be hit, but %2 cannot").with(tested, thing.name);
    Diagnostic found{
        Severity::Doubt,
        symptom,
        phrase(
            "Rule",
            "The test is made for %1, and not for %2. Check that it stands inside the loop, and that the loop does not stop early.")
            .with(tested, thing.name),
        {},
        trial.asked,
        ThingPair{other, member}};
    if (hit && facts.effectOf(trials, trial, *hit) == Effect::None) {
        found.severity = Severity::Fault;
        found.kind = "answer-lost";
        found.reason =
            phrase(
                "Rule",
                "The test says yes for %1, but the game goes on exactly as if it had said no. Does the next turn of the loop overwrite the answer?")
                .with(thing.name);
        found.place = facts.placeOfUse(trial);
        return found;
    }
    if (hit || !isPlaced) {
        return std::nullopt;
    }
    const QList<int> parts = facts.test().parts();
    const bool isCompared = std::ranges::any_of(trials.links(), [&](const Link& link) {
        return link.follows(1) && parts.contains(link.seen.site);
    });
    // A test that is made once for each member stands in a loop that runs to its end.
    const bool isMadeForAll = std::ranges::any_of(parts, [&](int site) {
        return facts.test().sites()[site].kind != Site::Kind::Decision &&
               std::ranges::count(trial.frame.trace, site, &Record::site) >=
                   membersLike(game, member).size();
    });
    if (isCompared || isMadeForAll || isPassedOverByCondition(facts, trial)) {
        found.reason = phrase(
            "Rule",
            "The lab put both in the same place, and only one gave a hit. It cannot tell whether that is meant.");
        return found;
    }
    found.severity = canGoThere || isSteady ? Severity::Fault : Severity::Doubt;
    found.place = facts.placeOfUse(facts.test().clearestHit()->trial);
    return found;
}

} // namespace

std::optional<Diagnostic> notForEvery(const PairFacts& facts)
{
    const PairTest::Sample* hit = facts.test().clearestHit();
    for (std::size_t side = 0; side < 2 && hit; ++side) {
        QList<qsizetype> members = membersLike(facts.game(), facts.trials().indexOf(side));
        members.removeAll(facts.trials().indexOf(0));
        members.removeAll(facts.trials().indexOf(1));
        members.removeIf([&](qsizetype member) {
            return !QRectF({}, facts.game().frame().size)
                        .intersects(facts.game().things()[member].box);
        });
        constexpr qsizetype atEachEnd = 2;
        members.remove(std::min(atEachEnd, members.size()),
                       std::max<qsizetype>(0, members.size() - 2 * atEachEnd));
        for (const qsizetype member : std::as_const(members)) {
            if (const auto found = faultWith(facts, side, member)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
