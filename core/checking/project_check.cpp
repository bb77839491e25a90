#include "core/checking/project_check.h"

#include "core/checking/playing/game_judge.h"
#include "core/checking/source/parser.h"
#include "core/engine/causes.h"

namespace hitbox {
namespace {

GameReport play(const Project& project, const Report& report, const std::atomic_bool& cancelled)
{
    if (!isPlayable(project)) {
        return {.summary = phrase("Game", "The lab plays only games in p5.js and Pyxel.")};
    }
    Engine parser(project.dialect(), cancelled);
    QList<Node> trees;
    for (const SourceFile& script : project.scripts()) {
        trees.append(syntaxTree(parser, script.text));
    }
    return judgeGame(std::make_shared<const WiredGame>(wired(project, trees, report.tests)),
                     cancelled);
}

/// How much a report has to tell the learner. Of a project's modules, the one with most speaks.
int weightOf(const Report& report)
{
    constexpr std::array order{Finding::Undecided, Finding::Right,   Finding::Wrong,
                               Finding::NoAnswer,  Finding::Crashes, Finding::Unreadable};
    const bool isInDoubt =
        report.finding == Finding::Undecided &&
        std::ranges::count(report.tests, TestVerdict::Differs, &FoundTest::verdict) > 0;
    return isInDoubt
               ? 3
               : 2 * static_cast<int>(std::ranges::find(order, report.finding) - order.begin());
}

} // namespace

CheckedCode checkCode(const Project& project, const Wishes& wishes,
                      const std::optional<Reading>& reading, const std::atomic_bool& cancelled)
{
    const auto lacksFunction = [&wishes](const Attempt& attempt) {
        return !wishes.function.isEmpty() && candidateRoutines(attempt.outline(), wishes).isEmpty();
    };
    CheckedCode best;
    QList<FoundTest> tests;
    for (const QString& source : project.namespaces()) {
        auto attempt = std::make_unique<Attempt>(source, project.dialect(), cancelled, project);
        const bool isRead = reading && attempt->hasLine(reading->routine.line);
        const Report report = isRead ? attempt->check(*reading) : attempt->check(wishes);
        if (isRead) {
            return {std::move(attempt), report};
        }
        tests += report.tests;
        if (!best.attempt || lacksFunction(*best.attempt) ||
            (!lacksFunction(*attempt) && weightOf(report) >= weightOf(best.report))) {
            best = {std::move(attempt), report};
        }
    }
    best.report.tests = tests;
    return best;
}

Report withGamePlayed(Report report, const Project& project, const std::atomic_bool& cancelled)
{
    if (report.finding == Finding::Unreadable || !project.isGame()) {
        return report;
    }
    const GameReport game = play(project, report, cancelled);
    if (game.error) {
        const QString line =
            project.joined().section(u'\n', game.error->line - 1, game.error->line - 1);
        report = {.finding = Finding::Crashes,
                  .message = causeOf(*game.error, line, project.dialect()),
                  .error = game.error,
                  .line = game.error->line,
                  .tests = report.tests};
    }
    report.game = game;
    const GameFinding* fault = gameFaultOf(report);
    if (fault && (report.finding == Finding::Right || report.finding == Finding::Undecided)) {
        report.finding = Finding::Wrong;
        report.message = fault->message;
        report.line = fault->line;
        report.touching.reset();
    } else if (report.finding == Finding::Right && !game.wasPlayedUpToHit) {
        report.finding = Finding::Undecided;
        report.message = unplayedGame();
        report.touching.reset();
    }
    return report;
}

Text unplayedGame()
{
    return phrase("Game", "The test looks right by itself, but the lab did not see the game get "
                          "as far as a hit. So it cannot tell whether the game works.");
}

TestVerdict verdictInGame(const FoundTest& test, const Report& report)
{
    const bool isUnproven = report.game && !report.game->wasPlayedUpToHit;
    return test.verdict == TestVerdict::Right && isUnproven ? TestVerdict::Undecided : test.verdict;
}

const GameFinding* gameFaultOf(const Report& report)
{
    const bool hasFault =
        report.game && !report.game->findings.isEmpty() && report.game->findings.first().isFault();
    return hasFault ? &report.game->findings.first() : nullptr;
}

Grades gradesOf(const Report& report)
{
    const GameReport game = report.game.value_or(GameReport());
    Grades grades{game.runs, std::nullopt, game.testsEveryShape, game.reacts};
    if (report.finding == Finding::Unreadable || report.finding == Finding::Crashes) {
        grades.runs = false;
    } else if (!report.game && report.reading && report.finding != Finding::Undecided) {
        grades.runs = true;
    }
    const TestVerdict worst = report.tests.isEmpty()
                                  ? TestVerdict::Undecided
                                  : std::ranges::max(report.tests, {}, &FoundTest::verdict).verdict;
    if (worst == TestVerdict::Wrong || report.finding == Finding::NoAnswer) {
        grades.testIsRight = false;
    } else if (worst == TestVerdict::Right) {
        grades.testIsRight = true;
    }
    return grades;
}

} // namespace hitbox
