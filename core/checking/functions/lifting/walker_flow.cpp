#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/lifting/values.h"
#include "core/checking/functions/lifting/walker.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr int stepsForCalls = 20'000;

bool isOwnField(const Node& node)
{
    return node.kind == Node::Kind::Member && node[0].text == u"this";
}

/// In JavaScript a function that fills in `this` is a class.
bool fillsInThis(const Node& node)
{
    if (node.kind == Node::Kind::Assign) {
        return isOwnField(node[0]);
    }
    return node.kind == Node::Kind::Block && std::ranges::any_of(node.children, fillsInThis);
}

bool hasEnded(const Expression& condition)
{
    return condition.is(Op::Truth) && !condition.holdsAt({});
}

} // namespace

Walker::Walker(const Node& tree, Dialect dialect) : m_isPython(dialect == Dialect::Python)
{
    gather(tree, {}, {});
    // The first round learns which objects are of which class, which the second needs for calls.
    for (const bool followsCalls : {false, true}) {
        m_program.sites.clear();
        m_stepsLeft = followsCalls ? stepsForCalls : 0;
        m_frame = {};
        walk(tree);
        for (const Function& function : std::as_const(m_functions)) {
            m_stepsLeft = followsCalls ? stepsForCalls / 10 : 0;
            walkFunction(function);
        }
    }
}

/// Finds the functions and classes. `name` is what the node is being assigned to.
void Walker::gather(const Node& node, const Scope& scope, const QString& name)
{
    Scope inner = scope;
    const QString ownName = node.text.isEmpty() ? name : node.text;
    if (node.kind == Node::Kind::Assign) {
        gatherAssignment(node, scope);
        return;
    }
    if (node.kind == Node::Kind::Class) {
        inner.className = ownName;
        inner.paths[u"this"_s] = ownObjectOf(ownName);
        m_program.baseOf[ownName] = node[0].children.value(0).text;
    } else if (node.kind == Node::Kind::Function) {
        Function function{&node, ownName, scope};
        if (!scope.paths.contains(u"this"_s) && !ownName.isEmpty() && fillsInThis(node[2])) {
            function.scope.className = ownName;
            function.scope.paths[u"this"_s] = ownObjectOf(ownName);
            function.name = u"constructor"_s;
            m_program.baseOf.insert(ownName, {});
        }
        m_functionsByName.insert(function.name, m_functions.size());
        m_functions.append(function);
        m_program.functionLines.append({node.line, node.lastLine()});
        inner = scopeInside(function);
    } else if (node.kind == Node::Kind::Import) {
        m_program.imports.append(node.text);
    } else if (node.kind == Node::Kind::List && !name.isEmpty()) {
        inner.paths[u"this"_s] = scope.paths.value(name, name); // An object with methods.
    }
    for (const Node& child : node.children) {
        gather(child, inner, node.kind == Node::Kind::Field ? node.text : QString());
    }
}

void Walker::gatherAssignment(const Node& node, const Scope& scope)
{
    const Node& target = node[0];
    const Node& holder =
        target.kind == Node::Kind::Member && target.text != u"prototype" ? target[0] : target;
    if (holder.kind != Node::Kind::Member || holder.text != u"prototype") {
        gather(node[1], scope, target.text);
        return;
    }
    Scope inner = scope;
    inner.className = holder[0].text;
    inner.paths[u"this"_s] = ownObjectOf(inner.className);
    gather(node[1], inner, &holder == &target ? QString() : target.text);
}

Walker::Scope Walker::scopeInside(const Function& function)
{
    const Node& node = *function.node;
    Scope scope = function.scope;
    for (const Node& name : node[0].children + node[1].children) {
        const bool isSelf = name.text == u"self" && !scope.className.isEmpty();
        scope.paths[name.text] =
            isSelf ? ownObjectOf(scope.className) : u"%1@%2"_s.arg(name.text).arg(node.line);
    }
    return scope;
}

void Walker::walkFunction(const Function& function)
{
    m_frame = {};
    run(function, nullptr);
}

/// With no call, the function's parameters are inputs and its sites are noted.
Expression Walker::run(const Function& function, const Call* call)
{
    const Node& node = *function.node;
    const Frame caller = std::exchange(m_frame, {{&node, function.name, scopeInside(function)}});
    if (call) {
        m_frame.values = caller.values;
    }
    for (const Node& name : node[0].children + node[1].children) {
        const QString path = m_frame.function.scope.paths[name.text];
        m_frame.locals.insert(path);
        m_frame.values.remove(path);
    }
    bindParameters(call);
    // The function's answer comes before the sites within it, but is only known after them.
    const int whole = call ? -1 : addSite({}, {}, node.line);
    m_frame.site = whole;
    walk(node[2]);
    const Expression answer = returnedValue();
    if (whole >= 0 && answer.isYesOrNo()) {
        Site& site = m_program.sites[whole];
        site.condition = site.latest = answer;
        site.isReturned = true;
        site.isAvoidance = asksWhetherApart(function.name) || !isCollisionName(function.name);
    }
    m_frame = caller;
    return answer;
}

void Walker::bindParameters(const Call* call)
{
    const Function& function = m_frame.function;
    const QString self = ownObjectOf(function.scope.className);
    if (call && call->receiver.is(Op::Input) && !function.scope.className.isEmpty()) {
        m_frame.values[self] = call->receiver;
    }
    const bool constructs = function.name == u"constructor" || function.name == u"__init__";
    qsizetype index = 0;
    for (const Node& parameter : (*function.node)[0].children) {
        const QString path = function.scope.paths.value(parameter.text);
        if (path == self) {
            continue;
        }
        m_frame.parameters.append(path);
        if (call) {
            assign(parameter, argumentFor(parameter, index++, *call));
        } else if (constructs) {
            // Each object has its own, so that `this.r = size / 2` says what r is for any of them.
            m_frame.values[path] = Expression::input(self + u".#"_s + parameter.text);
        }
    }
}

/// By its name, by its place, or else its default.
Expression Walker::argumentFor(const Node& parameter, qsizetype index, const Call& call)
{
    for (const Expression& given : call.arguments) {
        if (given.is(Op::Field) && given.name() == parameter.text) {
            return given[0];
        }
    }
    if (index < call.arguments.size() && !call.arguments[index].is(Op::Field)) {
        return call.arguments[index];
    }
    const bool hasDefault = parameter.is(Node::Kind::Name) && !parameter.children.isEmpty();
    return hasDefault ? evaluate(parameter[0]) : Expression();
}

Expression Walker::returnedValue() const
{
    const auto& returns = m_frame.returns;
    if (returns.isEmpty()) {
        return {};
    }
    const bool answers = std::ranges::all_of(returns, [](const auto& each) {
        return each.second.isYesOrNo() || each.second.constant() == 0 ||
               each.second.constant() == 1;
    });
    Expression value = answers ? Expression::truth(false) : returns.last().second;
    for (auto each = returns.rbegin(); each != returns.rend(); ++each) {
        const auto& [condition, returned] = *each;
        if (answers) {
            const auto constant = returned.constant();
            value = either(both(condition, constant ? Expression::truth(*constant != 0) : returned),
                           value);
        } else if (each != returns.rbegin()) {
            value = Expression(Op::Choice, {condition, returned, value});
        }
    }
    return value;
}

void Walker::walk(const Node& node)
{
    switch (node.kind) {
    case Node::Kind::Block:
        for (const Node& statement : node.children) {
            if (!hasEnded(m_frame.condition)) {
                walk(statement);
            }
        }
        break;
    case Node::Kind::If:
        walkIf(node);
        break;
    case Node::Kind::Each:
        forgetAssigned(node[2]);
        bindItem(node[0], evaluate(node[1]));
        walkLoop(node[2]);
        break;
    case Node::Kind::While:
        m_program.loopsAtTopLevel |= m_isPython && !m_frame.function.node;
        forgetAssigned(node[1]);
        walkLoop(node[1]);
        break;
    case Node::Kind::Return: {
        const Expression value = evaluate(node[0]);
        m_frame.returns.append({m_frame.condition, value});
        noteEffect(node.line, value.constant() == 0);
        m_frame.condition = Expression::truth(false);
        break;
    }
    case Node::Kind::Jump:
        noteEffect(node.line, true);
        m_frame.condition = Expression::truth(false);
        break;
    case Node::Kind::Class: {
        const Scope outer = m_frame.function.scope;
        m_frame.function.scope.paths[u"this"_s] = ownObjectOf(node.text);
        walk(node[1]);
        m_frame.function.scope = outer;
        break;
    }
    case Node::Kind::Call:
        noteEffect(node.line);
        evaluate(node);
        break;
    default:
        evaluate(node);
    }
}

void Walker::walkIf(const Node& node)
{
    if (notesSites() && m_frame.isNewSite && placesOf(m_frame.latest).size() > 1) {
        m_frame.site = addSite(m_frame.condition, m_frame.latest, node.line);
        m_program.sites.last().onlyGuards = true;
    }
    const Expression test = evaluate(node[0]);
    const Frame before = m_frame;
    const auto take = [&](const Node& branch, const Expression& asked, bool isElse) {
        m_frame.values = before.values;
        m_frame.site = before.site;
        m_frame.condition = both(before.condition, asked);
        // A guard inside a test that has done nothing yet is a part of that test.
        m_frame.latest = before.isNewSite ? both(before.latest, asked) : asked;
        m_frame.isNewSite = true;
        m_frame.askedAt = node.line;
        walk(branch);
        // Such as an empty branch, or one that only works out a new position.
        if (!isElse && !branch.has([](const Node& each) { return each.is(Node::Kind::If); })) {
            noteEffect(node.line);
        }
        return m_frame;
    };
    const Frame yes = take(node[1], test, false);
    const Frame no = take(node[2], negated(test), true);

    const bool yesEnded = hasEnded(yes.condition);
    const bool noEnded = hasEnded(no.condition);
    m_frame.site = before.site;
    if (yesEnded || noEnded) {
        const Frame& going = yesEnded ? no : yes;
        m_frame.values = going.values;
        m_frame.condition = going.condition;
        m_frame.latest = going.latest;
        m_frame.isNewSite = going.isNewSite;
        return;
    }
    const bool leaves = !(yes.condition == both(before.condition, test)) ||
                        !(no.condition == both(before.condition, negated(test)));
    m_frame.condition = leaves ? either(yes.condition, no.condition) : before.condition;
    m_frame.latest = before.latest;
    m_frame.isNewSite = before.isNewSite;
    QSet<QString> paths(yes.values.keyBegin(), yes.values.keyEnd());
    for (const QString& path : paths.unite({no.values.keyBegin(), no.values.keyEnd()})) {
        const Expression ifYes = yes.values.value(path, Expression::input(path));
        const Expression ifNo = no.values.value(path, Expression::input(path));
        if (ifYes == ifNo) {
            continue;
        }
        const bool known = yes.values.contains(path) && no.values.contains(path);
        if (known || m_frame.parameters.contains(path)) {
            m_frame.values[path] = Expression(Op::Choice, {test, ifYes, ifNo});
        } else {
            m_frame.values.remove(path);
        }
    }
}

/// What comes after a loop is reached whatever happened in it.
void Walker::walkLoop(const Node& body)
{
    const Expression condition = m_frame.condition;
    const int site = m_frame.site;
    walk(body);
    m_frame.condition = condition;
    m_frame.site = site;
    m_frame.isNewSite = false;
}

/// What a loop changes can be anything when a round starts.
void Walker::forgetAssigned(const Node& node)
{
    if (node.kind == Node::Kind::Assign) {
        const Node* root = &node[0];
        while (root->kind == Node::Kind::Member || root->kind == Node::Kind::Index) {
            root = &(*root)[0];
        }
        const QString path = m_frame.function.scope.paths.value(root->text, root->text);
        const Expression value = m_frame.values.value(path);
        const bool namesAnObject = root != &node[0] && value.is(Op::Input);
        if (!namesAnObject && !value.is(Op::Truth)) {
            m_frame.values.remove(path);
        }
    }
    for (const Node& child : node.children) {
        forgetAssigned(child);
    }
}

bool Walker::notesSites() const
{
    return m_depth == 0 || (m_depth == 1 && m_callLine > 0);
}

void Walker::noteEffect(int line, bool isAvoidance)
{
    if (notesSites() && std::exchange(m_frame.isNewSite, false)) {
        m_frame.site = addSite(m_frame.condition, m_frame.latest, line);
        m_program.sites.last().isAvoidance = isAvoidance;
    }
}

int Walker::addSite(const Expression& condition, const Expression& latest, int line)
{
    const Function& function = m_frame.function;
    m_program.sites.append({.condition = condition,
                            .latest = latest,
                            .line = line,
                            .parent = m_frame.site,
                            .parameters = m_frame.parameters,
                            .function = function.name,
                            .askedAt = m_frame.askedAt > 0 ? m_frame.askedAt : line});
    if (m_depth > 0) {
        m_program.sites.last().line = m_program.sites.last().askedAt = m_callLine;
        m_program.sites.last().isInCall = true;
    }
    return static_cast<int>(m_program.sites.size()) - 1;
}

} // namespace hitbox::lifting
