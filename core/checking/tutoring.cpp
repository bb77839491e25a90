#include "core/checking/tutoring.h"

#include "core/checking/functions/judging/test_words.h"
#include "core/checking/tutor/checklist.h"
#include "core/checking/tutor/repair_search.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qsizetype longestQuote = 90;

bool isAboutEdges(Mistake mistake)
{
    using enum Mistake;
    return QList{AndOrSwapped, ConditionMissing, SignReversed,  XWithY,
                 WrongShape,   WrongEdge,        JoinedWrongly, PlaceMatters}
        .contains(mistake);
}

Text changeText(const Repair::Change& change, int line)
{
    const QString from = oneLine(change.from.simplified(), longestQuote);
    const QString to = oneLine(change.edit.text.simplified(), 2 * longestQuote);
    if (!change.lineAfter.isEmpty()) {
        return phrase("Tutor", "Line %1 becomes: %2")
            .with(line, oneLine(change.lineAfter, 6 * longestQuote));
    }
    if (change.addsLine()) {
        return phrase("Tutor", "Before line %1, add: %2").with(line, to);
    }
    static const QRegularExpression branch(uR"(^(if|elif|else)\b)"_s);
    if (to.isEmpty() && from.contains(branch)) {
        return (change.makesElifAnIf()
                    ? phrase(
                          "Tutor",
                          "Leave out the branch on line %1, and make the “elif” after it an “if”.")
                    : phrase("Tutor", "Leave out the branch on line %1."))
            .with(line);
    }
    return to.isEmpty() ? phrase("Tutor", "On line %1, leave out: %2").with(line, from)
                        : phrase("Tutor", "On line %1, change “%2” to “%3”.").with(line, from, to);
}

Text quoted(const QStringList& pieces)
{
    QStringList quotes;
    for (const QString& piece : pieces) {
        const auto holdsIt = [&](const QString& other) {
            return other != piece && other.contains(piece);
        };
        if (std::ranges::none_of(pieces, holdsIt)) {
            quotes.append(phrase("Tutor", "“%1”").with(oneLine(piece, longestQuote)).toString());
        }
    }
    quotes.removeDuplicates();
    return symbols("%1", quotes.join(u", "_s));
}

/// What to look at, without saying what it becomes. What only gets an addition is not at fault.
Text piecesHint(const Repair& repair)
{
    QStringList faulty;
    QStringList incomplete;
    for (const Repair::Change& change : repair.changes) {
        if (!change.addsLine() && !change.joinsBranches()) {
            (change.addsComparison() ? incomplete : faulty).append(change.piece);
        }
    }
    Text hint;
    if (!faulty.isEmpty()) {
        hint = phrase("Tutor", "Look closely at %1.").with(quoted(faulty));
    }
    if (!incomplete.isEmpty()) {
        hint = lifting::followedBy(
            hint, phrase("Tutor", "More has to be asked beside %1.").with(quoted(incomplete)));
    }
    if (std::ranges::any_of(repair.changes, &Repair::Change::addsLine)) {
        hint = lifting::followedBy(hint,
                                   phrase("Tutor", "Not all of the four questions are asked yet."));
    }
    if (std::ranges::any_of(repair.changes, &Repair::Change::joinsBranches)) {
        hint = lifting::followedBy(
            hint,
            phrase(
                "Tutor",
                "Two branches each give the answer on their own, which acts as “or”. Both conditions have to hold."));
    }
    return hint;
}

Text changesHint(const Repair& repair, const std::function<int(int)>& lineNumber)
{
    QList<Text> lines;
    QString lastLineAfter;
    for (const Repair::Change& change : repair.changes) {
        if (std::exchange(lastLineAfter, change.lineAfter) != change.lineAfter ||
            change.lineAfter.isEmpty()) {
            lines.append(changeText(change, lineNumber(change.line)));
        }
        if (change.joinsBranches()) {
            lines.append(
                phrase("Tutor", "The “elif” after it, and the answer between the two, then go."));
        }
    }
    if (repair.leftoverCount > 0) {
        lines.append(
            phrase("Tutor", "After that, your test is right, but asks more than it needs to."));
    }
    Text hint = lines.takeFirst();
    for (const Text& line : std::as_const(lines)) {
        hint = symbols("%1\n%2", hint, line);
    }
    return hint;
}

QList<Hint> hintsTowards(const Repair& repair, const std::function<int(int)>& lineNumber)
{
    QStringList lines;
    for (const Repair::Change& change : repair.changes) {
        lines.append(QString::number(lineNumber(change.line)));
        if (change.joinsBranches()) {
            lines.append(QString::number(lineNumber(change.lastLine())));
        }
    }
    lines.removeDuplicates();
    Text where = lines.size() == 1 ? phrase("Tutor", "Small changes at line %1 are enough.")
                                   : phrase("Tutor", "Small changes at lines %1 are enough.");
    if (repair.changes.size() == 1 && lines.size() == 1) {
        where = phrase("Tutor", "A small change at line %1 is enough.");
    }
    const int line = repair.changes.first().line;
    return {{where.with(lines.join(u", "_s)), line},
            {piecesHint(repair), line, repair.edits()},
            {changesHint(repair, lineNumber), line, repair.edits()}};
}

} // namespace

Tutoring tutoringFor(const SourceOutline& outline, const Report& report, const FoundTest* test,
                     const Wishes& wishes, const std::atomic_bool& cancelled)
{
    const bool isLifted = test && test->judged && test->sizesAreKnown;
    const bool isRun = !test && report.reading && report.reading->isComplete() &&
                       report.finding >= Finding::NoAnswer;
    if (!isLifted && !isRun) {
        return {};
    }
    const lifting::TruthTable table = isLifted ? lifting::TruthTable(outline, *test)
                                               : lifting::TruthTable(outline, *report.reading);
    Tutoring tutoring{isLifted || report.finding != Finding::Wrong ? lifting::checklistOf(table)
                                                                   : report.checklist};
    if (isLifted ? test->verdict == TestVerdict::Right : report.finding == Finding::Right) {
        // Another sound way to test, such as by the centres, has none of the usual steps.
        const auto isThere = [](const Checklist::Item& item) {
            return item.state == Checklist::Item::State::There;
        };
        tutoring.checklist.items.resize(std::ranges::all_of(tutoring.checklist.items, isThere)
                                            ? tutoring.checklist.items.size()
                                            : 0);
        return tutoring;
    }
    const auto confirms = [&](const QString& source) {
        Attempt attempt(source, outline.dialect(), cancelled);
        if (isRun) {
            return attempt.checkAgain(*report.reading).finding == Finding::Right;
        }
        const QList<FoundTest> tests = attempt.check(wishes).tests;
        return std::ranges::any_of(tests, [&](const FoundTest& each) {
            return each.line == test->line && each.verdict == TestVerdict::Right &&
                   each.pair == test->pair;
        });
    };
    tutoring.repair = lifting::smallRepairOf(table, confirms);
    if (tutoring.repair) {
        tutoring.checklist = lifting::markedBy(*tutoring.repair, tutoring.checklist);
    } else {
        tutoring.freshStart = lifting::freshStartOf(table, confirms);
    }
    return tutoring;
}

const FoundTest* decidingTestOf(const Report& report)
{
    return report.reading || report.tests.isEmpty()
               ? nullptr
               : &*std::ranges::max_element(report.tests, {}, &FoundTest::verdict);
}

QList<Hint> hintsFrom(const Tutoring& tutoring, std::optional<Mistake> mistake,
                      const std::function<int(int)>& lineNumber)
{
    if (tutoring.repair) {
        return hintsTowards(*tutoring.repair, lineNumber);
    }
    const Checklist& list = tutoring.checklist;
    // What is said of their own comparisons is worth more than a rule that may not fit them.
    const bool needsRule = mistake && (list.conclusion.isEmpty() || !isAboutEdges(*mistake));
    QList<Hint> hints{
        {needsRule ? entryOf(*mistake).hint : Text()},
        {list.conclusion, list.line},
        {tutoring.freshStart ? list.aim : Text()}}; // Only if the engine has confirmed it.
    hints.removeIf([](const Hint& hint) { return hint.words.isEmpty(); });
    return hints;
}

} // namespace hitbox
