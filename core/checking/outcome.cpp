#include "core/checking/outcome.h"

#include "core/checking/functions/judging/placement.h"
#include "core/checking/tutor/truth_table.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Only then does the code have all that it needs to be exactly right.
bool isGivenBothShapesWhole(const Reading& reading)
{
    const auto givesSize = [&](int shape) {
        return std::ranges::any_of(reading.inputs, [&](const Slot& slot) {
            const QList sizes{Role::Width, Role::Height,   Role::Radius,
                              Role::Right, Role::Bottom,   Role::FarCorner,
                              Role::Sizes, Role::Diameter, Role::Size};
            return sizes.contains(slot.role) && (slot.isOfBothShapes() || slot.shape == shape);
        });
    };
    return givesSize(0) && givesSize(1);
}

bool usesOtherLibraries(const lifting::Program& program, const SourceOutline& outline)
{
    const QStringList standard{u"math"_s, u"random"_s, u"time"_s};
    return !outline.isPython() || std::ranges::any_of(program.imports, [&](const QString& name) {
        return !standard.contains(name);
    });
}

/// Whether the learner would meet this error too. The lab's own gaps give errors as well: a name
/// from another file, a library that is not here, an object that it could not make whole.
bool isLearnersError(const Report& run, const FoundTest* lifted, const lifting::Program& program,
                     const SourceOutline& outline)
{
    if (!run.reading) {
        return true;
    }
    const bool isJudged = lifted && lifted->verdict != TestVerdict::Undecided;
    if (isJudged && run.engineMessage().contains(u"to unpack")) {
        return false; // The lab has guessed how long the tuples are.
    }
    const bool takesAllAsArguments =
        !run.reading->routine.name.isEmpty() && run.reading->routine.className.isEmpty() &&
        std::ranges::none_of(run.reading->inputs,
                             [](const Slot& slot) { return slot.place == Slot::Place::Global; });
    if (run.engineMessage().startsWith(u"UnboundLocalError") && takesAllAsArguments) {
        return true;
    }
    if (run.line > 0 && !run.reading->routine.hasLine(run.line)) {
        return !isJudged && !usesOtherLibraries(program, outline) &&
               !run.stoppedBy(RunError::Kind::AsksForInput);
    }
    if (!usesOtherLibraries(program, outline)) {
        return !isJudged || takesAllAsArguments;
    }
    return !isJudged && takesAllAsArguments;
}

/// Whether the program does more with the function than print what it gives.
bool isPutToUse(const Routine& routine, const SourceOutline& outline)
{
    return std::ranges::any_of(visitsIn(outline.tree()), [&](const Visit& visit) {
        return visit.node.is(Node::Kind::Call) && visit.node[0].name() == routine.name &&
               !visit.parent.is(Node::Kind::Call);
    });
}

/// A right condition, in a function that returns something else. A caller might make up for that,
/// and a function with a name such as `check` may mean to answer the opposite.
bool losesItsAnswer(const Report& run, const Reading& reading, const FoundTest& lifted,
                    const SourceOutline& outline)
{
    if (reading.reply != Reply::Returns || isPutToUse(reading.routine, outline) || !lifted.judged) {
        return false;
    }
    const bool isMeantAsTest = namesAHit(reading.routine.name) ||
                               run.namedMistake() == Mistake::AlwaysYes ||
                               run.namedMistake() == Mistake::AlwaysNo;
    const lifting::TruthTable table(outline, reading);
    return isMeantAsTest && table.answer() &&
           table.bitsOf(lifted.judged->condition) == table.hits();
}

/// Whether the run says more than the test that was lifted from the same function.
bool isBelieved(const Report& run, const Reading& reading, const FoundTest* lifted,
                const lifting::Program& program, const SourceOutline& outline)
{
    const bool isRight = lifted && lifted->verdict == TestVerdict::Right;
    const bool isJudged = lifted && lifted->verdict != TestVerdict::Undecided;
    const bool isOtherPair = lifted && lifted->pair && lifted->pair != PairKind::Circles &&
                             lifted->pair != PairKind::Rectangles &&
                             (lifted->hasPointer || lifted->verdict == TestVerdict::Wrong);
    switch (run.finding) {
    case Finding::Right:
        return true;
    case Finding::Wrong:
        return (!isRight || run.namedMistake() == Mistake::Diameter ||
                losesItsAnswer(run, reading, *lifted, outline)) &&
               !isOtherPair && isGivenBothShapesWhole(reading);
    case Finding::NoAnswer:
        // In JavaScript "true or nothing" is a sound condition.
        return isGivenBothShapesWhole(reading) &&
               (!isJudged || !usesOtherLibraries(program, outline));
    default:
        return isLearnersError(run, lifted, program, outline);
    }
}

} // namespace

Report reportOn(const QList<FoundTest>& tests)
{
    if (tests.isEmpty()) {
        return {
            .message = phrase(
                "Check",
                "The lab found no collision test that it can read in this code. That does not mean that it is wrong.")};
    }
    const FoundTest& worst = *std::ranges::max_element(tests, {}, &FoundTest::verdict);
    const std::array findings{Finding::Undecided, Finding::Right, Finding::Undecided,
                              Finding::Wrong};
    Report report{findings.at(static_cast<std::size_t>(worst.verdict)), worst.message};
    report.line = worst.verdict == TestVerdict::Right ? 0 : worst.line;
    if (worst.mistake) {
        report.name(*worst.mistake);
    }
    report.tests = tests;
    return report;
}

bool failsOutsideTest(const Report& run, const lifting::Program& program,
                      const SourceOutline& outline)
{
    return run.finding == Finding::Crashes && run.reading && run.line > 0 &&
           !run.reading->routine.hasLine(run.line) &&
           (usesOtherLibraries(program, outline) || run.stoppedBy(RunError::Kind::AsksForInput));
}

Report withRunAsTest(Report run)
{
    if (!run.reading || (run.finding != Finding::Right && run.finding != Finding::Wrong)) {
        return run;
    }
    run.tests.append(
        {.line = run.reading->routine.line,
         .lastLine = run.reading->routine.body.lastLine(),
         .function = run.reading->routine.name,
         .title = run.reading->routine.title(),
         .pair = run.reading->kind,
         .verdict = run.finding == Finding::Right ? TestVerdict::Right : TestVerdict::Wrong,
         .message = run.message,
         .assumes = describe(*run.reading),
         .mistake = run.namedMistake(),
         .scene = run.counterexample
                      ? Example{{}, run.counterexample->a, run.counterexample->b}.scene()
                      : Scene()});
    return run;
}

Report reconciled(const Report& run, QList<FoundTest> tests, const lifting::Program& program,
                  const SourceOutline& outline)
{
    if (!run.reading || run.finding == Finding::Undecided) {
        return tests.isEmpty() ? run : reportOn(tests);
    }

    const auto isInRun = [&](const FoundTest& test) {
        return run.reading->routine.hasLine(test.line);
    };
    const FoundTest* lifted = nullptr;
    for (const FoundTest& test : std::as_const(tests)) {
        lifted = isInRun(test) && (!lifted || test.verdict > lifted->verdict) ? &test : lifted;
    }
    if (!isBelieved(run, *run.reading, lifted, program, outline)) {
        return reportOn(tests);
    }
    Report report = withRunAsTest(run);
    if (!report.tests.isEmpty() && lifted) {
        report.tests[0].line = lifted->line;
        report.tests[0].lastLine = lifted->lastLine;
        report.tests[0].comparisonCount = lifted->comparisonCount;
    }
    const QList<FoundTest> everyLifted = tests;
    tests.removeIf(isInRun);
    report.tests += tests;
    std::ranges::stable_sort(report.tests, {}, &FoundTest::line);
    const bool anotherIsWorse = std::ranges::any_of(
        tests, [](const FoundTest& test) { return test.verdict > TestVerdict::Right; });
    if (run.finding == Finding::Right && anotherIsWorse) {
        return reportOn(lifted && lifted->verdict == TestVerdict::Right ? everyLifted : tests);
    }
    return report;
}

} // namespace hitbox
