#include "core/checking/answer_judge.h"

#include "core/checking/functions/syntax/usage.h"
#include "core/checking/tutor/checklist.h"
#include "core/checking/tutor/tracing.h"

namespace hitbox {
namespace {

Text touchingText(Touching touching)
{
    switch (touching) {
    case Touching::Counts:
        return phrase("Check", "For your code, touching counts.");
    case Touching::DoesNotCount:
        return phrase("Check", "For your code, touching does not count.");
    case Touching::Mixed:
        break;
    }
    return phrase("Check",
                  "For your code, touching counts only sometimes. Check each < against <=.");
}

/// Whether the code says just what a right test of one shape's position against the other would.
bool answersAsPointTest(const QList<Probe>& probes, const Replies& replies)
{
    const auto fits = [&](Figure Probe::* point, Figure Probe::* shape) {
        for (qsizetype index = 0; index < replies.each.size(); ++index) {
            const Point at = position(probes[index].*point);
            const Relation how = std::visit([at](auto figure) { return relation(figure, at); },
                                            probes[index].*shape);
            if (how != Relation::Touching && replies.each[index].yes != (how != Relation::Apart)) {
                return false;
            }
        }
        return !replies.each.isEmpty();
    };
    return fits(&Probe::a, &Probe::b) || fits(&Probe::b, &Probe::a);
}

/// Only one whose line ran in a scene that the code fails in.
bool nameSlip(Report& report, CodeRunner& code, const QList<Probe>& failures)
{
    constexpr qsizetype scenesToWatch = 40;
    const QList<Slip> slips = mistakesInSource(code.outline(), code.reading().routine);
    const QList<Node> noted = nodesToNote(code.outline(), code.reading().routine);
    QSet<int> linesRun;
    for (const auto& note :
         slips.isEmpty() ? QJsonArray() : code.notesOn(failures.mid(0, scenesToWatch))) {
        linesRun.insert(noted.value(note.toArray().at(0).toInt()).line);
    }
    const auto slip =
        std::ranges::find_if(slips, [&](const Slip& each) { return linesRun.contains(each.line); });
    if (slip != slips.end()) {
        report.name(slip->mistake);
        report.line = slip->line;
        report.slipIsInSource = true;
    }
    return slip != slips.end();
}

void addChecklist(Report& report, const CodeRunner& code, const QList<Answered>& answers)
{
    lifting::TruthTable table(code.outline(), code.reading());
    const lifting::Bits bits = table.bitsOf(table.answer().value_or(lifting::Expression()));
    // The table's scenes are some of those that the engine has answered, in the same order.
    auto answered = answers.begin();
    for (std::size_t index = 0; const Probe& probe : table.probes()) {
        answered = std::ranges::find(answered, answers.end(), probe, &Answered::probe);
        if (answered != answers.end() && answered->yes != bits[index++]) {
            table.forgetAnswer();
        }
    }
    report.checklist = lifting::checklistOf(table);
    // The checklist is made from what a function returns.
    if (const auto suggested = report.namedMistake();
        suggested && code.reading().reply == Reply::Returns && table.isOfBoxes()) {
        const std::optional<Mistake> mistake = lifting::borneOut(*suggested, report.checklist);
        report.mistake = mistake ? entryOf(*mistake).id : QString();
    }
    report.line = report.line > 0 ? report.line : report.checklist.line;
}

void nameMistake(Report& report, CodeRunner& code, const QList<Answered>& answers)
{
    QList<Probe> failures;
    for (const Answered& each : answers) {
        if (each.isWrong()) {
            failures.append(each.probe);
        }
    }
    if (nameSlip(report, code, failures)) {
        return;
    }
    std::optional<Mistake> mistake = mistakeInBehaviour(answers, code.reading().kind);
    if (!mistake) {
        mistake = mistakeInShifts(answers, [&code](const QList<Probe>& probes) {
            QList<std::optional<bool>> yeses;
            std::ranges::transform(code.ask(probes, workForQuickLook).each,
                                   std::back_inserter(yeses), &Replies::One::yes);
            return yeses;
        });
    }
    // Swapping the two heights gives the same answers as subtracting them.
    if (mistake == Mistake::YUp &&
        !Usage(code.outline(), code.reading().routine).mentions({u"-"})) {
        mistake = Mistake::WrongShape;
    }
    if (mistake) {
        report.name(*mistake);
    }
}

void judgeMissingAnswer(Report& report, CodeRunner& code, const QString& other)
{
    report.finding = Finding::NoAnswer;
    report.message = phrase("Check", "In this scene it gives %1.").with(other);
    if (other.startsWith(u'\'') || other.startsWith(u'"')) {
        report.name(Mistake::StringAnswer);
    } else if (other == u"None" || other == u"undefined") {
        const Usage usage(code.outline(), code.reading().routine);
        const auto isPrinting = [](const Node& node) {
            return node.is(Node::Kind::Call) &&
                   (node[0].name() == u"print" || node[0].name() == u"log");
        };
        const auto returnsOther = [&](const Node& node) {
            return node.is(Node::Kind::Return) && !isPrinting(node[0]);
        };
        const bool prints = usage.has(isPrinting) && !usage.has(returnsOther);
        report.name(prints ? Mistake::PrintsAnswer : Mistake::NoReturn);
    } else {
        nameSlip(report, code, {report.counterexample.value_or(Probe())});
    }
}

} // namespace

Report judgeAnswers(CodeRunner& code, const QList<Probe>& probes, const Replies& replies)
{
    Report report;
    QList<Answered> answers;
    QList<qsizetype> unanswered;
    QSet<bool> onTouching;
    for (qsizetype index = 0; index < replies.each.size(); ++index) {
        const std::optional<bool> yes = replies.each[index].yes;
        if (!yes) {
            unanswered.append(index);
        } else if (probes[index].truth() == Relation::Touching) {
            onTouching.insert(*yes);
        } else {
            answers.append({probes[index], *yes});
        }
    }
    if (!unanswered.isEmpty()) {
        const qsizetype plainest = std::ranges::min(
            unanswered, {}, [&](qsizetype index) { return awkwardness(probes[index]); });
        report.counterexample = probes[plainest];
        judgeMissingAnswer(report, code, replies.each[plainest].other);
        return report;
    }
    if (!onTouching.isEmpty()) {
        const Touching only = onTouching.contains(true) ? Touching::Counts : Touching::DoesNotCount;
        report.touching = onTouching.size() == 2 ? Touching::Mixed : only;
    }
    if (std::ranges::none_of(answers, &Answered::isWrong)) {
        report.finding = Finding::Right;
        const Text tried =
            phrase("Check",
                   "It was right in all %1 scenes tried. That is good evidence, but no proof.")
                .with(replies.each.size());
        report.message =
            report.touching ? symbols("%1 %2", tried, touchingText(*report.touching)) : tried;
        return report;
    }
    report.finding = Finding::Wrong;
    report.touching.reset();
    const FaultRegion region = whereItFails(answers, code.reading().kind, code.reading().yPointsUp);
    report.message = region.words;
    report.counterexample = region.example;
    report.answersAsPointTest = answersAsPointTest(probes, replies);
    nameMistake(report, code, answers);
    // Its comparisons are then not about the shapes at all.
    if (report.namedMistake() != Mistake::ShapeOverwritten) {
        addChecklist(report, code, answers);
    }
    return report;
}

} // namespace hitbox
