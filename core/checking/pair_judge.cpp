#include "core/checking/pair_judge.h"

#include "core/checking/games/pair_scene.h"

namespace hitbox::games {
namespace {

using Weight = GameFinding::Weight;

/// A hit in which both can be seen. Failing any, they lie on each other.
Offsets plainestHit(const PairFacts& facts)
{
    const QPointF partly = facts.trials().together() + 0.4 * facts.trials().reach();
    const auto best =
        std::ranges::min_element(facts.test().samples(), {}, [&](const PairTest::Sample& sample) {
            return std::pair(!facts.test().saysHit(sample.trial),
                             (sample.trial.offset() - partly).manhattanLength());
        });
    return best->trial.asked;
}

/// What a rule says counts only as far as the experiment behind it can be trusted.
std::optional<Diagnostic> trusted(std::optional<Diagnostic> diagnostic, const PairFacts& facts)
{
    if (diagnostic && diagnostic->shownAt && !diagnostic->otherThings &&
        !facts.trials().isDrawnAsPlaced(*diagnostic->shownAt)) {
        return Diagnostic{
            .symptom =
                phrase("Rule", "A test relates %1 and %2").with(facts.first(), facts.second()),
            .reason =
                phrase("Rule",
                       "One of them follows the other, so the lab cannot try them in every place."),
            .kind = "follows"};
    }
    // A fixed draw is only likely to be what the numbers in the test stand for.
    if (diagnostic && facts.trials().thing(0).isFixed()) {
        diagnostic->severity = std::min(diagnostic->severity, Severity::Doubt);
    }
    return diagnostic;
}

std::optional<bool> gradeOf(Weight weight)
{
    return weight == Weight::Remark || weight == Weight::Fault
               ? std::optional(weight == Weight::Remark)
               : std::nullopt;
}

TestVerdict verdictOf(Weight weight)
{
    constexpr std::array verdicts{TestVerdict::Right, TestVerdict::Differs, TestVerdict::Undecided,
                                  TestVerdict::Undecided, TestVerdict::Wrong};
    return verdicts.at(static_cast<std::size_t>(weight));
}

} // namespace

JudgedPair judgedPair(const PairFacts& facts, const Intent& intent)
{
    const PausedGame& game = facts.game();
    const ThingPair own{facts.trials().indexOf(0), facts.trials().indexOf(1)};
    const auto evidenceAt = [&game](ThingPair things, const Offsets& offsets) {
        return GameEvidence{game.moment().history,
                            {game.things()[things.first].name, game.things()[things.second].name},
                            {offsets.value(things.first), offsets.value(things.second)}};
    };
    const QList<int> parts = facts.test().parts();
    JudgedPair judged{.shownAt = plainestHit(facts)};
    GamePair& pair = judged.pair;
    pair.things = {facts.trials().thing(0).kind, facts.trials().thing(1).kind};
    pair.place = facts.test().site().place;
    pair.lastLine = std::max(pair.place.line, game.sites()[parts.value(parts.size() - 1)].lastLine);
    pair.message =
        phrase("Game", "%1 and %2 hit when their pictures overlap, and not when they are apart.")
            .with(pair.things[0], pair.things[1]);
    pair.evidence = evidenceAt(own, judged.shownAt);

    QMap<Aspect, Weight> weights;
    Weight worst = Weight::Remark;
    for (const Rule<PairFacts>& rule : pairRules()) {
        const bool isSettled =
            std::max(weights[Aspect::Place], weights[rule.aspect]) >= Weight::Question;
        const auto diagnostic = isSettled ? std::nullopt : trusted(rule.check(facts), facts);
        if (!diagnostic) {
            continue;
        }
        GameFinding finding =
            findingOf(rule, *diagnostic, intent.test || intent.colliding.contains(pair.key()));
        if (finding.weight != Weight::Fault && intent.meant.contains(pair.key())) {
            continue;
        }
        const Offsets offsets = diagnostic->shownAt.value_or(plainestHit(facts));
        finding.place = diagnostic->place.value_or(pair.place);
        finding.pair = pair.key();
        finding.evidence = evidenceAt(diagnostic->otherThings.value_or(own), offsets);
        weights[rule.aspect] = std::max(weights[rule.aspect], finding.weight);
        if (finding.weight == Weight::Remark) {
            judged.findings.append(finding);
        } else if (finding.weight > worst) {
            worst = finding.weight;
            judged.findings.removeIf(
                [](const GameFinding& each) { return each.weight != Weight::Remark; });
            judged.findings.prepend(finding);
            judged.shownAt = offsets;
            pair.message = finding.message();
            pair.evidence = finding.evidence;
        }
    }
    pair.verdict = verdictOf(worst);
    pair.hitsWhenTouching = gradeOf(weights[Aspect::Place]);
    if (weights[Aspect::Place] < Weight::Question && facts.test().clearestHit()) {
        pair.testsEveryMember = gradeOf(weights[Aspect::EveryMember]);
        pair.reacts = gradeOf(weights[Aspect::Answer]);
    }
    pair.scene =
        hitboxSceneOf(viewOf(facts.study, judged.shownAt, facts.project), game.frame().size);
    if (pair.scene.count() == 2) {
        pair.shapes = pairAt(pair.scene, ordered(pair.scene, 0, 1)).kind();
    }
    return judged;
}

} // namespace hitbox::games
