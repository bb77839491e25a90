#include "core/checking/game_repair.h"

#include "core/checking/game_check.h"
#include "core/checking/games/experiments/pair_study.h"
#include "core/checking/tutor/typos.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr Work workToSearch = 6 * workPerSecond;
constexpr int mostFullChecks = 3;

/// By rule, the likeliest first.
QList<Typo> typosBehind(const QString& rule)
{
    using enum Typo;
    static const QHash<QString, QList<Typo>> slips{
        {u"crossed-axes"_s, {XForY, SwappedArguments, WrongOwner}},
        {u"never-hits"_s, {ReversedSign, WrongJoin, MissingSize, XForY, WrongOwner}},
        {u"hits-far-apart"_s, {WrongJoin, ReversedSign, MissingAbs, XForY, WrongOwner}},
        {u"acts-when-apart"_s, {ReversedSign}},
        {u"one-side-off"_s, {WidthForHeight, MissingSize}},
        {u"twice-the-size"_s, {Doubled}},
        {u"never-called"_s, {MissingCall}}};
    return slips.value(rule);
}

/// On the line of the finding, and then on the rest of the test and on what leads up to it.
QList<QList<Edit>> editsToTry(const Project& project, const GameFinding& finding,
                              const GamePair& pair)
{
    constexpr int linesBefore = 3;
    QList<SourceLine> lines{finding.place};
    for (int line = pair.lastLine; line >= std::max(1, pair.place.line - linesBefore); --line) {
        if (line != finding.place.line) {
            lines.append({pair.place.file, line});
        }
    }
    const QString source = project.joined();
    QList<QList<Edit>> all;
    for (const Typo typo : typosBehind(finding.rule)) {
        for (const SourceLine& line : std::as_const(lines)) {
            const int number = project.joinedLine(line).value_or(1);
            const qsizetype start =
                number > 1 ? source.section(u'\n', 0, number - 2).size() + 1 : 0;
            const qsizetype length = source.section(u'\n', number - 1, number - 1).size();
            all +=
                editsFor(typo, source, start, start + length, project.dialect() == Dialect::Python);
        }
    }
    return all;
}

/// A quick look at one moment: they hit when they are together, and only then.
bool reactsRightly(games::GameRun& run, const GameEvidence& evidence, const SourceLine& test)
{
    games::Moment moment;
    QList<games::Step> steps = evidence.steps;
    for (games::Step& step : steps) {
        step.blind = true;
        for (const games::Event& event : std::as_const(step.events)) {
            moment.mouse = event.kind == games::Event::Kind::Mouse ? event.position : moment.mouse;
        }
    }
    if (run.play(steps).frames.size() < steps.size()) {
        return false;
    }
    moment.snapshot = run.save();
    games::PausedGame game(run, moment);
    const qsizetype first = game.thingCalled(evidence.things.value(0));
    const qsizetype second = game.thingCalled(evidence.things.value(1));
    if (first < 0 || second < 0) {
        return false;
    }
    games::PairTrials trials(game, first, second, {1, 1});
    const games::PairTest tried(trials, test);
    return tried.saysHit(trials.runAt(trials.together())) &&
           std::ranges::none_of(tried.samples(), [&](const auto& sample) {
               return sample.isFar && tried.saysHit(sample.trial);
           });
}

/// Where the fault was a few pixels, only an exact hitbox shows that it is gone.
bool isMended(const GameReport& before, const GameReport& after)
{
    using Weight = GameFinding::Weight;
    const GameFinding& fault = before.findings.first();
    const bool mustBeExact = fault.rule == u"one-side-off" || fault.rule == u"twice-the-size";
    const auto weightOf = [](const GameReport& report, const QString& pair) {
        const auto found = std::ranges::find(report.findings, pair, &GameFinding::pair);
        return found == report.findings.end() ? Weight::Remark : found->weight;
    };
    const auto isNoWorse = [&](const GamePair& pair) {
        return std::ranges::count(after.pairs, pair.key(), &GamePair::key) > 0 &&
               weightOf(after, pair.key()) <= weightOf(before, pair.key());
    };
    const auto isNewFault = [&](const GameFinding& finding) {
        return finding.weight >= Weight::Question &&
               weightOf(before, finding.pair) < Weight::Question;
    };
    return weightOf(after, fault.pair) <= (mustBeExact ? Weight::Remark : Weight::Differs) &&
           after.pairs.size() >= before.pairs.size() + (fault.pair.isEmpty() ? 1 : 0) &&
           (!after.error || before.error) && std::ranges::all_of(before.pairs, isNoWorse) &&
           std::ranges::none_of(after.findings, isNewFault);
}

Repair repairOf(const QString& source, const QList<Edit>& edits)
{
    Repair repair{.source = edited(source, edits)};
    for (const Edit& edit : edits) {
        const auto line = static_cast<int>(source.first(edit.start).count(u'\n')) + 1;
        const QString from = source.sliced(edit.start, edit.end - edit.start);
        repair.changes.append(
            {edit, line, from, from, repair.source.section(u'\n', line - 1, line - 1).trimmed()});
    }
    return repair;
}

} // namespace

std::optional<Repair> repairOfGame(const Project& project, const Intent& intent,
                                   const GameReport& report, const std::atomic_bool& cancelled)
{
    const GameFinding finding = report.findings.value(0);
    if (finding.weight < GameFinding::Weight::Question) {
        return std::nullopt;
    }
    const GamePair pair = report.pairs.value(
        std::ranges::find(report.pairs, finding.pair, &GamePair::key) - report.pairs.begin());
    Work work = 0;
    int fullChecks = 0;
    for (const QList<Edit>& edits : editsToTry(project, finding, pair)) {
        const std::optional<Project> changed = project.edited(edits);
        if (!changed || work > workToSearch || fullChecks == mostFullChecks || cancelled) {
            break;
        }
        games::GameRun run(*changed, cancelled);
        const bool isPromising =
            finding.pair.isEmpty() || reactsRightly(run, finding.evidence, pair.place);
        work += run.work();
        fullChecks += isPromising ? 1 : 0;
        if (isPromising && isMended(report, checkGame(*changed, intent, false, cancelled))) {
            return repairOf(project.joined(), edits);
        }
    }
    return std::nullopt;
}

} // namespace hitbox
