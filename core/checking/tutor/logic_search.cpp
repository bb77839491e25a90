#include "core/checking/tutor/logic_search.h"

#include <deque>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr qsizetype mostRepairs = 200;
/// With more, the lab writes the test and does not repair it. A fresh start says so openly.
constexpr std::size_t mostQuestionsAdded = 2;

/// Puts brackets round operands of a join. They and the edits within the join become one edit.
QList<Edit> withBrackets(const QString& source, const Node& join,
                         const QList<const Node*>& operands, const QList<Edit>& edits)
{
    QList<Edit> outside;
    QList<Edit> inside;
    for (const Edit& edit : edits) {
        const bool isWithin = edit.start >= join.start && edit.end <= join.end;
        (isWithin ? inside : outside).append(edit);
    }
    for (const Node* operand : operands) {
        inside.prepend({operand->start, operand->start, u"("_s});
        inside.prepend({operand->end, operand->end, u")"_s});
    }
    const QString head = edited(source.first(join.end), inside, Lines::MayShift);
    return outside << Edit{join.start, join.end, head.sliced(join.start)};
}

} // namespace

Bits LogicSearch::Change::appliedTo(const Bits& value, Op join, const Bits& first,
                                    const Bits& second) const
{
    switch (kind) {
    case Kind::Rewrite:
        return bits;
    case Kind::AddWithAnd:
        return value & bits;
    case Kind::AddWithOr:
        return value | bits;
    case Kind::OtherJoin:
        return join == Op::And ? first | second : first & second;
    case Kind::KeepFirst:
        return first;
    case Kind::KeepSecond:
        break;
    }
    return second;
}

bool LogicSearch::isRightWith(const QList<const Change*>& changes) const
{
    const auto valueOf = [this](qsizetype index) -> const Bits& {
        return m_values[static_cast<std::size_t>(index)];
    };
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        const Part& part = m_parts.at(index);
        Bits& value = m_values[static_cast<std::size_t>(index)];
        const Bits& first = valueOf(part.first);
        const Bits& second = valueOf(part.second);
        if (part.op == Op::Unknown || part.op == Op::Not) {
            value = part.op == Op::Not ? first ^ m_table.all() : part.bits;
        } else {
            value = part.op == Op::And ? first & second : first | second;
        }
        for (const Change* change : changes) {
            if (change->part == index ||
                (change->part == wholeAnswer && index + 1 == m_parts.size())) {
                value = change->appliedTo(value, part.op, first, second);
            }
        }
    }
    return m_values.back() == m_table.hits();
}

/// "And" binds more tightly than "or", so a changed join may need brackets to group as it did.
QList<Edit> LogicSearch::keepingGroups(const QList<const Change*>& changes, QList<Edit> edits) const
{
    const auto becomes = [&](qsizetype index, Op join) {
        const Part& part = m_parts.at(index);
        if (!part.node || !part.node->isAndOr() || part.node->isChain()) {
            return false;
        }
        const auto change = std::ranges::find(changes, index, &Change::part);
        return change == changes.end()
                   ? part.op == join
                   : (*change)->kind == Change::Kind::OtherJoin && part.op != join;
    };
    const QString& source = m_table.outline().source();
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        if (!becomes(index, Op::And)) {
            continue;
        }
        const Part& part = m_parts.at(index);
        const Node& join = *part.node;
        const QString between = source.sliced(join[0].end, join[1].start - join[0].end);
        QList<const Node*> loose;
        if (becomes(part.first, Op::Or) && m_parts.at(part.first).node == &join[0] &&
            !between.contains(u')')) {
            loose.append(&join[0]);
        }
        if (becomes(part.second, Op::Or) && m_parts.at(part.second).node == &join[1] &&
            !between.contains(u'(')) {
            loose.append(&join[1]);
        }
        edits = loose.isEmpty() ? edits : withBrackets(source, join, loose, edits);
    }
    return edits;
}

/// A comparison is left over if the test stays right when it always says yes, or always no.
qsizetype LogicSearch::leftoversWith(QList<const Change*> changes) const
{
    QList<Edit> removals;
    for (const Change* change : std::as_const(changes)) {
        removals += change->adds() ? QList<Edit>() : change->edits;
    }
    qsizetype leftovers = 0;
    std::deque<Change> constants;
    for (qsizetype index = m_parts.size() - 1; index >= 0; --index) {
        const Node* node = m_parts.at(index).node;
        if (!node || !node->isOrdering() || overlap(removals, {{node->start, node->end}})) {
            continue;
        }
        for (const Bits& always : {m_table.all(), Bits()}) {
            // It comes first, so that whatever is added to the comparison still counts.
            changes.prepend(
                &constants.emplace_back(Change{Change::Kind::Rewrite, index, {}, always}));
            if (isRightWith(changes)) {
                ++leftovers;
                break;
            }
            changes.removeFirst();
        }
    }
    return leftovers;
}

/// Whether a comparison that always said yes, or always no, would do as well as the rewritten one.
bool LogicSearch::onlySilences(const Change& change, QList<const Change*> changes) const
{
    Change constant{Change::Kind::Rewrite, change.part};
    changes.append(&constant);
    return change.kind == Change::Kind::Rewrite &&
           std::ranges::any_of(std::array{m_table.all(), Bits()}, [&](const Bits& always) {
               constant.bits = always;
               return isRightWith(changes);
           });
}

void LogicSearch::search(QList<const Change*>& chosen, qsizetype from, int changeCount,
                         SearchBudget& budget, QList<Candidate>& found) const
{
    std::bitset<4> missing = m_missing;
    std::size_t added = 0;
    for (const Change* change : chosen) {
        missing &= ~change->questions;
        added += change->adds() || change->keepsNothing ? change->questions.count() : 0;
    }
    if (added > mostQuestionsAdded) {
        return;
    }
    if (static_cast<qsizetype>(missing.count()) >
        m_mostQuestionsAtOnce * (changeCount - chosen.size())) {
        return;
    }
    if (chosen.size() == changeCount) {
        QList<Edit> edits;
        const auto fitsIn = [&edits](const Change* change) {
            const bool fits = !overlap(edits, change->edits);
            edits += change->edits;
            return fits;
        };
        if (isRightWith(chosen) && std::ranges::all_of(chosen, fitsIn)) {
            const qsizetype leftovers = leftoversWith(chosen);
            // To add a question and leave another over does not mend the fault either.
            const auto worksRound = [&](const Change* change) {
                return onlySilences(*change, chosen) || (change->adds() && leftovers > 0);
            };
            if (std::ranges::none_of(chosen, worksRound)) {
                found.append({keepingGroups(chosen, edits), leftovers});
            }
        }
        return;
    }
    for (qsizetype index = from;
         index < m_changes.size() && found.size() < mostRepairs && budget.spend(1); ++index) {
        chosen.append(&m_changes.at(index));
        search(chosen, index + 1, changeCount, budget, found);
        chosen.removeLast();
    }
}

QList<Candidate> LogicSearch::repairsOf(int changeCount, SearchBudget& budget) const
{
    QList<const Change*> chosen;
    QList<Candidate> found;
    search(chosen, 0, changeCount, budget, found);
    return found;
}

} // namespace hitbox::lifting
