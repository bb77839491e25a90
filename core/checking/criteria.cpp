#include "core/checking/criteria.h"

#include "core/checking/project_check.h"
#include "core/checking/rules/rule.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using PairFact = std::optional<bool> GamePair::*;

/// The game with only the pairs that the assignment is about.
GameReport assignedPartOf(GameReport game)
{
    game.pairs.removeIf([](const GamePair& pair) { return !pair.isAssigned; });
    game.findings.removeIf([&game](const GameFinding& finding) {
        return finding.weight != GameFinding::Weight::Fault ||
               (!finding.pair.isEmpty() &&
                std::ranges::count(game.pairs, finding.pair, &GamePair::key) == 0);
    });
    return game;
}

Grade failedBy(const GameFinding& finding)
{
    return {false, finding.name, finding.symptom, finding.reason, finding.place};
}

/// Of a fact about each pair. `aspect` says which rules speak of it.
Grade gradeOfPairs(const GameReport& game, PairFact fact, games::Aspect aspect)
{
    const std::optional<bool> holds = game.forAllPairs(fact);
    for (const GameFinding& finding : game.findings) {
        const auto rule = std::ranges::find_if(games::pairRules(), [&](const auto& each) {
            return finding.rule == QLatin1String(each.id) && each.aspect == aspect;
        });
        // A fault of the game as a whole, such as a test that is never called, keeps hits from
        // coming.
        const bool blocksHits =
            finding.pair.isEmpty() && aspect == games::Aspect::Place && holds != true;
        if (blocksHits || (holds == false && rule != games::pairRules().end())) {
            return failedBy(finding);
        }
    }
    return {holds == true ? holds : std::nullopt};
}

Grade gradeOfStopping(const GameReport& game)
{
    if (std::ranges::count(game.pairs, std::optional(true), &GamePair::stops) > 0) {
        return {true}; // A coin need not stop it.
    }
    // A test that the lab did not reach may be the one that stops it.
    if (game.forAllPairs(&GamePair::stops) != false || !game.unreached.isEmpty() ||
        std::ranges::count(game.pairs, std::optional<bool>(), &GamePair::stops) > 0) {
        return {};
    }
    const GamePair& pair = game.pairs.first();
    return {false, phrase("Criteria", "The game does not stop"),
            phrase("Criteria", "The game goes on after a hit"),
            phrase("Criteria", "The lab put %1 on %2, and everything kept moving.")
                .with(pair.things[0], pair.things[1]),
            pair.place};
}

} // namespace

const CriterionWords& wordsOf(Criterion criterion)
{
    static const std::array<CriterionWords, allCriteria.size()> all{{
        {u"runs"_s, phrase("Criteria", "Starts"),
         phrase("Criteria", "The game starts without an error."),
         phrase("Criteria", "Mend this line first, and run the game again.")},
        {u"playerInMiddle"_s, phrase("Criteria", "Player in the middle"),
         phrase("Criteria", "The player begins in the middle."),
         phrase("Criteria",
                "Start the player at half the width and half the height of the screen.")},
        {u"twoThingsMove"_s, phrase("Criteria", "Two things move"),
         phrase("Criteria", "At least two things move."),
         phrase("Criteria", "Give each a speed, and add that to its x and y in every frame.")},
        {u"hitsWhenTouching"_s, phrase("Criteria", "Hits when they touch"),
         phrase("Criteria", "A hit comes when they touch, and only then."),
         phrase(
             "Criteria",
             "Open your game in Check code, pause it, and drag the two together while you watch your test.")},
        {u"everyShape"_s, phrase("Criteria", "Every one counts"),
         phrase("Criteria", "Every ball or block is tested."),
         phrase("Criteria", "Make the test inside the loop, so that each one gets its turn.")},
        {u"reacts"_s, phrase("Criteria", "Game reacts"),
         phrase("Criteria", "Something happens on a hit."),
         phrase("Criteria", "Use the answer of your test in an if.")},
        {u"stops"_s, phrase("Criteria", "Game stops"),
         phrase("Criteria", "The game stops on a hit."),
         phrase(
             "Criteria",
             "On a hit, stop the game: with noLoop() in p5.js, or with a variable that your update looks at first.")},
    }};
    return all.at(static_cast<std::size_t>(criterion));
}

Grade gradeOf(const Report& report, const Project& project, Criterion criterion)
{
    const GameReport game = assignedPartOf(report.game.value_or(GameReport()));
    switch (criterion) {
    case Criterion::Runs:
        if (const auto runs = gradesOf(report).runs; runs != false) {
            return {report.game ? runs : std::nullopt};
        }
        return {false, headlineOf(report.finding), headlineOf(report.finding), report.message,
                project.lineAt(report.line)};
    case Criterion::PlayerInMiddle:
        if (game.playerInMiddle != false) {
            return {game.playerInMiddle};
        }
        return {false, phrase("Criteria", "The player starts elsewhere"),
                phrase("Criteria", "The player does not start in the middle")};
    case Criterion::TwoThingsMove:
        return {game.twoThingsMove};
    case Criterion::HitsWhenTouching:
        return gradeOfPairs(game, &GamePair::hitsWhenTouching, games::Aspect::Place);
    case Criterion::EveryShape:
        return gradeOfPairs(game, &GamePair::testsEveryMember, games::Aspect::EveryMember);
    case Criterion::Reacts:
        return gradeOfPairs(game, &GamePair::reacts, games::Aspect::Answer);
    case Criterion::Stops:
        break;
    }
    return gradeOfStopping(game);
}

} // namespace hitbox
