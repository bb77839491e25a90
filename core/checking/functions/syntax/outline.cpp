#include "core/checking/functions/syntax/outline.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// No learner has more, and reading them all takes quadratic time.
constexpr qsizetype mostRoutines = 300;
/// A function's children are its parameters, its locals, its body, and then its decorators.
constexpr qsizetype firstDecorator = 3;

Parameter parameterOf(const Node& node, qsizetype number)
{
    if (node.is(Node::Kind::Name)) {
        return {node.text, !node.children.isEmpty()};
    }
    Parameter pattern{u"#%1"_s.arg(number)};
    for (const Node& part : node.children) {
        (part.is(Node::Kind::Field) ? pattern.keys : pattern.unpacked).append(part.text);
    }
    return pattern;
}

/// `this.name = …`
bool setsOwnField(const Node& node)
{
    return node.is(Node::Kind::Assign) && node[0].is(Node::Kind::Member) &&
           node[0][0].is(Node::Kind::Name, {u"this"});
}

} // namespace

SourceOutline::SourceOutline(QString source, Dialect dialect, Node tree)
    : m_source(std::move(source)), m_dialect(dialect), m_tree(std::move(tree))
{
    find(m_tree, {}, {});
    for (const auto& [node, parent] : visitsIn(m_tree)) {
        if (node.is(Node::Kind::Call)) {
            m_calls.insert(node[0].name(), node);
        } else if (node.is(Node::Kind::Assign) && node[0].is(Node::Kind::Member)) {
            m_fields.insert(node[0].text);
        }
    }
}

/// `name` is what the node is being assigned to.
void SourceOutline::find(const Node& node, const QString& className, const QString& name)
{
    const QString& ownName = node.text.isEmpty() ? name : node.text;
    if (node.is(Node::Kind::Function)) {
        addFunction(node, className, ownName);
    } else if (node.is(Node::Kind::Class)) {
        find(node[1], ownName, {});
    } else if (node.is(Node::Kind::Field)) {
        find(node[0], className, node.text);
    } else if (node.is(Node::Kind::Assign)) {
        const Node& target = node[0];
        const bool ofPrototype =
            target.is(Node::Kind::Member) && target[0].is(Node::Kind::Member, {u"prototype"});
        find(target, className, {});
        find(node[1], ofPrototype ? target[0][0].text : className, target.text);
    } else if (node.is(Node::Kind::Name)) {
        m_globals.insert(node.text);
    } else {
        // An object that is written out is its own class.
        const bool isObject = node.is(Node::Kind::List) && className.isEmpty() && !isPython();
        for (const Node& child : node.children) {
            find(child, isObject ? name : className, {});
        }
    }
}

void SourceOutline::addFunction(const Node& node, const QString& className, const QString& name)
{
    if (name.isEmpty()) {
        return;
    }
    // `function Ball(x, y) { this.x = x; this.hits = function … }` is a class.
    if (className.isEmpty() && name.front().isUpper() && node[2].has(setsOwnField)) {
        add(node, name, u"constructor"_s);
        for (const Node& statement : node[2].children) {
            if (setsOwnField(statement) && statement[1].is(Node::Kind::Function)) {
                add(statement[1], name, statement[0].text);
            }
        }
    } else {
        add(node, className, name);
    }
}

void SourceOutline::add(const Node& function, const QString& className, const QString& name)
{
    Routine routine{.name = name, .className = className, .line = function.line};
    routine.body = {Node::Kind::Block, function.line, function.start, function.end, {},
                    {function[2]}};
    for (const Node& parameter : function[0].children) {
        routine.parameters.append(parameterOf(parameter, routine.parameters.size() + 1));
        routine.locals += parameter.text;
    }
    std::ranges::transform(function[1].children, std::back_inserter(routine.locals), &Node::text);
    const bool isStatic = function.children.value(firstDecorator).text == u"staticmethod";
    if (!className.isEmpty() && !isPython()) {
        routine.self = u"this"_s;
    } else if (!className.isEmpty() && !isStatic && !routine.parameters.isEmpty()) {
        routine.self = routine.parameters.takeFirst().name;
    }
    for (const auto& [node, parent] : visitsIn(routine.body)) {
        if (node.is(Node::Kind::Assign) && node[0].is(Node::Kind::Name) &&
            !routine.locals.contains(node[0].text)) {
            m_globals.insert(node[0].text);
        }
    }
    m_routines.removeIf(
        [&](const Routine& other) { return other.name == name && other.className == className; });
    if (m_routines.size() < mostRoutines) {
        m_routines.append(routine);
    }
}

QList<const Routine*> SourceOutline::calledBy(const Routine& routine) const
{
    QList<const Routine*> all{&routine};
    QSet<QString> seen{routine.name};
    for (qsizetype next = 0; next < all.size() && !routine.name.isEmpty(); ++next) {
        for (const Visit& visit : visitsIn(all[next]->body)) {
            const QString& name = visit.node.text;
            if ((!visit.isCalled() && !visit.node.is(Node::Kind::Member)) || seen.contains(name)) {
                continue;
            }
            seen.insert(name);
            for (const Routine& other : m_routines) {
                if (other.name == name && (visit.isCalled() || !other.className.isEmpty())) {
                    all.append(&other);
                }
            }
        }
    }
    return all;
}

std::vector<Visit> SourceOutline::reach(const Routine& routine) const
{
    std::vector<Visit> visits;
    for (const Routine* each : calledBy(routine)) {
        std::ranges::copy(visitsIn(each->body), std::back_inserter(visits));
    }
    return visits;
}

} // namespace hitbox
