#include "core/checking/attempt.h"

#include "core/checking/answer_judge.h"
#include "core/checking/functions/judging/test_list.h"
#include "core/checking/functions/syntax/pair_hint.h"
#include "core/checking/functions/syntax/pasted.h"
#include "core/checking/functions/syntax/usage.h"
#include "core/checking/outcome.h"
#include "core/checking/tutor/tracing.h"
#include "core/engine/causes.h"
#include "core/projects/tokens.h"

#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr Work workForProbes = 2 * workPerSecond;
constexpr qsizetype scenesForQuickLook = 100;
constexpr qsizetype fewestScenesForPass = 100;

/// A method may itself be one of them.
bool takesTwoShapes(const Routine& routine)
{
    return std::ranges::count(routine.parameters, false, &Parameter::optional) <= 2 &&
           routine.parameters.size() >= (routine.self.isEmpty() ? 2 : 1);
}

Report unclear(const std::optional<Reading>& guess)
{
    return {.message = phrase(
                "Check",
                "It is not clear which function is the collision test, or what its values mean."),
            .reading = guess};
}

} // namespace

Attempt::Attempt(const QString& source, Dialect dialect, const std::atomic_bool& cancelled,
                 const Project& around)
    : m_code(source, dialect, cancelled, around)
{
}

Report Attempt::check(const Wishes& wishes)
{
    if (outline().source().trimmed().isEmpty() && wishes.function.isEmpty()) {
        return {Finding::Undecided, phrase("Check", "There is no code here yet.")};
    }
    const std::optional<Report> refusal = compile();
    const lifting::Program program = lifting::liftProgram(outline().tree(), outline().dialect());
    const bool isModule = !outline().isPython() && !program.imports.isEmpty();
    if (refusal && !isModule) {
        return *refusal;
    }
    // The engine cannot load a module, and would never get past a game's loop.
    const bool cannotLoad = isModule || program.loopsAtTopLevel;
    const bool isInstructed = !wishes.function.isEmpty() || wishes.form || wishes.kind;
    std::optional<Report> run;
    if (isInstructed && !cannotLoad) {
        run = runLikeliestRoutine(wishes);
        if (!failsOutsideTest(*run, program, outline())) {
            return withRunAsTest(*run);
        }
    }
    // The lifted tests are judged while the engine runs the code.
    const QFuture<QList<FoundTest>> judged = QtConcurrent::run([program, wanted = wishes.function] {
        QList<FoundTest> tests = testsIn(program);
        tests.removeIf([&](const FoundTest& test) {
            return !wanted.isEmpty() && test.function != wanted.section(u'.', -1);
        });
        return tests;
    });
    if (run || isModule || (cannotLoad && !judged.result().isEmpty())) {
        return reportOn(judged.result());
    }
    run = runLikeliestRoutine(wishes);
    return reconciled(*run, judged.result(), program, outline());
}

Report Attempt::runLikeliestRoutine(const Wishes& wishes)
{
    const QList<Routine> routines = candidateRoutines(outline(), wishes);
    if (routines.isEmpty()) {
        return wishes.function.isEmpty()
                   ? unclear({})
                   : Report{Finding::Crashes, phrase("Check", "There is no function called %1.")
                                                  .with(oneLine(wishes.function, 40))};
    }
    if (!wishes.function.isEmpty() && wishes.passesTwoShapes() &&
        !takesTwoShapes(routines.first())) {
        return {.finding = Finding::Crashes,
                .message = phrase("Check", "%1 must take two values, one for each shape.")
                               .with(oneLine(wishes.function, 40)),
                .line = routines.first().line};
    }
    Report report = checkRoutine(routines.first(), wishes);
    if (wishes.kind || !report.reading || report.finding == Finding::Right) {
        return report;
    }
    const PairHint hint = pairHintOf(outline(), *report.reading);
    const bool otherPair =
        hint == PairHint::OtherPair || (hint == PairHint::None && report.answersAsPointTest);
    if (!otherPair) {
        return report;
    }
    return reportOn({});
}

Report Attempt::checkRoutine(const Routine& routine, const Wishes& wishes)
{
    const QList<Reading> readings = readingsOf(outline(), routine, wishes);
    if (!readings.first().isComplete()) {
        return unclear(readings.first());
    }
    // Right under any reading that the names allow is right. Only a firm one can show a fault.
    Report first = checkUnder(readings.first());
    for (qsizetype index = 1; index < readings.size() && first.finding != Finding::Right &&
                              !first.stoppedBy(RunError::Kind::NeverEnds);
         ++index) {
        if (!mayBeRightUnder(readings[index])) {
            continue;
        }
        if (Report other = checkUnder(readings[index]); other.finding == Finding::Right) {
            return other;
        }
    }
    if (readings.size() > 1 && first.finding != Finding::Right) {
        m_code.setReading(readings.first());
    }
    const bool anyReadingWouldFail = first.finding == Finding::Crashes &&
                                     first.engineMessage().contains(u"is not defined") &&
                                     !routine.parameters.isEmpty();
    return readings.first().tentative && first.finding != Finding::Right && !anyReadingWouldFail
               ? unclear(readings.first())
               : first;
}

Report Attempt::check(const Reading& reading)
{
    if (const auto report = compile()) {
        return *report;
    }
    return reading.isComplete() ? checkUnder(reading) : unclear(reading);
}

Report Attempt::checkAgain(Reading reading)
{
    if (const auto report = compile()) {
        return *report;
    }
    const auto same =
        std::ranges::find(outline().routines(), reading.routine.title(), &Routine::title);
    if (same == outline().routines().end()) {
        return unclear({});
    }
    reading.routine = *same;
    return checkUnder(reading);
}

Trace Attempt::trace(const Probe& probe)
{
    const Routine& routine = m_code.reading().routine;
    return traceOfCall(routine, nodesToNote(outline(), routine), m_code.notesOn({probe}));
}

std::optional<Report> Attempt::compile()
{
    const std::optional<RunError> error = m_code.compile();
    // JavaScript takes code between Markdown's fences for one long text.
    if (!error && !outline().source().trimmed().startsWith(u"```")) {
        return std::nullopt;
    }
    Report report = failure(error.value_or(RunError{RunError::Kind::Syntax}));
    if (report.finding == Finding::Undecided) {
        return report;
    }
    report.finding = Finding::Unreadable;
    if (const auto damage = pasteDamageIn(outline().source(), outline().dialect())) {
        report.message = damage->cause;
        report.line = damage->line;
        report.repaired = damage->repaired;
    }
    return report;
}

Report Attempt::failure(const RunError& error) const
{
    if (error.isLabsOwn()) {
        return {Finding::Undecided, causeOf(error, {}, outline().dialect())};
    }
    const int line = error.line;
    const QStringList lines =
        outline().source().trimmed().isEmpty() ? QStringList() : outline().source().split(u'\n');
    // An engine may blame the end of the file, which is past its last line.
    const int last = lastLineOfCode(outline().source(), outline().dialect());
    const bool isInOtherModule = !error.file.isEmpty() && !error.file.startsWith(u'<');
    const int marked =
        !isInOtherModule && lines.value(line - 1).trimmed().isEmpty() ? std::min(line, last) : line;
    const Finding finding =
        error.kind == RunError::Kind::Syntax ? Finding::Unreadable : Finding::Crashes;
    return {finding, causeOf(error, lines.value(marked - 1), outline().dialect()), error,
            std::max(0, marked)};
}

/// A quick look at a few scenes, which is enough to drop most readings.
bool Attempt::mayBeRightUnder(const Reading& reading)
{
    m_code.setReading(reading);
    const QList<Probe> probes = probesFor(reading).first(scenesForQuickLook);
    const Replies replies = ask(probes, workForQuickLook);
    for (qsizetype index = 0; index < replies.each.size(); ++index) {
        const std::optional<bool> yes = replies.each[index].yes;
        if (!yes || probes[index].refutes(*yes)) {
            return false;
        }
    }
    return !replies.error;
}

Report Attempt::checkUnder(const Reading& reading)
{
    Reading oriented = reading;
    oriented.yPointsUp = namesPointYUp(outline(), reading);
    m_code.setReading(oriented);
    const QList<Probe> probes = probesFor(reading);
    const Replies replies = ask(probes, workForProbes);
    Report report;
    if (replies.error || replies.each.isEmpty()) {
        report = failure(replies.error.value_or(RunError()));
        if (!replies.each.isEmpty() && replies.each.size() < probes.size()) {
            report.counterexample = probes[replies.each.size()];
        }
    } else {
        report = judgeAnswers(m_code, probes, replies);
    }
    if (report.finding == Finding::Right && replies.each.size() < fewestScenesForPass) {
        report = {Finding::Undecided,
                  phrase("Check", "The code is too slow to be tried in enough scenes.")};
    }

    report.reading = oriented;
    report.scenesTried = replies.each.size();
    return report;
}

} // namespace hitbox
