#include "core/checking/functions/syntax/tree.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace hitbox {
namespace {

constexpr int deepestTree = 200;

/// What the items of a node's JSON array are.
enum Item : std::uint8_t { KindItem, LineItem, StartItem, EndItem, TextItem, FirstChildItem };

struct KindEntry {
    QStringView word;
    qsizetype fewestChildren;
};

/// In the order of Node::Kind.
constexpr auto kindEntries = std::to_array<KindEntry>({
    {u"number", 0},   {u"truth", 0}, {u"text", 0},          {u"name", 0},    {u"member", 1},
    {u"index", 2},    {u"call", 1},  {u"field", 1},         {u"binary", 2},  {u"unary", 1},
    {u"choice", 3},   {u"list", 0},  {u"comprehension", 3}, {u"assign", 2},  {u"block", 0},
    {u"if", 3},       {u"each", 3},  {u"while", 2},         {u"return", 1},  {u"jump", 0},
    {u"function", 3}, {u"class", 2}, {u"import", 0},        {u"unknown", 0},
});

std::optional<Node> readNode(const QJsonArray& json, int depth)
{
    const QString word = json.at(KindItem).toString();
    const auto index = static_cast<std::size_t>(
        std::ranges::find(kindEntries, word, &KindEntry::word) - kindEntries.begin());
    if (depth > deepestTree || index == kindEntries.size() ||
        json.size() < FirstChildItem + kindEntries.at(index).fewestChildren) {
        return std::nullopt;
    }
    Node node{static_cast<Node::Kind>(index), json.at(LineItem).toInt(), json.at(StartItem).toInt(),
              json.at(EndItem).toInt(), json.at(TextItem).toString()};
    for (qsizetype at = FirstChildItem; at < json.size(); ++at) {
        std::optional<Node> child = readNode(json.at(at).toArray(), depth + 1);
        if (!child) {
            return std::nullopt;
        }
        node.children.append(std::move(*child));
    }
    return node;
}

void addVisits(const Node& parent, std::vector<Visit>& visits)
{
    for (const Node& child : parent.children) {
        visits.push_back({child, parent});
        addVisits(child, visits);
    }
}

} // namespace

bool Node::is(Kind other, std::initializer_list<QStringView> texts) const
{
    return kind == other && std::ranges::find(texts, QStringView(text)) != texts.end();
}

QString Node::name() const
{
    if (is(Kind::Index) && children[1].is(Kind::Text)) {
        return children[1].text;
    }
    return is(Kind::Name) || is(Kind::Member) ? text : QString();
}

bool Node::isOrdering() const
{
    return is(Kind::Binary, {u"<", u"<=", u">", u">="});
}

bool Node::isComparison() const
{
    return isOrdering() || is(Kind::Binary, {u"==", u"!="}) || isMembership();
}

bool Node::isMembership() const
{
    return is(Kind::Binary, {u"in", u"not in"});
}

bool Node::isAndOr() const
{
    return is(Kind::Binary, {u"and", u"or"});
}

bool Node::isChain() const
{
    return isAndOr() && children[0].end > children[1].start;
}

bool Node::has(const std::function<bool(const Node&)>& test) const
{
    return test(*this) ||
           std::ranges::any_of(children, [&](const Node& child) { return child.has(test); });
}

int Node::lastLine() const
{
    int last = line;
    for (const Node& child : children) {
        last = std::max(last, child.lastLine());
    }
    return last;
}

std::vector<Visit> visitsIn(const Node& node)
{
    std::vector<Visit> visits;
    addVisits(node, visits);
    return visits;
}

std::optional<Node> readTree(const QJsonValue& json)
{
    return readNode(json.toArray(), 0);
}

} // namespace hitbox
