#pragma once

#include <QJsonValue>
#include <QList>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace hitbox {

/// The syntax that Python and JavaScript are both lowered to: see core/engine/README.md.
struct Node {
    enum class Kind : std::uint8_t {
        Number,
        Truth,
        Text,
        Name,
        Member,
        Index,
        Call,
        Field,
        Binary,
        Unary,
        Choice,
        List,
        Comprehension,
        Assign,
        Block,
        If,
        Each,
        While,
        Return,
        Jump,
        Function,
        Class,
        Import,
        Unknown,
    };

    Kind kind = Kind::Unknown;
    int line = 0;
    int start = 0; ///< Where it stands in the source, as indices into a QString.
    int end = 0;
    QString text;
    QList<Node> children;

    const Node& operator[](qsizetype index) const { return children.at(index); }
    bool is(Kind other) const { return kind == other; }
    bool is(Kind other, std::initializer_list<QStringView> texts) const;

    /// The last name of a variable, a field or a key: the x of `x`, `a.x` and `a["x"]`. Else empty.
    QString name() const;
    /// `<`, `<=`, `>` or `>=`.
    bool isOrdering() const;
    bool isComparison() const;
    /// Python's `in` or `not in`.
    bool isMembership() const;
    bool isAndOr() const;
    /// Python's `a < b < c`: an "and" whose halves share the b.
    bool isChain() const;
    /// Whether the test holds for this node or for one within it.
    bool has(const std::function<bool(const Node&)>& test) const;
    int lastLine() const;
};

/// A node, and the one that it is a child of.
struct Visit {
    const Node& node;
    const Node& parent;

    bool isChild(qsizetype index) const { return &node == &parent[index]; }
    bool isCalled() const { return parent.is(Node::Kind::Call) && isChild(0); }
};

/// Everything within the node, in the order of the source.
std::vector<Visit> visitsIn(const Node& node);

/// Nothing if it is not a whole tree. In one that is, every node has the children of its kind.
std::optional<Node> readTree(const QJsonValue& json);

} // namespace hitbox
