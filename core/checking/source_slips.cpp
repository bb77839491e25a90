#include "core/checking/mistakes.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

bool compares(const Token& token)
{
    return token.isAnyOf({u"<", u"<=", u">", u">=", u"==", u"===", u"!=", u"!=="});
}

bool joins(const Token& token)
{
    return token.isAnyOf({u"and", u"or", u"&&", u"||"});
}

class SlipFinder {
public:
    SlipFinder(const SourceOutline& outline, const Routine& routine)
        : m_outline(outline), m_routine(routine)
    {
    }

    QString slipAt(qsizetype index) const
    {
        const Token& token = at(index);
        if (token.is(u"^") && at(index + 1).isAnyOf({u"2", u"0.5"})) {
            return u"caret-power"_s;
        }
        if (isBareOperand(index)) {
            return u"bare-operand"_s;
        }
        if (token.is(u"if") && at(index + 1).is(u"(")) {
            return slipInCondition(index + 1);
        }
        if (compares(token) && at(index + 1).is(u"(") &&
            at(index + 2).kind == Token::Kind::Number && at(index + 3).is(u",") &&
            isParameter(index - 1)) {
            return u"hard-coded"_s;
        }
        if (token.isAnyOf({u"<", u"<=", u">", u">="})) {
            return slipInOrdering(index);
        }
        return {};
    }

private:
    const Token& at(qsizetype index) const { return m_outline.at(index); }

    QString slipInOrdering(qsizetype index) const
    {
        const Token& token = at(index);
        if (at(index - 1).kind == Token::Kind::String &&
            at(index + 1).kind == Token::Kind::String) {
            return u"quoted-names"_s;
        }
        if ((m_outline.isPython() && isTuple(index + 1)) ||
            (m_routine.parameters.size() == 2 && isParameter(index - 1) && isParameter(index + 1) &&
             !at(index + 2).isAnyOf({u"[", u"."}))) {
            return u"whole-tuples"_s;
        }
        const bool chained = !m_outline.isPython() && token.isAnyOf({u"<", u"<="}) &&
                             at(index + 1).isName() &&
                             at(endOfValue(index + 1)).isAnyOf({u"<", u"<="});
        return chained ? u"chained-comparison"_s : QString();
    }

    /// Whether the sign stands in the range, outside any brackets that open in it.
    bool hasOwn(QStringView sign, qsizetype begin, qsizetype end) const
    {
        for (qsizetype index = begin; index < end; ++index) {
            if (at(index).is(sign) && at(index).depth == at(begin).depth) {
                return true;
            }
        }
        return false;
    }

    /// `(a, b)` or `a[1:3]`, and not an item of it.
    bool isWrittenTuple(qsizetype index) const
    {
        const bool slice = at(index).isName() && at(index + 1).is(u"[");
        const qsizetype open = slice ? index + 1 : index;
        if (!slice && !at(open).is(u"(")) {
            return false;
        }
        const qsizetype close = m_outline.closing(open);
        return hasOwn(slice ? u":" : u",", open + 1, close) && !at(close + 1).is(u"[");
    }

    /// In Python: a tuple, or a name that is only ever given one.
    bool isTuple(qsizetype index) const
    {
        if (!at(index).isName() || endOfValue(index) != index + 1) {
            return isWrittenTuple(index);
        }
        bool given = false;
        for (qsizetype name = m_routine.begin; name < m_routine.end; ++name) {
            if (at(name).is(at(index).text) && at(name + 1).isAnyOf({u"=", u","}) &&
                at(name).depth == 0) {
                given = at(name).indent >= 0 && at(name + 1).is(u"=") &&
                        (isWrittenTuple(name + 2) ||
                         hasOwn(u",", name + 2, m_outline.endOfStatement(name)));
                if (!given) {
                    return false;
                }
            }
        }
        return given;
    }

    bool isParameter(qsizetype index) const
    {
        return at(index).isName() &&
               std::ranges::find(m_routine.parameters, at(index).text, &Parameter::name) !=
                   m_routine.parameters.end();
    }

    /// Just past `a`, `a.x` or `a[0]`.
    qsizetype endOfValue(qsizetype index) const
    {
        ++index;
        while (at(index).isAnyOf({u".", u"["})) {
            index = at(index).is(u".") ? index + 2 : m_outline.closing(index) + 1;
        }
        return index;
    }

    /// Whether the name is ever given the result of a condition or of a call.
    bool mayBeTruth(const QString& name) const
    {
        for (qsizetype index = m_routine.begin; index < m_routine.end; ++index) {
            for (qsizetype value = index + 2, end = at(index).is(name) && at(index + 1).is(u"=")
                                                        ? m_outline.endOfStatement(index + 1)
                                                        : 0;
                 value < end; ++value) {
                if (compares(at(value)) || joins(at(value)) ||
                    at(value).isAnyOf(
                        {u"true", u"false", u"True", u"False", u"not", u"!", u"in"}) ||
                    (at(value).isName() && at(value + 1).is(u"("))) {
                    return true;
                }
            }
        }
        return false;
    }

    /// A coordinate that stands alone beside "and" or "or".
    bool isBareOperand(qsizetype index) const
    {
        const Token& before = at(index - 1);
        const qsizetype end = endOfValue(index);
        const bool starts = joins(before) || before.isAnyOf({u"if", u"elif", u"return"}) ||
                            (before.is(u"(") && !isCall(index - 2));
        const bool ends =
            joins(at(end)) ||
            (joins(before) && (at(end).isAnyOf({u":", u")", u";"}) || at(end).indent >= 0));
        if (!at(index).isName() || !starts || !ends || compares(at(end)) ||
            at(end).isAnyOf({u"+", u"-"})) {
            return false;
        }
        const QString& name = at(end - 1).text;
        const bool coordinate =
            at(end - 1).is(u"]") ? isParameter(index) : meaningOf(name).role < Role::Position;
        return coordinate && !mayBeTruth(name);
    }

    bool isCall(qsizetype index) const
    {
        return at(index).isName() && !isKeyword(at(index).text, m_outline.dialect());
    }

    QString slipInCondition(qsizetype open) const
    {
        const qsizetype close = m_outline.closing(open);
        if (m_outline.isPython() && !at(close + 1).is(u":")) {
            return {};
        }
        for (qsizetype index = open + 1; index < close; ++index) {
            if (at(index).depth == at(open).depth + 1 && at(index).isAnyOf({u",", u"="})) {
                return at(index).is(u",") ? u"tuple-condition"_s : u"assignment"_s;
            }
        }
        return {};
    }

    const SourceOutline& m_outline;
    const Routine& m_routine;
};

} // namespace

std::pair<QString, int> mistakeInSource(const SourceOutline& outline, const Routine& routine)
{
    const SlipFinder finder(outline, routine);
    const QList<qsizetype> reach = outline.reach(routine);
    int equalityLine = 0;
    bool orders = false;
    for (const qsizetype index : reach) {
        const Token& token = outline.at(index);
        if (const QString id = finder.slipAt(index); !id.isEmpty()) {
            return {id, token.line};
        }
        orders = orders || token.isAnyOf({u"<", u"<=", u">", u">=", u"range", u"min", u"max"});
        equalityLine = equalityLine == 0 && token.isAnyOf({u"==", u"===", u"!=", u"in"})
                           ? token.line
                           : equalityLine;
    }
    return !orders && equalityLine > 0 ? std::pair(u"equality"_s, equalityLine)
                                       : std::pair(QString(), 0);
}

} // namespace hitbox
