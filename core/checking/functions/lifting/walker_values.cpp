#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/lifting/values.h"
#include "core/checking/functions/lifting/walker.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr int deepestCall = 4;
constexpr qsizetype numbersInBox = 4;
constexpr qsizetype mostItemsRecorded = 8;
/// Two different values already show that a path is no constant; more only tell its classes.
constexpr qsizetype mostValuesRecorded = 8;

bool isContainer(const Expression& term)
{
    return term.is(Op::Tuple) || term.is(Op::Box) || term.is(Op::New);
}

} // namespace

Expression Walker::evaluate(const Node& node)
{
    m_stepsLeft -= m_depth > 0 ? 1 : 0;
    switch (node.kind) {
    case Node::Kind::Number:
        return node.text.toDouble();
    case Node::Kind::Truth:
        return Expression::truth(node.text == u"yes");
    case Node::Kind::Text:
        return {Op::Unknown, {}, node.text};
    case Node::Kind::Name:
    case Node::Kind::Member:
    case Node::Kind::Index:
        return current(placeOf(node));
    case Node::Kind::Call:
        return evaluateCall(node);
    case Node::Kind::Field:
        return {Op::Field, {evaluate(node[0])}, node.text};
    case Node::Kind::Binary: {
        const Expression left = evaluate(node[0]);
        return applyOperator(node.text, left, evaluate(node[1]), {node.line, node.start, node.end});
    }
    case Node::Kind::Unary:
        return node.text == u"not" ? Expression(Op::Not, {evaluate(node[0])})
                                   : applyOperator(node.text, 0, evaluate(node[0]), {node.line});
    case Node::Kind::Choice: {
        const Expression choice(Op::Choice, evaluateAll(node.children.first(3)));
        if (m_depth == 0 && choice.is(Op::Choice)) {
            addSite(both(m_frame.condition, choice[0]), choice[0], node.line);
        }
        return choice;
    }
    case Node::Kind::List:
        // As in pygame's `(*position, width, height)`.
        return {Op::Tuple,
                evaluateAll(node.children,
                            node.children.size() == numbersInBox - 1 ? numbersInBox : 0)};
    case Node::Kind::Comprehension: {
        bindItem(node[0], evaluate(node[1]));
        const QList<Expression> parts = evaluateAll(node.children.sliced(2));
        if (m_depth == 0 && parts.last().isYesOrNo()) {
            addSite(parts.last(), parts.last(), node.line);
        }
        return {Op::Tuple, {parts.first()}};
    }
    case Node::Kind::Assign: {
        const Expression value = evaluate(node[1]);
        assign(node[0], value);
        return value;
    }
    case Node::Kind::Unknown:
        return {Op::Unknown, evaluateAll(node.children)};
    default:
        return {};
    }
}

QList<Expression> Walker::evaluateAll(const QList<Node>& nodes, qsizetype wanted)
{
    QList<Expression> terms;
    for (const Node& node : nodes) {
        const bool isSpread = node.is(Node::Kind::Unknown, {u"..."}) && !node.children.isEmpty();
        const Expression value = evaluate(isSpread ? node[0] : node);
        if (!isSpread) {
            terms.append(value);
        } else if (value.is(Op::Tuple) || value.is(Op::Box)) {
            terms += value.parts();
        } else if (wanted >= nodes.size()) {
            for (int index = 0; index <= wanted - nodes.size(); ++index) {
                terms.append(itemOf(value, index));
            }
        } else {
            terms.append({Op::Unknown, {value}});
        }
    }
    return terms;
}

/// Like evaluate(), but for a variable or a field it gives its path, and not what it holds now.
Expression Walker::placeOf(const Node& node)
{
    if (node.kind == Node::Kind::Name) {
        return Expression::input(m_frame.function.scope.paths.value(node.text, node.text));
    }
    if (node.kind == Node::Kind::Member) {
        // Python's `Ball.radius` is the `self.radius` of every ball.
        const bool isOfClass = m_isPython && node[0].is(Node::Kind::Name) &&
                               m_program.baseOf.contains(node[0].text) &&
                               !m_frame.function.scope.paths.contains(node[0].text);
        return memberOf(isOfClass ? Expression::input(ownObjectOf(node[0].text))
                                  : evaluate(node[0]),
                        node.text);
    }
    if (node.kind == Node::Kind::Index) {
        const Expression whole = evaluate(node[0]);
        // A slice such as `rocks[:]` holds the same rocks.
        const bool isCopy = node[1].is(Node::Kind::Unknown, {u":"}) && node[1].children.isEmpty();
        return isCopy ? whole : itemOf(whole, evaluate(node[1]));
    }
    return {};
}

Expression Walker::current(const Expression& place) const
{
    return place.is(Op::Input) ? m_frame.values.value(place.name(), place) : place;
}

void Walker::unpack(const Node& target, const Expression& value)
{
    // In `boat_x, boat_y = boat`, the names say what the items are.
    if (target.children.size() == 2 && value.is(Op::Input) && meaningOfPath(target[0].text).isX() &&
        meaningOfPath(target[1].text).isY()) {
        assign(target[0], memberOf(value, u"x"_s));
        assign(target[1], memberOf(value, u"y"_s));
        return;
    }
    for (int index = 0; const Node& part : target.children) {
        const bool named = part.kind == Node::Kind::Field;
        assign(named ? part[0] : part, named ? memberOf(value, part.text) : itemOf(value, index++));
    }
}

void Walker::assign(const Node& target, const Expression& value)
{
    if (target.kind == Node::Kind::List) {
        unpack(target, value);
        return;
    }
    const Expression place = placeOf(target);
    if (!place.is(Op::Input)) {
        return;
    }
    const QString& path = place.name();
    const bool isLocal = m_frame.locals.contains(path);
    const bool worksOut =
        !placesOf(value).isEmpty() && !value.inputs().contains(path) && !isContainer(value);
    if (!worksOut || (!isLocal && target.kind != Node::Kind::Name) || value.isYesOrNo()) {
        if (m_depth == 0 && value.isYesOrNo() && !isLocal && !value.constant()) {
            addSite(both(m_frame.condition, value), value, target.line);
        }
        if (!isLocal || !value.is(Op::Input)) {
            noteEffect(target.line, value.is(Op::Truth) && !value.holdsAt({}));
        }
    }
    if (m_depth == 0) {
        record(anyItem(path), m_frame.parameters.contains(path) ? Expression() : value);
    }
    m_frame.values.removeIf([&](const auto& entry) { return isWithin(entry.key(), path); });
    if (isWorthFollowing(path, value)) {
        m_frame.values[path] = value;
    }
}

/// Whether to go on with the value in place of the name. A shape's own position stays a name, so
/// that the test and the drawing speak of the same thing.
bool Walker::isWorthFollowing(const QString& path, const Expression& value) const
{
    const PathMeaning meaning = meaningOfPath(path);
    const qsizetype places = placesOf(value).size();
    if (m_frame.parameters.contains(path)) {
        return !value.is(Op::Unknown) && !value.is(Op::New);
    }
    if (value.inputs().contains(path) || value.is(Op::New)) {
        return false;
    }
    if (value.contains(Op::Unknown)) {
        return !meaning.isPlace() && !isContainer(value) && places > 0;
    }
    if (meaning.isPlace() && places == 0 && !value.is(Op::Input) && !value.isYesOrNo()) {
        return false; // Such as `y = height * 0.8`.
    }
    if (m_frame.locals.contains(path)) {
        return value.isYesOrNo() || !value.inputs().isEmpty() ||
               !(meaning.isPlace() || isContainer(value));
    }
    if (value.is(Op::Box)) {
        return places > 0;
    }
    const bool isOwnPosition = meaning.isPlace() && (!namesAnEdge(path) || value.is(Op::Input));
    return value.isYesOrNo() || (!isContainer(value) && places > (isOwnPosition ? 1 : 0));
}

void Walker::record(const QString& path, const Expression& value)
{
    QList<Expression>& values = m_program.assigned[path];
    if (values.contains(value) || values.size() >= mostValuesRecorded) {
        return;
    }
    values.append(value);
    if (value.is(Op::Box)) {
        record(path + u".width"_s, value[2]);
        record(path + u".height"_s, value[3]);
    }
    for (qsizetype index = 0; value.is(Op::Tuple) && index < value.parts().size(); ++index) {
        const Expression& part = value[index];
        if (part.is(Op::Field)) {
            record(path + u'.' + part.name(), part[0]);
            continue;
        }
        record(path + u"[]"_s, part);
        if (index < mostItemsRecorded) {
            record(u"%1[%2]"_s.arg(path).arg(index), part);
        }
    }
}

void Walker::bindItem(const Node& target, const Expression& items)
{
    if (items.name() == u"enumerate" && target.children.size() == 2 && !items.parts().isEmpty()) {
        bindItem(target[0], {});
        bindItem(target[1], items[0]);
        return;
    }
    const QString name = target.text.isEmpty() ? u"item"_s : target.text;
    const Expression item = items.is(Op::Input)
                                ? Expression::input(u"%1[:%2]"_s.arg(items.name(), name))
                                : Expression();
    for (int index = 0;
         const Node& part : target.kind == Node::Kind::List ? target.children : QList{target}) {
        const QString path = placeOf(part).name();
        if (item.is(Op::Input)) {
            m_frame.values[path] = target.kind == Node::Kind::List ? itemOf(item, index++) : item;
        } else {
            m_frame.values.remove(path);
        }
    }
}

Expression Walker::evaluateCall(const Node& node)
{
    const Node& callee = node[0];
    Call call{callee.text, callee.kind == Node::Kind::Member ? evaluate(callee[0]) : Expression(),
              evaluateAll(node.children.sliced(1), parameterCountOf(callee.text)), node.line};
    if (node.children.size() == 2 && node[1].kind == Node::Kind::Function &&
        call.receiver.is(Op::Input)) {
        return callForEach(call, node[1]);
    }
    if (const Function* function = functionFor(call)) {
        return follow(*function, call);
    }
    if (m_program.baseOf.contains(call.name)) {
        recordConstruction(call);
        return {Op::New, {}, call.name};
    }
    if (const QList<Expression>& given = call.arguments;
        call.name == u"dist" && given.size() == numbersInBox) {
        m_program.measured << std::pair(given[0], given[1]) << std::pair(given[2], given[3]);
    }
    if (const std::optional<Expression> result = applyLibrary(call)) {
        return *result;
    }
    followLibrary(call);
    const bool copies = call.name == u"list" || call.name == u"reversed" || call.name == u"tuple";
    if (copies && call.arguments.size() == 1) {
        return call.arguments[0];
    }
    const bool isClass = !call.name.isEmpty() && call.name.front().isUpper();
    return isClass ? Expression(Op::New, {}, call.name)
                   : Expression(Op::Unknown, call.arguments,
                                call.name == u"enumerate" ? call.name : QString());
}

/// A function that acts on a hit by itself is also judged with what each call gives it.
Expression Walker::follow(const Function& function, const Call& call)
{
    if (m_depth >= deepestCall || m_stepsLeft <= 0) {
        return {Op::Unknown, call.arguments};
    }
    const qsizetype sitesBefore = m_program.sites.size();
    if (m_depth == 0) {
        m_callLine = Expression(Op::Tuple, call.arguments).inputs().isEmpty() ? 0 : call.line;
    }
    ++m_depth;
    const Expression result = run(function, &call);
    --m_depth;
    if (result.isYesOrNo()) {
        m_program.sites.resize(sitesBefore); // The caller asks that, and so has its own site.
    }
    return result;
}

/// 0 unless the program has just one function of that name.
qsizetype Walker::parameterCountOf(const QString& name) const
{
    if (m_functionsByName.count(name) != 1) {
        return 0;
    }
    const QList<Node>& parameters = (*m_functions[m_functionsByName.value(name)].node)[0].children;
    return parameters.size() - (parameters.value(0).text == u"self" ? 1 : 0);
}

/// `rocks.forEach(rock => …)`, and `some` and `filter` likewise, as a loop over the rocks.
Expression Walker::callForEach(const Call& call, const Node& callback)
{
    const Frame outer = m_frame;
    m_frame.function.scope = scopeInside({&callback, {}, outer.function.scope});
    m_frame.returns.clear();
    for (const Node& name : callback[1].children) {
        m_frame.locals.insert(placeOf(name).name());
    }
    if (!callback[0].children.isEmpty()) {
        bindItem(callback[0][0], call.receiver);
    }
    walk(callback[2]);
    const Expression answer = returnedValue();
    m_frame = outer;
    return call.name == u"some" && answer.isYesOrNo() ? answer : Expression();
}

/// The program's own function that the call means, if there is no doubt about it.
const Walker::Function* Walker::functionFor(const Call& call) const
{
    const bool onObject = !(call.receiver == Expression());
    const QStringList classes = m_program.classesAt(call.receiver.name());
    QList<const Function*> fitting;
    for (const qsizetype index : m_functionsByName.values(call.name)) {
        const Function& function = m_functions[index];
        const QString& className = function.scope.className;
        const bool isMethod = function.scope.paths.contains(u"this"_s);
        const bool inherited =
            classes.size() == 1 && m_program.baseOf.value(classes[0]) == className;
        if (isMethod && onObject && classes == QStringList{className}) {
            return &function;
        }
        if (isMethod == onObject && (classes.isEmpty() || inherited) && !call.name.isEmpty()) {
            fitting.append(&function);
        }
    }
    // `pyxel.rect(…)` and `p.dist(…)` are not the program's methods of those names.
    const bool ofLibrary = onObject && classes.isEmpty() &&
                           (m_program.imports.contains(call.receiver.name()) || applyLibrary(call));
    return fitting.size() == 1 && !ofLibrary ? fitting[0] : nullptr;
}

/// Notes what a constructor's parameters are given.
void Walker::recordConstruction(const Call& call)
{
    for (const qsizetype index :
         m_functionsByName.values(m_isPython ? u"__init__"_s : u"constructor"_s)) {
        const Function& function = m_functions[index];
        if (function.scope.className != call.name || m_depth > 0) {
            continue;
        }
        const QList<Node> parameters = (*function.node)[0].children.mid(m_isPython ? 1 : 0);
        for (qsizetype at = 0; at < parameters.size(); ++at) {
            record(ownObjectOf(call.name) + u".#"_s + parameters[at].text,
                   call.arguments.value(at));
        }
    }
}

void Walker::followLibrary(const Call& call)
{
    const QList<Expression>& given = call.arguments;
    if (given.size() == 1 &&
        (call.name == u"push" || call.name == u"append" || call.name == u"add")) {
        record(anyItem(call.receiver.name()) + u"[]"_s, given[0]);
    }
}

} // namespace hitbox::lifting
