#include "core/checking/tutor/logic_search.h"

#include "core/checking/tutor/tree_edits.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

/// Half of a chain may ask what the whole did not.
constexpr std::bitset<4> anyQuestion(0b1111);

QString joinWord(const SourceOutline& outline, bool isAnd)
{
    const std::array words{u"||"_s, u"&&"_s, u"or"_s, u"and"_s};
    return words.at((outline.isPython() ? 2U : 0U) + (isAnd ? 1U : 0U));
}

std::bitset<4> only(int question)
{
    return 1U << question;
}

/// An axis is named by the first of its two questions.
std::bitset<4> bothFrom(int first)
{
    return only(first) | only(first + 1);
}

const Node* parentOf(const Node& tree, const Node& child)
{
    for (const auto& [node, parent] : visitsIn(tree)) {
        if (&node == &child) {
            return &parent;
        }
    }
    return &tree;
}

/// Two joined comparisons that come in the place of one, in brackets if they need them there.
QString fittedInto(const Node& parent, const QString& joined, bool isOr)
{
    const bool needsBrackets =
        (isOr && parent.is(Node::Kind::Binary, {u"and"})) || parent.is(Node::Kind::Unary);
    return needsBrackets ? u'(' + joined + u')' : joined;
}

/// The comparison with another joined to it.
QString lengthened(const SourceOutline& outline, const Node& node, const Node& parent,
                   const QString& other, bool withOr)
{
    const QStringList words{outline.textOf(node), joinWord(outline, !withOr), other};
    return fittedInto(parent, words.join(u' '), withOr);
}

} // namespace

LogicSearch::LogicSearch(const TruthTable& table, const Expression& answer)
    : m_table(table), m_touchingCounts(table.likelyRule() == TouchRule::Counts)
{
    for (std::size_t question = 0; question < m_questions.size(); ++question) {
        m_questions.at(question) = table.bitsOf(static_cast<int>(question));
        m_edgeWords.at(question) = table.edgeWordsOf(static_cast<int>(question));
    }
    m_missing.set();
    const qsizetype whole = addPart(answer);
    m_parts.append({Op::And, whole, whole}); // A last part of its own, for the guards.
    m_values.resize(static_cast<std::size_t>(m_parts.size()));
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        const Node* node = m_parts[index].node;
        if (!node || !table.hasLine(node->line)) {
            continue;
        }
        if (node->isChain()) {
            addChainChanges(index);
        } else if (node->isAndOr()) {
            addJoinChanges(index);
        } else if (!node->isMembership()) {
            addComparisonChanges(index);
        } else if (m_parts[index].op == Op::And) {
            addAxisChanges(index);
        }
    }
    addGuards();
}

/// A path's condition repeats the comparisons before it, and each must be one part.
qsizetype LogicSearch::addPart(const Expression& term)
{
    if (term.is(Op::Choice) && term.isYesOrNo()) {
        return addPart(either(both(term[0], term[1]), both(negated(term[0]), term[2])));
    }
    const bool joins = term.is(Op::And) || term.is(Op::Or) || term.is(Op::Not);
    Part part{joins ? term.op() : Op::Unknown, 0, 0, {}, term};
    if (joins) {
        part.first = addPart(term[0]);
        part.second = addPart(term.parts().last());
    }
    const auto known = std::ranges::find_if(m_parts, [&](const Part& each) {
        return each.op == part.op && each.first == part.first && each.second == part.second &&
               each.term.origin() == term.origin() && (joins || each.term == term);
    });
    if (known != m_parts.end()) {
        return known - m_parts.begin();
    }
    part.node = term.origin().end > 0 && (joins || term.isComparison())
                    ? m_table.nodeAt(term.origin())
                    : nullptr;
    if (!joins) {
        part.bits = m_table.bitsOf(term);
        if (const auto question = m_table.questionOf(term)) {
            m_missing.reset(static_cast<std::size_t>(*question));
        }
    }
    m_parts.append(part);
    return m_parts.size() - 1;
}

void LogicSearch::addComparisonChanges(qsizetype index)
{
    const Part& part = m_parts[index];
    const Node& node = *part.node;
    const SourceOutline& outline = m_table.outline();
    const Node& parent = *parentOf(outline.tree(), node);
    if (parent.isChain()) {
        return;
    }
    for (int question = 0; question < std::ssize(m_questions); ++question) {
        const Bits& asked = m_questions.at(static_cast<std::size_t>(question));
        const bool isMissing = m_missing.test(static_cast<std::size_t>(question));
        for (const bool asksApart : {false, true}) {
            const Bits bits = asksApart ? asked ^ m_table.all() : asked;
            const QString text = comparisonText(question, asksApart);
            if (!text.isEmpty() && !node.is(Node::Kind::Binary, {u"!="}) && part.bits != bits) {
                const QList<Edit> edits = rewriting(part, question, asksApart);
                const bool keepsNothing = edits[0].start == node.start && edits[0].end == node.end;
                m_changes.append(
                    {Change::Kind::Rewrite, index, only(question), bits, edits, keepsNothing});
            }
            if (!text.isEmpty() && isMissing) {
                m_changes.append(
                    {asksApart ? Change::Kind::AddWithOr : Change::Kind::AddWithAnd,
                     index,
                     only(question),
                     bits,
                     {{node.start, node.end, lengthened(outline, node, parent, text, asksApart)}}});
            }
        }
    }
    addMissingAxes(index);
}

/// Both questions of an axis that the code does not look at, after one of its comparisons.
void LogicSearch::addMissingAxes(qsizetype index)
{
    const Node& node = *m_parts[index].node;
    const SourceOutline& outline = m_table.outline();
    const Node& parent = *parentOf(outline.tree(), node);
    for (const int first : {0, 2}) {
        for (const bool asksApart : {false, true}) {
            const QString text = axisText(first, asksApart);
            if (text.isEmpty() || !lacksAxis(first)) {
                continue;
            }
            m_changes.append(
                {asksApart ? Change::Kind::AddWithOr : Change::Kind::AddWithAnd,
                 index,
                 bothFrom(first),
                 asksApart ? axisBits(first) ^ m_table.all() : axisBits(first),
                 {{node.start, node.end, lengthened(outline, node, parent, text, asksApart)}}});
            m_mostQuestionsAtOnce = 2;
        }
    }
}

void LogicSearch::addChainChanges(qsizetype index)
{
    const Node& node = *m_parts[index].node;
    for (const auto kind : {Change::Kind::KeepFirst, Change::Kind::KeepSecond}) {
        const QString half =
            m_table.outline().textOf(node[kind == Change::Kind::KeepFirst ? 0 : 1]);
        m_changes.append({kind, index, anyQuestion, {}, {{node.start, node.end, half}}});
    }
    addAxisChanges(index);
}

/// "This edge is between those two" is usually meant to say that the boxes overlap on one axis.
void LogicSearch::addAxisChanges(qsizetype index)
{
    const Node& node = *m_parts[index].node;
    const SourceOutline& outline = m_table.outline();
    const bool asksApart = node.text == u"not in";
    const Node& parent = *parentOf(outline.tree(), node);
    for (const int first : {0, 2}) {
        if (const QString text = axisText(first, asksApart); !text.isEmpty()) {
            m_changes.append({Change::Kind::Rewrite,
                              index,
                              bothFrom(first),
                              axisBits(first),
                              {{node.start, node.end, fittedInto(parent, text, asksApart)}}});
            m_mostQuestionsAtOnce = 2;
        }
    }
}

void LogicSearch::addJoinChanges(qsizetype index)
{
    const Node& node = *m_parts[index].node;
    const SourceOutline& outline = m_table.outline();
    const Edit join = operatorEdit(outline, node, joinWord(outline, node.text != u"and"));
    const QString& source = outline.source();
    qsizetype before = join.start;
    qsizetype after = join.end;
    while (before > node.start && source[before - 1].isSpace()) {
        --before;
    }
    while (after < node.end && source[after].isSpace()) {
        ++after;
    }
    m_changes.append({Change::Kind::OtherJoin, index, {}, {}, {join}});
    m_changes.append({Change::Kind::KeepFirst, index, {}, {}, {{before, node.end, {}}}});
    m_changes.append({Change::Kind::KeepSecond, index, {}, {}, {{node.start, after, {}}}});
}

/// A branch before the function's first, which says no for questions that are missing.
void LogicSearch::addGuards()
{
    const Routine* routine = m_table.routine();
    const SourceOutline& outline = m_table.outline();
    const QList<Node> statements = routine ? routine->body[0].children : QList<Node>();
    const auto first =
        std::ranges::find_if(statements, [](const Node& each) { return each.is(Node::Kind::If); });
    if (first == statements.end()) {
        return;
    }
    const qsizetype lineStart = outline.source().lastIndexOf(u'\n', first->start) + 1;
    const QString indent = outline.source().mid(lineStart, first->start - lineStart);
    const QString form =
        outline.isPython() ? u"if %1:\n%2%2return False\n%2"_s : u"if (%1) return false;\n%2"_s;
    const auto add = [&](std::bitset<4> questions, const Bits& bits, const QString& text) {
        if (!text.isEmpty() && indent.trimmed().isEmpty() && (m_missing & questions) == questions) {
            m_changes.append({Change::Kind::AddWithAnd,
                              wholeAnswer,
                              questions,
                              bits,
                              {{first->start, first->start, form.arg(text, indent)}}});
            m_mostQuestionsAtOnce =
                std::max(m_mostQuestionsAtOnce, static_cast<qsizetype>(questions.count()));
        }
    };
    for (int question = 0; question < std::ssize(m_questions); ++question) {
        add(only(question), m_questions.at(static_cast<std::size_t>(question)),
            comparisonText(question, true));
    }
    for (const int axis : {0, 2}) {
        add(bothFrom(axis), axisBits(axis), axisText(axis, true));
    }
}

bool LogicSearch::lacksAxis(int first) const
{
    return (m_missing & bothFrom(first)) == bothFrom(first);
}

QString LogicSearch::comparisonText(int question, bool asksApart) const
{
    const auto& [smaller, larger] = m_edgeWords.at(static_cast<std::size_t>(question));
    const QString sign =
        (asksApart ? u">"_s : u"<"_s) + (m_touchingCounts != asksApart ? u"="_s : QString());
    return smaller.isEmpty() || larger.isEmpty() ? QString()
                                                 : QStringList{smaller, sign, larger}.join(u' ');
}

QString LogicSearch::axisText(int first, bool asksApart) const
{
    const QStringList texts{comparisonText(first, asksApart),
                            joinWord(m_table.outline(), !asksApart),
                            comparisonText(first + 1, asksApart)};
    return texts.contains(QString()) ? QString() : texts.join(u' ');
}

Bits LogicSearch::axisBits(int first) const
{
    const auto at = static_cast<std::size_t>(first);
    return m_questions.at(at) & m_questions.at(at + 1);
}

/// Keeps as much of the comparison as it can: one token changes, or else all of it.
QList<Edit> LogicSearch::rewriting(const Part& part, int question, bool asksApart) const
{
    const Node& node = *part.node;
    const auto [smaller, larger] = questionEdges.at(static_cast<std::size_t>(question));
    const auto& [smallerWords, largerWords] = m_edgeWords.at(static_cast<std::size_t>(question));
    const bool isSwapped = part.term.origin().isSwapped;
    for (const bool smallerFirst : {true, false}) {
        QList<Edit> edits;
        for (const qsizetype side : {0, 1}) {
            const bool wantsSmaller = (side == 0) == smallerFirst;
            if (m_table.edgeOf(part.term[isSwapped ? 1 - side : side]) !=
                (wantsSmaller ? smaller : larger)) {
                edits.append(
                    {node[side].start, node[side].end, wantsSmaller ? smallerWords : largerWords});
            }
        }
        if (const QChar sign = smallerFirst != asksApart ? u'<' : u'>'; node.text.front() != sign) {
            edits.append(operatorEdit(m_table.outline(), node,
                                      sign + (m_touchingCounts != asksApart ? u"="_s : QString())));
        }
        if (edits.size() == 1) {
            return edits;
        }
    }
    return {{node.start, node.end, comparisonText(question, asksApart)}};
}

} // namespace hitbox::lifting
