#include "core/checking/project_check.h"

#include "core/checking/game_check.h"
#include "core/engine/causes.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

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

/// Checks each Python module by itself, since each has its own names.
CheckedCode checkFunctions(const Project& project, const Wishes& wishes,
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

Report reportOnGame(const GameReport& game, const Project& project)
{
    const auto lineOf = [&project](const SourceLine& place) {
        return project.joinedLine(place).value_or(0);
    };
    Report report{.message = game.summary(), .game = game};
    for (const GamePair& pair : game.pairs) {
        report.tests.append({.line = lineOf(pair.place),
                             .lastLine = lineOf({pair.place.file, pair.lastLine}),
                             .title = pair.things.join(u", "_s),
                             .pair = pair.shapes,
                             .verdict = pair.verdict,
                             .message = pair.message,
                             .scene = pair.scene});
    }
    std::ranges::stable_sort(report.tests, {}, &FoundTest::line);
    const GameFinding first = game.findings.value(0, {.weight = GameFinding::Weight::Remark});
    if (game.error && game.isLearnersError) {
        report.finding = Finding::Crashes;
        report.error = game.error;
        report.line = lineOf({game.error->file, game.error->line});
        report.message =
            causeOf(*game.error, project.joined().section(u'\n', report.line - 1, report.line - 1),
                    project.dialect());
    } else if (game.isProvenRight()) {
        report.finding = Finding::Right;
    } else if (first.weight != GameFinding::Weight::Remark) {
        report.finding = game.fault() ? Finding::Wrong : Finding::Undecided;
        report.message = first.message();
        report.line = lineOf(first.place);
    }
    return report;
}

} // namespace

CheckedCode checkProject(const Project& project, const Wishes& wishes, const Intent& intent,
                         const std::optional<Reading>& reading, const std::atomic_bool& cancelled)
{
    if (!project.isGame() || !wishes.function.isEmpty() || reading) {
        return checkFunctions(project, wishes, reading, cancelled);
    }
    const GameReport game = checkGame(project, intent, wishes.picture, cancelled);
    if (game.error && game.error->kind == RunError::Kind::Syntax) {
        // Code that cannot be read is no game yet, and what pasting did to it can be repaired.
        for (const QString& source : project.namespaces()) {
            if (const auto refusal = Attempt(source, project.dialect(), cancelled).compile()) {
                return {nullptr, *refusal};
            }
        }
    }
    return {nullptr, reportOnGame(game, project)};
}

Grades gradesOf(const Report& report)
{
    Grades grades;
    if (report.finding == Finding::Unreadable || report.finding == Finding::Crashes) {
        grades.runs = false;
    } else if (report.game ? report.game->hasDrawn && !report.game->error
                           : report.reading && report.finding != Finding::Undecided) {
        grades.runs = true;
    }
    if (report.game) {
        const GameReport& game = *report.game;
        grades.testIsRight = game.forAllPairs(&GamePair::hitsWhenTouching);
        grades.testsEveryShape = game.forAllPairs(&GamePair::testsEveryMember);
        grades.reacts = game.forAllPairs(&GamePair::reacts);
        if (const GameFinding* fault = game.fault(); fault && fault->pair.isEmpty()) {
            (fault->rule == u"never-called" ? grades.reacts : grades.testIsRight) = false;
        }
        return grades;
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
