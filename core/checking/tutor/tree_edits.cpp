#include "core/checking/tutor/tree_edits.h"

#include "core/checking/functions/syntax/names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

/// A node, what comes in its place, and how that is written.
struct Swap {
    const Node* old = nullptr;
    Node fresh;
    Edit edit;
};

Node withSwaps(const Node& node, const QList<Swap>& swaps)
{
    if (const auto swap = std::ranges::find(swaps, &node, &Swap::old); swap != swaps.end()) {
        return swap->fresh;
    }
    Node copy = node;
    for (qsizetype index = 0; index < node.children.size(); ++index) {
        copy.children[index] = withSwaps(node[index], swaps);
    }
    return copy;
}

QList<Edit> editsOf(const QList<Swap>& swaps)
{
    QList<Edit> edits;
    std::ranges::transform(swaps, std::back_inserter(edits), &Swap::edit);
    return edits;
}

TreeEdit treeEditOf(const TruthTable& table, const QList<Swap>& swaps)
{
    return {editsOf(swaps), withSwaps(table.outline().tree(), swaps)};
}

std::vector<Visit> visitsOf(const TruthTable& table)
{
    std::vector<Visit> visits;
    std::ranges::copy_if(visitsIn(table.outline().tree()), std::back_inserter(visits),
                         [&](const Visit& visit) { return table.hasLine(visit.node.line); });
    return visits;
}

Node binaryNode(const QString& sign, const Node& left, const Node& right)
{
    return {Node::Kind::Binary, left.line, left.start, left.end, sign, {left, right}};
}

Swap withoutNot(const SourceOutline& outline, const Node& negation)
{
    static const QRegularExpression word(uR"(not\s*|!)"_s);
    const auto match = word.match(outline.source(), negation.start);

    return {&negation, negation[0], {match.capturedStart(), match.capturedEnd(), {}}};
}

Swap turnedRound(const SourceOutline& outline, const Node& value)
{
    if (value.is(Node::Kind::Unary, {u"not"})) {
        return withoutNot(outline, value);
    }
    Node fresh{Node::Kind::Unary, value.line, value.start, value.end, u"not"_s, {value}};
    QString text = (outline.isPython() ? u"not (%1)"_s : u"!(%1)"_s).arg(outline.textOf(value));
    if (value.is(Node::Kind::Truth, {u"yes", u"no"})) {
        text = value.text == u"yes" ? u"False"_s : u"True"_s;
        text = outline.isPython() ? text : text.toLower();
    } else if (value.is(Node::Kind::Number, {u"0", u"1"})) {
        text = value.text == u"0" ? u"1"_s : u"0"_s;
    }
    return {&value, fresh, {value.start, value.end, text}};
}

/// Nothing where the text around it would have to change too.
std::optional<Swap> withoutBranch(const SourceOutline& outline, const Node& branch)
{
    const QString& source = outline.source();
    const bool isElif = source.mid(branch.start).startsWith(u"elif");
    const bool hasElse = !branch[2].children.isEmpty();
    const Node& last = branch[1].children.isEmpty() ? branch : branch[1].children.last();
    const qsizetype lineStart = source.lastIndexOf(u'\n', branch.start) + 1;
    const qsizetype lineEnd = source.indexOf(u'\n', outline.isPython() ? last.end : branch.end) + 1;
    if (hasElse && !isElif && source.mid(branch[2][0].start).startsWith(u"elif")) {
        return Swap{
            &branch, branch[2], {branch.start, branch[2][0].start + QStringView(u"el").size(), {}}};
    }
    const bool startsLine = source.mid(lineStart, branch.start - lineStart).trimmed().isEmpty();
    return (isElif || !hasElse) && startsLine && lineEnd > 0
               ? std::optional(Swap{&branch, branch[2], {lineStart, lineEnd, {}}})
               : std::nullopt;
}

/// An `else` that only answers keeps whatever follows the `if` from ever running.
std::optional<Swap> withoutEarlyAnswer(const SourceOutline& outline, const Node& branch,
                                       const Node& block)
{
    static const QRegularExpression word(uR"(\s*else\b)"_s);
    const QList<Node>& otherwise = branch[2].children;
    if (!outline.isPython() || otherwise.size() != 1 || !otherwise[0].is(Node::Kind::Return) ||
        branch[1].children.isEmpty() || &block.children.last() == &branch) {
        return std::nullopt;
    }
    const auto match = word.match(outline.source(), branch[1].children.last().end);
    return Swap{
        &branch[2], {.kind = Node::Kind::Block}, {match.capturedStart(), otherwise[0].end, {}}};
}

/// `if a: return True` and then `elif b: return True` asks for a or b, where both may be meant.
std::optional<Swap> joinedWithElif(const SourceOutline& outline, const Node& branch)
{
    static const QRegularExpression between(uR"(\s*:\s*return\s+\w+\s+elif\s*)"_s);
    const Node next = branch[2].children.value(0);
    const auto answerOf = [&](const Node& each) {
        return outline.textOf(each[1].children.value(0));
    };
    if (!outline.isPython() || !next.is(Node::Kind::If) || answerOf(branch) != answerOf(next)) {
        return std::nullopt;
    }
    const auto match = between.match(outline.source(), branch[0].end);
    if (!match.hasMatch() || match.capturedEnd() > next[0].start) {
        return std::nullopt;
    }
    Node joined = next;
    joined.children[0] = binaryNode(u"and"_s, branch[0], next[0]);
    joined.children[0].end = 0; // It stands nowhere in the source.
    return Swap{&branch, joined, {match.capturedStart(), match.capturedEnd(), u" and "_s}};
}

/// The condition with the `not` at its very start taken away, if there is one.
std::optional<Node> withoutLeadingNot(const Node& condition)
{
    if (condition.is(Node::Kind::Unary, {u"not"})) {
        return condition[0];
    }
    const std::optional<Node> first =
        condition.isAndOr() ? withoutLeadingNot(condition[0]) : std::nullopt;
    if (!first) {
        return std::nullopt;
    }
    Node rest = condition;
    rest.children[0] = *first;
    return rest;
}

/// `not a or b` turns only the a round, where `not (a or b)` may be meant.
std::optional<Swap> withNotOverAll(const SourceOutline& outline, const Node& condition)
{
    static const QRegularExpression word(uR"(^(not\b\s*|!))"_s);
    const QString text = outline.textOf(condition);
    const auto length = word.match(text).capturedLength();
    const std::optional<Node> rest = withoutLeadingNot(condition);
    if (!rest || length == 0) {
        return std::nullopt;
    }
    const Node whole{Node::Kind::Unary, condition.line, condition.start,
                     condition.end,     u"not"_s,       {*rest}};
    return Swap{&condition,
                whole,
                {condition.start + length, condition.end, u'(' + text.sliced(length) + u')'}};
}

/// Each is one change, of one or two swaps.
QList<QList<Swap>> flowChangesOf(const TruthTable& table)
{
    const SourceOutline& outline = table.outline();
    QList<Swap> answers;
    QList<QList<Swap>> changes;
    for (const auto& [node, parent] : table.routine() ? visitsOf(table) : std::vector<Visit>()) {
        if (node.is(Node::Kind::Return) && !node[0].is(Node::Kind::Truth, {u"nothing"})) {
            answers.append(turnedRound(outline, node[0]));
            changes.append({answers.last()});
        } else if (node.is(Node::Kind::Unary, {u"not"}) && !parent.is(Node::Kind::Return)) {
            changes.append({withoutNot(outline, node)});
        } else if (node.is(Node::Kind::Assign) && node[1].is(Node::Kind::Truth, {u"yes", u"no"})) {
            changes.append({turnedRound(outline, node[1])});
        } else if (const auto swap = node.isAndOr() && !parent.isAndOr()
                                         ? withNotOverAll(outline, node)
                                         : std::nullopt) {
            changes.append({*swap});
        } else if (node.is(Node::Kind::If)) {
            for (const auto& each : {withoutBranch(outline, node), joinedWithElif(outline, node),
                                     withoutEarlyAnswer(outline, node, parent)}) {
                if (each) {
                    changes.append({*each});
                }
            }
        }
    }
    if (answers.size() == 2) {
        changes.prepend(answers);
    }
    return changes;
}

bool isValue(const Visit& visit)
{
    const auto isPath = [](const Node& node) {
        return node.is(Node::Kind::Name) || node.is(Node::Kind::Member) ||
               node.is(Node::Kind::Index);
    };
    const Node& parent = visit.parent;
    const bool isTarget = parent.is(Node::Kind::Assign) && visit.isChild(0);
    return isPath(visit.node) && !isPath(parent) && !visit.isCalled() && !isTarget &&
           !parent.is(Node::Kind::List);
}

class TokenEdits {
public:
    explicit TokenEdits(const TruthTable& table) : m_table(table), m_outline(table.outline())
    {
        const std::vector<Visit> visits = visitsOf(table);
        for (const Visit& visit : visits) {
            const bool isParameter =
                visit.parent.is(Node::Kind::List) && visit.node.is(Node::Kind::Name);
            if (isValue(visit) || isParameter) {
                m_values.insert(m_outline.textOf(visit.node).contains(u'\n') || isParameter
                                    ? visit.node.text
                                    : m_outline.textOf(visit.node),
                                visit.node);
            }
        }
        for (const Visit& visit : visits) {
            const Node& node = visit.node;
            if (node.is(Node::Kind::Binary, {u"^"})) {
                carets.append({&node, node, operatorEdit(m_outline, node, u"**"_s)});
            } else if (node.is(Node::Kind::Binary)) {
                addOperators(node);
            } else if (isValue(visit)) {
                addValues(node);
            }
        }
    }

    QList<Swap> swaps;
    QList<Swap> carets; ///< `^` binds otherwise than `**`, so these have no tree of their own.

private:
    void add(const Node& old, const Node& fresh, const QString& text)
    {
        swaps.append({&old, fresh, {old.start, old.end, text}});
    }

    void addOperators(const Node& node)
    {
        static const QMultiHash<QString, QString> others{
            {u"+"_s, u"-"_s},   {u"-"_s, u"+"_s},   {u"*"_s, u"+"_s},
            {u"*"_s, u"**"_s},  {u"<"_s, u">"_s},   {u">"_s, u"<"_s},
            {u"<="_s, u">="_s}, {u">="_s, u"<="_s}, {u"=="_s, u"<="_s}};
        for (const QString& sign : others.values(node.text)) {
            swaps.append(
                {&node, binaryNode(sign, node[0], node[1]), operatorEdit(m_outline, node, sign)});
        }
        if (node.is(Node::Kind::Binary, {u"*", u"/", u"**"}) && node[1].is(Node::Kind::Number)) {
            add(node, node[0],
                (node[0].is(Node::Kind::Binary) ? u"(%1)"_s : u"%1"_s)
                    .arg(m_outline.textOf(node[0])));
        }
        for (const Node& side :
             node.isOrdering() && !m_table.isOfBoxes() ? node.children : QList<Node>()) {
            const Node& old = side.start == node[0].start ? node[0] : node[1];
            const QString text =
                (old.is(Node::Kind::Binary) ? u"(%1)"_s : u"%1"_s).arg(m_outline.textOf(old));
            for (const QString& sign : {u"**"_s, u"/"_s, u"*"_s}) {
                add(old, binaryNode(sign, old, {.kind = Node::Kind::Number, .text = u"2"_s}),
                    u"%1 %2 2"_s.arg(text, sign));
            }
            for (const auto& [name, radius] : m_values.asKeyValueRange()) {
                if (meaningOf(radius.name()).role == Role::Radius) {
                    add(old, binaryNode(u"+"_s, old, radius),
                        m_outline.textOf(old) + u" + "_s + name);
                }
            }
        }
    }

    /// The other values that the test has, and this one's field or item of each other object.
    void addValues(const Node& node)
    {
        QMap<QString, Node> others = m_values;
        for (const Node& other : std::as_const(m_values)) {
            if (other.kind == node.kind && !node.is(Node::Kind::Name)) {
                Node mixed = node;
                mixed.children[0] = other[0];
                others.insert(m_outline.textOf(other[0]) +
                                  m_outline.source().mid(node[0].end, node.end - node[0].end),
                              mixed);
            }
        }
        for (int item = 0; item < 4 && node.is(Node::Kind::Index) && node[1].is(Node::Kind::Number);
             ++item) {
            Node other = node;
            other.children[1].text = QString::number(item);
            others.insert(u"%1[%2]"_s.arg(m_outline.textOf(node[0])).arg(item), other);
        }
        others.remove(m_outline.textOf(node));
        for (const auto& [text, other] : others.asKeyValueRange()) {
            add(node, other, text);
        }
    }

    const TruthTable& m_table;
    const SourceOutline& m_outline;
    QMap<QString, Node> m_values;
};

} // namespace

Edit operatorEdit(const SourceOutline& outline, const Node& node, const QString& sign)
{
    static const QRegularExpression token(uR"([^\s()\\]+)"_s);
    const auto match = token.match(outline.source(), node[0].end);
    return {match.capturedStart(), std::min<qsizetype>(match.capturedEnd(), node[1].start), sign};
}

void forEachFlowEdit(const TruthTable& table, int changeCount, const TreeEditUser& use)
{
    const QList<QList<Swap>> changes = flowChangesOf(table);
    const std::function<bool(const QList<Swap>&, qsizetype, int)> extend =
        [&](const QList<Swap>& chosen, qsizetype from, int left) {
            if (left == 0) {
                return use(treeEditOf(table, chosen));
            }
            for (qsizetype index = from; index < changes.size(); ++index) {
                if (!overlap(editsOf(chosen), editsOf(changes[index])) &&
                    !extend(chosen + changes[index], index + 1, left - 1)) {
                    return false;
                }
            }
            return true;
        };
    extend({}, 0, changeCount);
}

void forEachTokenEdit(const TruthTable& table, const TreeEditUser& use)
{
    const TokenEdits edits(table);
    if (!edits.carets.isEmpty()) {
        use({editsOf(edits.carets), {}});
        return;
    }
    for (const Swap& swap : edits.swaps) {
        if (!use(treeEditOf(table, {swap}))) {
            return;
        }
    }
}

} // namespace hitbox::lifting
