#include "core/checking/usage.h"

namespace hitbox {
namespace {

bool isLibrary(const Token& token)
{
    return token.isAnyOf(
        {u"Math", u"math", u"pyxel", u"console", u"p5", u"Vector", u"random", u"sys"});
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

bool Usage::mentions(std::initializer_list<QStringView> words) const
{
    return std::ranges::any_of(m_reach, [&](qsizetype index) { return at(index).isAnyOf(words); });
}

bool Usage::measuresDistance() const
{
    return mentions(
        {u"**", u"sqrt", u"hypot", u"dist", u"mag", u"magSq", u"pow", u"sq", u"complex"});
}

/// Whether what is assigned is worked out from the shapes, and so is no input.
bool Usage::isDerived(qsizetype equals) const
{
    for (qsizetype index = equals + 1, end = m_outline.endOfStatement(equals); index < end;
         ++index) {
        const Token& token = at(index);
        const Meaning meaning = token.isName() && !at(index + 1).isAnyOf({u"(", u"="})
                                    ? meaningOf(token.text)
                                    : Meaning();
        if (meaning.role != Role::Unknown && meaning.owner != u"mouse" &&
            token.text != at(equals - 1).text) {
            return true;
        }
    }
    return false;
}

void Usage::findLocals()
{
    const bool bare = m_routine.name.isEmpty();
    for (const Routine& routine : m_outline.routines()) {
        if (routine.begin == m_routine.begin || m_reach.contains(routine.begin)) {
            for (const Parameter& parameter : routine.parameters) {
                m_locals.insert(parameter.name);
            }
        }
    }
    for (const qsizetype index : m_reach) {
        if (at(index + 1).isAnyOf({u"in", u"of"}) && at(index).isName()) {
            m_locals.insert(at(index).text);
            m_lists.insert(at(index + (at(index + 3).is(u".") ? 4 : 2)).text);
        } else if (at(index).isName() && at(index + 1).is(u"=") && !at(index - 1).is(u".")) {
            const bool declared = m_outline.isPython()
                                      ? !mentions({u"global"})
                                      : at(index - 1).isAnyOf({u"let", u"const", u"var", u","});
            if ((declared && !bare) || isDerived(index + 1)) {
                m_locals.insert(at(index).text);
            }
        }
    }
}

void Usage::findFieldsAndItems()
{
    for (const qsizetype index : m_reach) {
        const Token& token = at(index);
        if (token.is(u"=")) {
            noteUnpacking(index);
        } else if (token.is(u".") && at(index + 1).is(u"get") &&
                   at(index + 3).kind == Token::Kind::String) {
            noteField(index - 1, index + 3);
        } else if ((token.is(u".") && !isLibrary(at(index - 1)) && at(index + 1).isName()) ||
                   (token.is(u"[") && at(index + 1).kind == Token::Kind::String)) {
            noteField(index - 1, index + 1);
        } else if (token.is(u"[") && at(index - 1).isName() &&
                   !isKeyword(at(index - 1).text, m_outline.dialect())) {
            noteItem(index - 1);
        }
    }
}

/// `box.x`, `box["x"]` or `box.get("x")`.
void Usage::noteField(qsizetype owner, qsizetype field)
{
    const bool key = at(field).kind == Token::Kind::String;
    m_compound.insert(at(owner).text);
    m_fields.append(at(field).text);
    m_usesKeys = m_usesKeys || key;
    if (at(field).isAnyOf({u"x", u"y", u"w", u"h", u"width", u"height"})) {
        m_pairs.insert(at(owner).text);
    }
    if (key && at(field + 2).isAnyOf({u"[", u"."})) {
        m_pairs.insert(at(field).text);
    }
}

/// `x, y, w, h = box`, `[x, y] = box` or `{x, y} = box`.
void Usage::noteUnpacking(qsizetype equals)
{
    if (!at(equals + 1).isName() || m_outline.endOfStatement(equals) != equals + 2) {
        return;
    }
    const bool keys = at(equals - 1).is(u"}");
    QSet<QString> targets;
    QStringList names;
    bool nested = false;
    for (qsizetype index = equals - 1;
         index >= 0 && !at(index).isAnyOf({u"let", u"const", u"var", u";"}); --index) {
        if (at(index).isName()) {
            targets.insert(at(index).text);
            if (!at(index - 1).is(u":") || at(index).indent >= 0) {
                names.prepend(at(index).text);
            }
        }
        nested = nested || (at(index).isAnyOf({u")", u"]"}) && at(index + 1).is(u",") &&
                            !at(index - 2).is(u"["));
        if (at(index).indent >= 0 || (at(index).is(u":") && !keys)) {
            break;
        }
    }
    if (names.size() < 2 || at(equals - 2).is(u".")) {
        return;
    }
    m_locals += targets;
    m_compound.insert(at(equals + 1).text);
    m_nestsItems = m_nestsItems || nested;
    if (names.size() == 2) {
        m_pairs.insert(at(equals + 1).text);
    }
    if (keys) {
        m_fields += names;
    } else if (names.size() > m_itemNames.size() || m_itemNames.contains(QString())) {
        m_itemNames = names;
    }
}

/// `box[2]`, perhaps as `width = box[2]`; or `balls[i].x`.
void Usage::noteItem(qsizetype name)
{
    m_compound.insert(at(name).text);
    m_pairs.insert(at(name).text);
    const int item = at(name + 2).kind == Token::Kind::Number ? at(name + 2).text.toInt() : -1;
    if (at(name + 2).isName()) {
        m_lists.insert(at(name).text);
    }
    if (item < 0 || item > 3 || !at(name + 3).is(u"]")) {
        return;
    }
    m_nestsItems = m_nestsItems || (item < 2 && at(name + 4).is(u"["));
    m_itemNames.resize(std::max<qsizetype>(m_itemNames.size(), item + 1));
    if (at(name - 1).is(u"=") && m_outline.endOfStatement(name - 1) == name + 4 &&
        m_itemNames[item].isEmpty()) {
        m_itemNames[item] = at(name - 2).text;
    }
    m_addsItems = m_addsItems || (at(name + 4).is(u"+") && at(name + 5).is(at(name).text) &&
                                  std::abs(at(name + 7).text.toInt() - item) == 2);
}

bool Usage::isDeclaredOutside(const QString& name) const
{
    for (qsizetype index = 0; index < m_outline.size(); ++index) {
        if (at(index).is(name) && (index < m_routine.begin || index >= m_routine.end) &&
            !at(index - 1).is(u".") && at(index).depth == 0) {
            return true;
        }
    }
    return false;
}

Role Usage::roleOf(const QString& name) const
{
    if (m_lists.contains(name)) {
        return Role::List;
    }
    return isCompound(name) ? roleOfPair(name).value_or(Role::Whole) : meaningOf(name).role;
}

void Usage::findOutsiders()
{
    QSet<QString> seen;
    for (const qsizetype index : m_reach) {
        const Token& token = at(index);
        const bool member = at(index - 1).is(u".");
        const bool own = member && at(index - 2).is(m_routine.self);
        const bool pointer =
            token.isAnyOf({u"mouseX", u"mouseY"}) ||
            (member && token.isAnyOf({u"mouse_x", u"mouse_y"}) && isLibrary(at(index - 2)));
        if (!token.isName() || at(index + 1).is(u"(") || (member && !own && !pointer) ||
            isLibrary(token) || token.is(m_routine.self) ||
            isKeyword(token.text, m_outline.dialect()) || (!own && m_locals.contains(token.text)) ||
            (pointer && at(index - (member ? 3 : 1)).is(u"=")) || seen.contains(token.text)) {
            continue;
        }
        seen.insert(token.text);
        // In a function with parameters, a name that is defined nowhere is a slip, not an input.
        if (!own && !pointer && !m_routine.parameters.isEmpty() && !isDeclaredOutside(token.text)) {
            continue;
        }
        const Role role = roleOf(token.text);
        const bool canvasSize = !own && token.isAnyOf({u"width", u"height", u"WIDTH", u"HEIGHT"});
        if (role != Role::Unknown && !canvasSize) {
            m_outsiders.append({own ? Slot::Place::Own : Slot::Place::Global, token.text, role});
        }
    }
}

/// A variable that outlives the call, and is set here to true, false or a condition.
std::optional<Slot> Usage::flagAt(qsizetype index) const
{
    const bool own = at(index - 1).is(u".") && at(index - 2).is(m_routine.self);
    if (!at(index).isName() || !at(index + 1).is(u"=") || (at(index - 1).is(u".") && !own)) {
        return std::nullopt;
    }
    const bool local = m_outline.isPython()
                           ? !mentions({u"global"})
                           : at(index - 1).isAnyOf({u"let", u"const", u"var", u","});
    if (local && !own && !m_routine.name.isEmpty()) {
        return std::nullopt;
    }
    for (qsizetype value = index + 2, end = m_outline.endOfStatement(index + 1); value < end;
         ++value) {
        if (at(value).isAnyOf({u"true", u"false", u"True", u"False", u"<", u"<=", u">", u">=",
                               u"and", u"&&", u"not", u"!"})) {
            return Slot{own ? Slot::Place::Own : Slot::Place::Global, at(index).text};
        }
    }
    return std::nullopt;
}

void Usage::findReply(Reading& reading) const
{
    const bool bare = m_routine.name.isEmpty();
    bool returns =
        !bare && at(m_routine.begin).isAnyOf({u"=>", u":"}) && !at(m_routine.begin - 1).is(u")");
    returns = returns || at(m_routine.begin).is(u"=>");
    std::optional<Slot> flag;
    for (qsizetype index = m_routine.begin; index < m_routine.end; ++index) {
        returns = returns || (at(index).is(u"return") && index + 1 < m_routine.end &&
                              at(index + 1).indent < 0 && !at(index + 1).isAnyOf({u";", u"}"}));
        flag =
            flagAt(index) ? flagAt(index) : flag; // The last: those before it are steps on the way.
    }
    const bool prints = bare && mentions({u"print", u"log", u"alert", u"text"});
    if (returns) {
        reading.reply = Reply::Returns;
        // Outside any function, that return may belong to one that was not recognised.
        reading.tentative = reading.tentative || (bare && mentions({u"function", u"=>", u"def"}));
    } else if (mentions({u"noLoop", u"quit"})) {
        reading.reply = Reply::Stops;
    } else if (prints) {
        reading.reply = Reply::Prints;
    } else if (flag) {
        reading.reply = Reply::SetsFlag;
        reading.flag = *flag;
        reading.trueMeansHit = !saysNoCollision(flag->name);
    } else {
        // It may well answer in a way that cannot be seen from here, such as a colour or a score.
        reading.tentative = reading.tentative ||
                            mentions({u"fill", u"background", u"cls", u"+=", u"-=", u"++", u"--",
                                      u"global", u"this", u"self"}) ||
                            bare;
    }
}

} // namespace hitbox
