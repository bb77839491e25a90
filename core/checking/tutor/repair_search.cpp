#include "core/checking/tutor/repair_search.h"

#include "core/checking/tutor/logic_search.h"
#include "core/checking/tutor/right_conditions.h"
#include "core/checking/tutor/tree_edits.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr int mostChanges = 3;
constexpr qsizetype mostConfirmationsPerSize = 5;
constexpr qint64 stepsInAll = 3'000'000;
constexpr qint64 stepsForTokens = 1'000'000;

/// An edit of the tree has the whole function lifted and evaluated again.
qint64 stepsForEditOf(const TruthTable& table)
{
    constexpr qint64 stepsToEvaluate = 200;
    return stepsToEvaluate + table.outline().source().trimmed().size() / 4;
}

/// Leaves out the whole tokens that an edit begins and ends with in both versions.
Edit narrowed(const QString& source, Edit edit)
{
    QStringList from = source.mid(edit.start, edit.end - edit.start).split(u' ');
    QStringList to = edit.text.split(u' ');
    while (from.size() == to.size() && from.size() > 1 && from.first() == to.first()) {
        edit.start += from.takeFirst().size() + 1;
        to.removeFirst();
    }
    while (from.size() == to.size() && from.size() > 1 && from.last() == to.last()) {
        edit.end -= from.takeLast().size() + 1;
        to.removeLast();
    }
    return {edit.start, edit.end, to.join(u' ')};
}

/// The comparison or the `return` that an edit lies in. For an "and" or "or", the comparisons on
/// both sides of it.
QString pieceAround(const SourceOutline& outline, const Edit& edit)
{
    const QString& source = outline.source();
    QString piece = source.mid(edit.start, edit.end - edit.start);
    for (const auto& [node, parent] : visitsIn(outline.tree())) {
        if (edit.start == edit.end || node.start > edit.start || node.end < edit.end) {
            continue;
        }
        const bool answers = (node.is(Node::Kind::Return) && node[0].is(Node::Kind::Truth)) ||
                             (node.is(Node::Kind::Assign) && node[1].is(Node::Kind::Truth));
        if (node.isAndOr() && node[0].end <= edit.start && edit.end <= node[1].start) {
            const Node* left = &node[0];
            const Node* right = &node[1];
            while (left->isAndOr()) {
                left = &(*left)[1];
            }
            while (right->isAndOr()) {
                right = &(*right)[0];
            }
            const QString between = source.mid(left->end, right->start - left->end);
            piece = between.contains(u'(') || between.contains(u')')
                        ? u"%1 … %2 … %3"_s.arg(outline.textOf(*left),
                                                source.mid(edit.start, edit.end - edit.start),
                                                outline.textOf(*right))
                        : outline.textOf(*left) + between + outline.textOf(*right);
        } else if (node.isComparison() || answers) {
            piece = outline.textOf(node);
        }
    }
    return piece.simplified();
}

/// The line of a change with all the changes to it, if its old text does not say enough. Two
/// branches that are joined become one line.
QString lineAfter(const QString& source, const Repair::Change& change,
                  const QList<Repair::Change>& changes)
{
    int first = change.line;
    int last = change.line;
    for (const Repair::Change& other : changes) {
        if (other.joinsBranches() && other.line <= last && first <= other.lastLine()) {
            first = std::min(first, other.line);
            last = std::max(last, other.lastLine());
        }
    }
    const auto staysInLine = [](const Repair::Change& each) {
        return each.joinsBranches() || !(each.from + each.edit.text).contains(u'\n');
    };
    QList<Edit> edits;
    for (const Repair::Change& other : changes) {
        if (other.line >= first && other.line <= last && staysInLine(other)) {
            edits.append(other.edit);
        } else if (other.makesElifAnIf() && other.lastLine() == first) {
            const Edit el{other.edit.end - QStringView(u"el").size(), other.edit.end};
            edits.append(el);
        }
    }
    const auto firstLineOf = [first](const QString& text) {
        return text.section(u'\n', first - 1, first - 1);
    };
    const bool isAmbiguous = firstLineOf(source).count(change.from) > 1;
    return (edits.size() > 1 || isAmbiguous || last > first) && staysInLine(change)
               ? firstLineOf(edited(source, edits, Lines::MayShift)).trimmed()
               : QString();
}

Repair repairOf(const SourceOutline& outline, const Candidate& candidate)
{
    QList<Edit> edits = candidate.edits;
    const QString& source = outline.source();
    std::ranges::stable_sort(edits, {}, &Edit::start);
    Repair repair{{}, edited(source, edits, Lines::MayShift), candidate.leftoverCount};
    for (const Edit& each : std::as_const(edits)) {
        const Edit edit = narrowed(source, each);
        const QString from = source.mid(edit.start, edit.end - edit.start);
        // What is left out may begin with the end of the line before it.
        const qsizetype firstLetter = edit.start + from.indexOf(from.trimmed());
        repair.changes.append({edit, static_cast<int>(source.left(firstLetter).count(u'\n')) + 1,
                               from, pieceAround(outline, edit)});
    }
    for (Repair::Change& change : repair.changes) {
        change.lineAfter = lineAfter(source, change, repair.changes);
    }
    return repair;
}

/// Each comparison that is left over is one more change for the learner to make. Past a few, the
/// test is untidy whatever is done.
qsizetype costOfLeftovers(qsizetype count)
{
    constexpr qsizetype most = 2;
    return std::min(count, most);
}

qsizetype lettersChanged(const Repair& repair)
{
    qsizetype letters = 0;
    for (const Repair::Change& change : repair.changes) {
        letters += change.from.size() + change.edit.text.size();
    }
    return letters;
}

std::optional<Repair> smallestConfirmed(const SourceOutline& outline,
                                        const QList<Candidate>& candidates,
                                        const Confirmer& confirms)
{
    QList<Repair> repairs;
    for (const Candidate& candidate : candidates) {
        repairs.append(repairOf(outline, candidate));
    }
    std::ranges::stable_sort(repairs, {}, [](const Repair& repair) {
        return std::pair(costOfLeftovers(repair.leftoverCount), lettersChanged(repair));
    });
    for (const Repair& repair : repairs.mid(0, mostConfirmationsPerSize)) {
        if (confirms(repair.source)) {
            return repair;
        }
    }
    return std::nullopt;
}

QList<Candidate> tokenRepairs(const TruthTable& table)
{
    SearchBudget budget(stepsForTokens);
    QList<Candidate> found;
    forEachTokenEdit(table, [&](const TreeEdit& change) {
        const bool needsParser = change.tree.children.isEmpty();
        const std::optional<Expression> answer =
            needsParser ? std::nullopt : table.answerIn(change.tree);
        if (needsParser || (answer && table.bitsOf(*answer) == table.hits())) {
            found.append({change.edits});
        }
        return budget.spend(stepsForEditOf(table));
    });
    return found;
}

/// Whether a comparison stays in the code, but no longer has a say in the answer.
bool silencesComparison(const TruthTable& table, const TreeEdit& change, const Expression& answer)
{
    const QList<Expression> kept = answer.comparisons();
    return std::ranges::any_of(table.answer().value_or(Expression()).comparisons(),
                               [&](const Expression& each) {
                                   const Origin& at = each.origin();
                                   return std::ranges::count(kept, at, &Expression::origin) == 0 &&
                                          !overlap(change.edits, {{at.start, at.end}});
                               });
}

/// A search through the logic starts from the code as it is, or from that with changes in its flow.
struct Start {
    QList<Edit> edits;
    int size = 0;
    LogicSearch search;
};

/// Those of just `size` changes. It adds the starts that the larger sizes need.
QList<Candidate> candidatesOf(const TruthTable& table, int size, std::vector<Start>& starts,
                              SearchBudget& budget)
{
    QList<Candidate> candidates;
    for (const Start& start : starts) {
        for (const Candidate& each : table.isOfBoxes()
                                         ? start.search.repairsOf(size - start.size, budget)
                                         : QList<Candidate>()) {
            const auto all = together(table.outline().source(), start.edits, each.edits);
            // A change of flow that leaves comparisons over only works round the fault.
            if (all && (start.size == 0 || each.leftoverCount == 0)) {
                candidates.append({*all, each.leftoverCount});
            }
        }
    }
    forEachFlowEdit(table, size, [&](const TreeEdit& change) {
        const std::optional<Expression> answer = table.answerIn(change.tree);
        if (answer && silencesComparison(table, change, *answer)) {
            return budget.spend(stepsForEditOf(table));
        }
        if (answer && table.bitsOf(*answer) == table.hits()) {
            candidates.append({change.edits, LogicSearch(table, *answer).leftoverCount()});
        } else if (!answer && !table.answer() && size == 1 && candidates.isEmpty()) {
            // The first turns the answers round, which the engine can try on any code.
            candidates.append({change.edits});
        } else if (answer && size < mostChanges) {
            starts.push_back({change.edits, size, LogicSearch(table, *answer)});
        }
        return budget.spend(stepsForEditOf(table));
    });
    return candidates;
}

} // namespace

std::optional<Repair> smallRepairOf(const TruthTable& table, const Confirmer& confirms)
{
    std::vector<Start> starts;
    if (const auto& answer = table.answer()) {
        starts.push_back({{}, 0, LogicSearch(table, *answer)});
    }
    std::optional<Repair> best;
    qsizetype lowestCost = std::numeric_limits<qsizetype>::max();
    SearchBudget budget(stepsInAll);
    for (int size = 1; size <= mostChanges && size < lowestCost; ++size) {
        QList<Candidate> candidates = candidatesOf(table, size, starts, budget);
        // Only for boxes has the search through the logic already tried each sign.
        const bool signsWereTried = table.answer() && table.isOfBoxes();
        if (size == 1 && (candidates.isEmpty() || !signsWereTried)) {
            candidates += tokenRepairs(table);
        }
        candidates.removeIf([&](const Candidate& each) {
            return size + costOfLeftovers(each.leftoverCount) >= lowestCost;
        });
        if (const auto repair = smallestConfirmed(table.outline(), candidates, confirms)) {
            best = repair;
            lowestCost = size + costOfLeftovers(repair->leftoverCount);
        }
    }
    return best;
}

std::optional<Repair> freshStartOf(const TruthTable& table, const Confirmer& confirms)
{
    const Routine* routine = table.routine();
    const QStringList conditions = rightConditions(table);
    if (!routine || routine->name.isEmpty() || conditions.isEmpty()) {
        return std::nullopt;
    }
    const QList<Node>& statements = routine->body[0].children;
    const auto decides = [](const Node& node) {
        return node.isComparison() || node.is(Node::Kind::If) || node.is(Node::Kind::Return) ||
               node.is(Node::Kind::Each);
    };
    const auto first =
        std::ranges::find_if(statements, [&](const Node& each) { return each.has(decides); });
    if (first == statements.end()) {
        return std::nullopt;
    }
    const SourceOutline& outline = table.outline();
    const qsizetype lineStart = outline.source().lastIndexOf(u'\n', first->start) + 1;
    const QString indent = outline.source().mid(lineStart, first->start - lineStart);
    const QString joined =
        conditions.join(u'\n' + indent + (outline.isPython() ? u"        and "_s : u"  && "_s));
    const QString form = outline.isPython() ? u"return (%1)"_s : u"return %1;"_s;
    return smallestConfirmed(
        outline, {Candidate{{{first->start, statements.last().end, form.arg(joined)}}}}, confirms);
}

} // namespace hitbox::lifting
