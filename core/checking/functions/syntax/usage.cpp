#include "core/checking/functions/syntax/usage.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// A shape that is a tuple has no more items than this.
constexpr int mostItems = 4;

bool isLibrary(const Node& node)
{
    const std::initializer_list<QStringView> libraries{u"Math", u"math",   u"pyxel",  u"console",
                                                       u"p5",   u"Vector", u"random", u"sys"};
    return node.is(Node::Kind::Name, libraries) || node.is(Node::Kind::Member, libraries);
}

bool isPointer(const Node& node)
{
    return node.is(Node::Kind::Name, {u"mouseX", u"mouseY"}) ||
           (node.is(Node::Kind::Member, {u"mouse_x", u"mouse_y"}) && isLibrary(node[0]));
}

/// The 2 of `box[2]`; −1 for anything but a small whole number.
int itemNumberOf(const Node& node)
{
    const int number =
        node.is(Node::Kind::Index) && node[1].is(Node::Kind::Number) ? node[1].text.toInt() : -1;
    return number < mostItems ? number : -1;
}

/// Whether what is assigned is worked out from the shapes, and so is no input.
bool isDerived(const Node& assignment)
{
    return std::ranges::any_of(visitsIn(assignment), [&](const Visit& visit) {
        const QString name = visit.isCalled() ? QString() : visit.node.name();
        const Meaning meaning = meaningOf(name);
        return meaning.role != Role::Unknown && meaning.owner != u"mouse" &&
               name != assignment[0].text;
    });
}

/// `box[0] + box[2]`, in either order.
bool addsSizeToPlace(const Node& node)
{
    return node.is(Node::Kind::Binary, {u"+"}) && itemNumberOf(node[0]) >= 0 &&
           itemNumberOf(node[1]) >= 0 && node[0][0].name() == node[1][0].name() &&
           std::abs(itemNumberOf(node[0]) - itemNumberOf(node[1])) == 2;
}

bool isYesOrNo(const Node& node)
{
    return node.is(Node::Kind::Truth, {u"yes", u"no"}) || node.isOrdering() ||
           node.is(Node::Kind::Binary, {u"and"}) || node.is(Node::Kind::Unary, {u"not"});
}

} // namespace

Usage::Usage(const SourceOutline& outline, const Routine& routine)
    : m_outline(outline), m_routine(routine), m_reach(outline.reach(routine))
{
    for (const Parameter& parameter : routine.parameters) {
        m_fields += parameter.keys;
        if (!parameter.unpacked.isEmpty() && m_itemNames.isEmpty()) {
            m_itemNames = parameter.unpacked;
        }
        if (!parameter.keys.isEmpty() || !parameter.unpacked.isEmpty()) {
            m_compound.insert(parameter.name);
        }
    }
    findLocals();
    findFieldsAndItems();
    findOutsiders();
    m_fields.removeDuplicates();
}

bool Usage::has(const std::function<bool(const Node&)>& test) const
{
    return std::ranges::any_of(m_reach, [&](const Visit& visit) { return test(visit.node); });
}

bool Usage::mentions(std::initializer_list<QStringView> words) const
{
    return has(
        [&](const Node& node) { return !node.is(Node::Kind::Text) && node.is(node.kind, words); });
}

bool Usage::measuresDistance() const
{
    return mentions(
        {u"**", u"sqrt", u"hypot", u"dist", u"mag", u"magSq", u"pow", u"sq", u"complex"});
}

void Usage::findLocals()
{
    for (const Routine* routine : m_outline.calledBy(m_routine)) {
        m_locals.unite({routine->locals.begin(), routine->locals.end()});
    }
    for (const auto& [node, parent] : m_reach) {
        if (node.is(Node::Kind::Each) || node.is(Node::Kind::Comprehension)) {
            m_locals.insert(node[0].text);
            m_lists.insert(node[1].name());
        } else if (node.is(Node::Kind::Assign, {u""}) && node[0].is(Node::Kind::Name) &&
                   isDerived(node)) {
            m_locals.insert(node[0].text);
        }
    }
}

void Usage::findFieldsAndItems()
{
    for (const auto& [node, parent] : m_reach) {
        m_addsItems = m_addsItems || addsSizeToPlace(node);
        const bool getsKey = node.is(Node::Kind::Call) &&
                             node[0].is(Node::Kind::Member, {u"get"}) &&
                             node.children.value(1).is(Node::Kind::Text);
        if (node.is(Node::Kind::Assign)) {
            noteAssignment(node[0], node[1]);
        } else if (getsKey) {
            m_usesKeys = true;
            noteField(node[0][0], node[1].text);
        } else if (node.is(Node::Kind::Index) && node[1].is(Node::Kind::Text)) {
            m_usesKeys = true;
            noteField(node[0], node[1].text);
        } else if (node.is(Node::Kind::Index)) {
            noteItem(node);
        } else if (node.is(Node::Kind::Member) && !isLibrary(node[0])) {
            noteField(node[0], node.text);
        }
    }
}

/// `box.x`, `box["x"]` or `box.get("x")`.
void Usage::noteField(const Node& owner, const QString& field)
{
    m_compound.insert(owner.name());
    m_fields.append(field);
    const std::initializer_list<QStringView> ofPair{u"x", u"y", u"w", u"h", u"width", u"height"};
    if (std::ranges::count(ofPair, QStringView(field)) > 0) {
        m_pairs.insert(owner.name());
    }
}

/// Learns what a tuple's items are from the names that they are given.
void Usage::noteAssignment(const Node& target, const Node& value)
{
    if (target.is(Node::Kind::List) && value.is(Node::Kind::Name)) {
        noteUnpacking(target, value.text);
    } else if (const int item = itemNumberOf(value); item >= 0 && value[0].is(Node::Kind::Name)) {
        m_itemNames.resize(std::max<qsizetype>(m_itemNames.size(), item + 1));
        if (m_itemNames[item].isEmpty()) {
            m_itemNames[item] = target.name();
        }
    }
}

/// `x, y, w, h = box`, `(x, y), (w, h) = box` or `{x, y} = box`.
void Usage::noteUnpacking(const Node& targets, const QString& whole)
{
    QStringList names;
    QStringList keys;
    for (const auto& [node, parent] : visitsIn(targets)) {
        if (node.is(Node::Kind::Member)) {
            return;
        }
        m_nestsItems = m_nestsItems || node.is(Node::Kind::List);
        if (node.is(Node::Kind::Name) || node.is(Node::Kind::Field)) {
            (node.is(Node::Kind::Name) ? names : keys).append(node.text);
        }
    }
    m_locals.unite({names.begin(), names.end()});
    m_compound.insert(whole);
    if (names.size() == 2) {
        m_pairs.insert(whole);
    }
    m_fields += keys;
    if (keys.isEmpty() && (names.size() > m_itemNames.size() || m_itemNames.contains(QString()))) {
        m_itemNames = names;
    }
}

/// `box[2]`, `box[0][1]` or `balls[i]`.
void Usage::noteItem(const Node& item)
{
    const Node& whole = item[0];
    m_nestsItems = m_nestsItems || itemNumberOf(whole) == 0 || itemNumberOf(whole) == 1;
    if (whole.name().isEmpty()) {
        return;
    }
    m_compound.insert(whole.name());
    m_pairs.insert(whole.name());
    if (item[1].is(Node::Kind::Name)) {
        m_lists.insert(whole.name());
    }
    if (!whole.is(Node::Kind::Index)) {
        m_itemNames.resize(std::max<qsizetype>(m_itemNames.size(), itemNumberOf(item) + 1));
    }
}

Role Usage::roleOf(const QString& name) const
{
    if (m_lists.contains(name)) {
        return Role::List;
    }
    return isCompound(name) ? roleOfPair(name).value_or(Role::Whole) : meaningOf(name).role;
}

bool Usage::isOwnField(const Node& node) const
{
    return node.is(Node::Kind::Member) && node[0].is(Node::Kind::Name, {m_routine.self});
}

void Usage::findOutsiders()
{
    QSet<QString> seen{m_routine.self};
    for (const Visit& visit : m_reach) {
        const Node& node = visit.node;
        const bool own = isOwnField(node);
        // In a function with parameters, a name that is defined nowhere is a slip, not an input.
        const bool global = node.is(Node::Kind::Name) && !isLibrary(node) &&
                            !m_locals.contains(node.text) &&
                            (m_routine.parameters.isEmpty() || m_outline.isGlobal(node.text)) &&
                            !node.is(Node::Kind::Name, {u"width", u"height", u"WIDTH", u"HEIGHT"});
        // After `x = mouseX` it is x that the test reads.
        const bool isInput = isPointer(node) ? !visit.parent.is(Node::Kind::Assign) : own || global;
        if (!isInput || visit.isCalled() || seen.contains(node.text)) {
            continue;
        }
        seen.insert(node.text);
        if (const Role role = roleOf(node.text); role != Role::Unknown) {
            m_outsiders.append({own ? Slot::Place::Own : Slot::Place::Global, node.text, role});
        }
    }
}

/// A variable that outlives the call, and is set here to true, false or a condition.
std::optional<Slot> Usage::flagSetBy(const Node& node) const
{
    if (!node.is(Node::Kind::Assign) || !node[1].has(isYesOrNo)) {
        return std::nullopt;
    }
    if (isOwnField(node[0])) {
        return Slot{Slot::Place::Own, node[0].text};
    }
    const bool isGlobal = node[0].is(Node::Kind::Name) && !m_routine.locals.contains(node[0].text);
    return isGlobal ? std::optional(Slot{Slot::Place::Global, node[0].text}) : std::nullopt;
}

void Usage::findReply(Reading& reading) const
{
    const bool bare = m_routine.name.isEmpty();
    bool returns = false;
    std::optional<Slot> flag; // The last: those before it are steps on the way.
    for (const auto& [node, parent] : visitsIn(m_routine.body)) {
        returns = returns ||
                  (node.is(Node::Kind::Return) && !node[0].is(Node::Kind::Truth, {u"nothing"}));
        if (const auto set = flagSetBy(node)) {
            flag = set;
        }
    }
    const auto changesTheGame = [this](const Node& node) {
        return node.is(Node::Kind::Assign) &&
               (!node.text.isEmpty() || m_outline.isGlobal(node[0].text));
    };
    if (returns) {
        reading.reply = Reply::Returns;
        // Outside any function, that return may belong to one that has no name.
        reading.tentative |=
            bare && has([](const Node& node) { return node.is(Node::Kind::Function); });
    } else if (mentions({u"noLoop", u"quit"})) {
        reading.reply = Reply::Stops;
    } else if (bare && mentions({u"print", u"log", u"alert", u"text"})) {
        reading.reply = Reply::Prints;
    } else if (flag) {
        reading.reply = Reply::SetsFlag;
        reading.flag = *flag;
        reading.trueMeansHit = !saysNoCollision(flag->name);
    } else {
        // It may well answer in a way that cannot be seen from here, such as a colour or a score.
        reading.tentative |= bare || has(changesTheGame) ||
                             mentions({u"fill", u"background", u"cls", u"this", u"self"});
    }
}

bool namesPointYUp(const SourceOutline& outline, const Reading& reading)
{
    static const QRegularExpression lower(u"inf(?!o)|bottom|lower|baixo|onder"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringList itemNames = Usage(outline, reading.routine).itemNames();
    qsizetype item = 0;
    return std::ranges::any_of(reading.inputs, [&](const Slot& slot) {
        const QString name = slot.place == Slot::Place::Item ? itemNames.value(item++) : slot.name;
        return slot.role == Role::Y && name.contains(lower);
    });
}

} // namespace hitbox
