#include "core/checking/functions/judging/diagnosis.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// `(a, b)` or `a[1:3]`.
bool isWrittenTuple(const Node& node)
{
    return node.is(Node::Kind::List) ||
           (node.is(Node::Kind::Index) && node[1].is(Node::Kind::Unknown, {u":"}));
}

bool mayGiveYesOrNo(const Node& node)
{
    return node.isComparison() || node.isAndOr() || node.is(Node::Kind::Truth) ||
           node.is(Node::Kind::Unary, {u"not"}) || node.is(Node::Kind::Call);
}

class SlipFinder {
public:
    SlipFinder(const SourceOutline& outline, const Routine& routine)
        : m_outline(outline), m_isPython(outline.isPython()), m_routine(routine)
    {
        for (const auto& [node, parent] : visitsIn(routine.body)) {
            if (node.is(Node::Kind::Assign)) {
                m_values.insert(node[0].name(), node[1]);
            }
        }
    }

    std::optional<Mistake> slipIn(const Node& node) const
    {
        if (node.is(Node::Kind::Binary, {u"^"}) && startsWithPower(node[1])) {
            return Mistake::CaretPower;
        }
        if (node.isAndOr() && (isBareCoordinate(node[0]) || isBareCoordinate(node[1]))) {
            return Mistake::BareOperand;
        }
        const auto listsConditions = [](const Node& side) {
            return side.is(Node::Kind::List) &&
                   std::ranges::any_of(side.children, &Node::isComparison);
        };
        if (node.isAndOr() && std::ranges::any_of(node.children, listsConditions)) {
            return Mistake::TupleCondition;
        }
        if (node.is(Node::Kind::If) &&
            (node[0].is(Node::Kind::List) || node[0].is(Node::Kind::Assign)) &&
            !isWalrus(node[0])) {
            return node[0].is(Node::Kind::List) ? Mistake::TupleCondition : Mistake::Assignment;
        }
        if (node.isComparison() && isParameter(node[0]) && node[1].is(Node::Kind::List) &&
            node[1].children.value(0).is(Node::Kind::Number)) {
            return Mistake::HardCoded;
        }
        return node.isOrdering() ? slipInOrdering(node[0], node[1]) : std::nullopt;
    }

private:
    /// `^` binds loosely, so the 2 of `a ^ 2 + b` is the start of a sum.
    static bool startsWithPower(const Node& node)
    {
        return node.is(Node::Kind::Number, {u"2", u"0.5"}) ||
               (node.is(Node::Kind::Binary) && startsWithPower(node[0]));
    }

    /// Python's `:=`, which nobody writes for `==`.
    bool isWalrus(const Node& node) const { return m_isPython && node.is(Node::Kind::Assign); }

    std::optional<Mistake> slipInOrdering(const Node& left, const Node& right) const
    {
        if (isText(left) && isText(right)) {
            return Mistake::QuotedNames;
        }
        const bool comparesShapes =
            m_routine.parameters.size() == 2 && isParameter(left) && isParameter(right);
        const bool comparesTuples = m_isPython && (isTuple(left) || isTuple(right)) &&
                                    !(isSliceOfOne(left) && isSliceOfOne(right));
        if (comparesShapes || comparesTuples) {
            return Mistake::WholeTuples;
        }
        return !m_isPython && left.isOrdering() ? std::optional(Mistake::ChainedComparison)
                                                : std::nullopt;
    }

    /// In quotes, made by str(), or a piece of such a text.
    bool isText(const Node& node) const
    {
        const Node& whole = node.is(Node::Kind::Index) ? node[0] : node;
        const QList<Node> values =
            whole.is(Node::Kind::Name) ? m_values.values(whole.text) : QList{whole};
        return !values.isEmpty() && std::ranges::all_of(values, [](const Node& value) {
            return value.is(Node::Kind::Text) ||
                   (value.is(Node::Kind::Call) && value[0].name() == u"str");
        });
    }

    /// A tuple, or a name that is only ever given one.
    bool isTuple(const Node& node) const
    {
        const QList<Node> values =
            node.is(Node::Kind::Name) ? m_values.values(node.text) : QList{node};
        return !values.isEmpty() && std::ranges::all_of(values, isWrittenTuple);
    }

    /// Two such as `a[1:2]` compare just as their numbers do.
    bool isSliceOfOne(const Node& node) const
    {
        static const QRegularExpression slice(
            uR"(\[\s*(0?\s*:\s*1|1\s*:\s*2|2\s*:\s*3|3\s*:\s*4?)\s*\]$)"_s);
        const Node value = node.is(Node::Kind::Name) ? m_values.value(node.text) : node;
        return isWrittenTuple(value) && m_outline.textOf(value).contains(slice);
    }

    bool isParameter(const Node& node) const
    {
        return node.is(Node::Kind::Name) &&
               std::ranges::count(m_routine.parameters, node.text, &Parameter::name) > 0;
    }

    bool isBareCoordinate(const Node& node) const
    {
        if (node.is(Node::Kind::Index) && isParameter(node[0])) {
            return true;
        }
        const auto mayBeAnswer = [](const Node& value) { return value.has(mayGiveYesOrNo); };
        return meaningOf(node.name()).role < Role::Position &&
               std::ranges::none_of(m_values.values(node.name()), mayBeAnswer);
    }

    const SourceOutline& m_outline;
    bool m_isPython;
    const Routine& m_routine;
    QMultiHash<QString, Node> m_values; ///< What each name is given.
};

/// The line that gives a parameter another value before the function has looked at it, or 0.
int lineThatOverwrites(const Routine& routine, const QString& parameter)
{
    for (const auto& [node, parent] : visitsIn(routine.body)) {
        if (node.is(Node::Kind::If) || node.is(Node::Kind::Name, {parameter})) {
            return 0;
        }
        const auto isParameter = [&](const Node& each) {
            return each.is(Node::Kind::Name, {parameter});
        };
        if (node.is(Node::Kind::Assign) && isParameter(node[0])) {
            return node[1].has(isParameter) ? 0 : node.line;
        }
    }
    return 0;
}

} // namespace

QList<Slip> mistakesInSource(const SourceOutline& outline, const Routine& routine)
{
    const SlipFinder finder(outline, routine);
    QList<Slip> slips;
    for (const Parameter& parameter : routine.parameters) {
        if (const int line = parameter.optional ? 0 : lineThatOverwrites(routine, parameter.name)) {
            return {{Mistake::ShapeOverwritten, line}};
        }
    }
    int equalityLine = 0;
    bool orders = false;
    for (const auto& [node, parent] : outline.reach(routine)) {
        if (const auto mistake = finder.slipIn(node)) {
            slips.append({*mistake, node.line});
        }
        orders = orders || node.isOrdering() || node.is(node.kind, {u"range", u"min", u"max"});
        if (equalityLine == 0 && node.is(Node::Kind::Binary, {u"==", u"!="})) {
            equalityLine = node.line;
        }
    }
    if (!orders && equalityLine > 0) {
        slips.append({Mistake::Equality, equalityLine});
    }
    return slips;
}

} // namespace hitbox
