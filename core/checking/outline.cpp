#include "core/checking/outline.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace hitbox {

SourceOutline::SourceOutline(const QString& source, Dialect dialect)
    : m_source(source), m_dialect(dialect), m_tokens(tokenise(source, dialect))
{
    m_tokens.removeIf([](const Token& token) { return token.kind == Token::Kind::Comment; });
    if (isPython()) {
        findPython();
    } else {
        findScript();
    }
}

const Token& SourceOutline::at(qsizetype index) const
{
    static const Token none;
    return index >= 0 && index < size() ? m_tokens[index] : none;
}

QList<qsizetype> SourceOutline::reach(const Routine& routine) const
{
    QList<qsizetype> indices;
    QList<const Routine*> bodies{&routine};
    QSet<QString> seen{routine.name};
    for (qsizetype next = 0; next < bodies.size(); ++next) {
        for (qsizetype index = bodies[next]->begin; index < bodies[next]->end; ++index) {
            indices.append(index);
            const QString& name = at(index).text;
            const bool calls = at(index + 1).is(u"(");
            if (routine.name.isEmpty() || (!calls && !at(index - 1).is(u".")) ||
                seen.contains(name)) {
                continue;
            }
            seen.insert(name);
            for (const Routine& other : m_routines) {
                if (other.name == name && (calls || !other.className.isEmpty())) {
                    bodies.append(&other);
                }
            }
        }
    }
    return indices;
}

qsizetype SourceOutline::closing(qsizetype open) const
{
    qsizetype index = open + 1;
    while (index < size() && at(index).depth > at(open).depth) {
        ++index;
    }
    return index;
}

qsizetype SourceOutline::endOfStatement(qsizetype index) const
{
    const int depth = at(index).depth;
    const auto continues = [&](qsizetype next) {
        const std::initializer_list<QStringView> joins{u"&&", u"||", u"+", u"-",  u"*",
                                                       u"<",  u"<=", u">", u">=", u"=",
                                                       u"=>", u"\\", u",", u"?"};
        return at(next - 1).isAnyOf(joins) || at(next).isAnyOf(joins) ||
               at(next).isAnyOf({u")", u"]", u"}"});
    };
    for (++index; index < size() && at(index).depth >= depth; ++index) {
        if (at(index).depth == depth &&
            (at(index).is(u";") || (at(index).indent >= 0 && !continues(index)))) {
            break;
        }
    }
    return index;
}

void SourceOutline::findPython()
{
    QString className;
    for (qsizetype index = 0; index < size(); ++index) {
        const Token& token = at(index);
        if (token.indent == 0 && token.depth == 0) {
            className = token.is(u"class") ? at(index + 1).text : QString();
        }
        if (token.indent == 0 && at(index + 1).is(u"=") && at(index + 2).is(u"lambda")) {
            qsizetype colon = index + 3;
            while (colon < size() && !at(colon).is(u":")) {
                ++colon;
            }
            add({token.text, {}, parametersIn(index + 3, colon), {}, colon, endOfStatement(index)});
        } else if (token.is(u"def") && at(index + 2).is(u"(")) {
            const qsizetype close = closing(index + 2);
            Routine routine{at(index + 1).text, className, parametersIn(index + 3, close), {},
                            close + 1,          close + 1};
            while (routine.end < size() &&
                   (at(routine.end).indent < 0 || at(routine.end).depth > 0 ||
                    at(routine.end).indent > token.indent ||
                    at(routine.end).kind == Token::Kind::Symbol || at(routine.end - 1).is(u"\\"))) {
                ++routine.end;
            }
            if (!className.isEmpty() && !at(index - 1).is(u"staticmethod") &&
                !routine.parameters.isEmpty()) {
                routine.self = routine.parameters.takeFirst().name;
            }
            index = routine.end - 1;
            add(routine);
        }
    }
}

void SourceOutline::findScript()
{
    QString className;
    for (qsizetype index = 0; index < size(); ++index) {
        const Token& token = at(index);
        if (token.depth == 0 && token.isAnyOf({u"class", u"}"})) {
            className = token.is(u"class") ? at(index + 1).text : QString();
        } else if (token.depth == 0 && token.is(u"{") && at(index - 1).is(u"=")) {
            className = at(index - 2).text; // An object that is written out is its own class.
        }
        if (!token.isName() || token.depth != (className.isEmpty() ? 0 : 1) ||
            isKeyword(token.text, m_dialect)) {
            continue;
        }
        if (at(index + 1).is(u"(") && (at(index - 1).is(u"function") || !className.isEmpty())) {
            index = std::max(index, isOldStyleClass(index)
                                        ? addOldStyleClass(index)
                                        : addScriptFunction(token.text, className, index + 1));
        } else if (at(index + 1).isAnyOf({u"=", u":"})) {
            const QString owner = at(index - 2).is(u"prototype") ? at(index - 4).text : className;
            index = std::max(index, addScriptFunction(token.text, owner, index + 2));
        }
    }
}

/// `function Ball(x, y) { this.x = x; … }`
bool SourceOutline::isOldStyleClass(qsizetype name) const
{
    const qsizetype body = closing(name + 1) + 1;
    if (!at(name - 1).is(u"function") || !at(name).text.front().isUpper()) {
        return false;
    }
    for (qsizetype index = body, end = closing(body); index < end; ++index) {
        if (at(index).is(u"this")) {
            return true;
        }
    }
    return false;
}

/// Gives its last token.
qsizetype SourceOutline::addOldStyleClass(qsizetype name)
{
    const qsizetype last = addScriptFunction(u"constructor"_s, at(name).text, name + 1);
    for (qsizetype index = name; index < last; ++index) {
        if (at(index).is(u"this") && at(index).depth == 1 && at(index + 3).is(u"=")) {
            addScriptFunction(at(index + 2).text, at(name).text, index + 4);
        }
    }
    return last;
}

/// Gives the function's last token, or 0 if there is no function at `start`.
qsizetype SourceOutline::addScriptFunction(const QString& name, const QString& className,
                                           qsizetype start)
{
    const qsizetype open = start + (at(start).is(u"function") ? 1 : 0);
    const bool bracketed = at(open).is(u"(");
    const qsizetype close = bracketed ? closing(open) : open;
    const bool arrow = at(close + 1).is(u"=>");
    const qsizetype body = close + (arrow ? 2 : 1);
    if (!arrow && (!bracketed || !at(body).is(u"{"))) {
        return 0;
    }
    const bool block = at(body).is(u"{");
    const qsizetype end = block ? closing(body) : endOfStatement(close + 1);
    // An expression body starts at its arrow, which stands for a return.
    add({name, className, bracketed ? parametersIn(open + 1, close) : parametersIn(open, open + 1),
         className.isEmpty() ? QString() : u"this"_s, block ? body + 1 : body - 1, end});
    return block ? end : end - 1;
}

QList<Parameter> SourceOutline::parametersIn(qsizetype begin, qsizetype end) const
{
    QList<Parameter> parameters;
    const int depth = at(begin).depth;
    for (qsizetype index = begin; index < end; ++index) {
        const Token& token = at(index);
        if (index == begin || (at(index - 1).is(u",") && at(index - 1).depth == depth)) {
            parameters.append({token.isName() ? token.text : u"#%1"_s.arg(parameters.size() + 1)});
            for (qsizetype inner = index + 1; token.isAnyOf({u"{", u"["}) && inner < closing(index);
                 ++inner) {
                if (at(inner).isName() && !at(inner - 1).is(u":")) {
                    (token.is(u"{") ? parameters.last().keys : parameters.last().unpacked)
                        .append(at(inner).text);
                }
            }
        } else if (token.is(u"=") && token.depth == depth) {
            parameters.last().optional = true;
        }
    }
    return parameters;
}

void SourceOutline::add(Routine routine)
{
    constexpr qsizetype most =
        300; // No learner has more, and reading them all takes quadratic time.
    m_routines.removeIf([&](const Routine& other) {
        return other.name == routine.name && other.className == routine.className;
    });
    if (m_routines.size() < most) {
        m_routines.append(std::move(routine));
    }
}

} // namespace hitbox
