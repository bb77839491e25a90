#include "core/checking/functions/lifting/expression.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hitbox::lifting {
namespace {

/// Substituting a variable that is used twice doubles a term, so there has to be an end.
constexpr int largestTerm = 3000;

bool isTrue(double value)
{
    return value != 0 && !std::isnan(value);
}

double numberOf(bool yes)
{
    return yes ? 1 : 0;
}

bool isTruth(const Expression& term, bool yes)
{
    return term.is(Op::Truth) && term.holdsAt({}) == yes;
}

void collectInputs(const Expression& term, QStringList& paths)
{
    if (term.is(Op::Input) && !paths.contains(term.name())) {
        paths.append(term.name());
    }
    for (const Expression& part : term.parts()) {
        collectInputs(part, paths);
    }
}

void collectComparisons(const Expression& term, QList<Expression>& found)
{
    if (term.isComparison()) {
        found.append(term);
    }
    for (const Expression& part : term.parts()) {
        collectComparisons(part, found);
    }
}

} // namespace

struct Expression::Data {
    Op op = Op::Unknown;
    double number = 0;
    QString name;
    QList<Expression> parts;
    Origin origin;
    int size = 1;
};

Expression::Expression()
{
    static const auto unknown = std::make_shared<const Data>();
    m_data = unknown;
}

Expression::Expression(double number) : m_data(std::make_shared<Data>(Data{Op::Number, number})) {}

Expression::Expression(Op op, const QList<Expression>& parts, const QString& name, Origin origin)
{
    Data data{op, 0, name, parts, origin};
    for (const Expression& part : parts) {
        data.size += part.m_data->size;
    }
    m_data =
        data.size > largestTerm ? Expression().m_data : std::make_shared<Data>(std::move(data));
    const auto isConstant = [](const Expression& part) { return part.constant().has_value(); };
    if (m_data->op >= Op::Add && std::ranges::all_of(parts, isConstant)) {
        m_data = std::make_shared<Data>(Data{isYesOrNo() ? Op::Truth : Op::Number, valueAt()});
    }
}

Expression Expression::truth(bool yes)
{
    Expression term;
    term.m_data = std::make_shared<Data>(Data{Op::Truth, numberOf(yes)});
    return term;
}

Expression Expression::variable(int index)
{
    Expression term;
    term.m_data = std::make_shared<Data>(Data{Op::Variable, static_cast<double>(index)});
    return term;
}

Op Expression::op() const
{
    return m_data->op;
}

const QString& Expression::name() const
{
    return m_data->name;
}

const QList<Expression>& Expression::parts() const
{
    return m_data->parts;
}

const Origin& Expression::origin() const
{
    return m_data->origin;
}

std::optional<double> Expression::constant() const
{
    return is(Op::Number) || is(Op::Truth) ? std::optional(m_data->number) : std::nullopt;
}

bool Expression::isComparison() const
{
    return is(Op::Less) || is(Op::AtMost) || is(Op::Equal);
}

bool Expression::isYesOrNo() const
{
    if (is(Op::And) || is(Op::Or)) {
        return std::ranges::any_of(parts(), &Expression::isYesOrNo);
    }
    if (is(Op::Choice)) {
        return parts()[1].isYesOrNo() && parts()[2].isYesOrNo();
    }
    return isComparison() || is(Op::Not) || is(Op::Truth);
}

bool Expression::contains(Op op) const
{
    return is(op) ||
           std::ranges::any_of(parts(), [op](const Expression& part) { return part.contains(op); });
}

QStringList Expression::inputs() const
{
    QStringList paths;
    collectInputs(*this, paths);
    return paths;
}

QList<Expression> Expression::comparisons() const
{
    QList<Expression> found;
    collectComparisons(*this, found);
    return found;
}

Expression Expression::withParts(const QList<Expression>& parts) const
{
    return parts.isEmpty() ? *this : Expression(op(), parts, name(), origin());
}

Expression
Expression::withInputs(const std::function<Expression(const Expression&)>& replacement) const
{
    if (is(Op::Input)) {
        return replacement(*this);
    }
    QList<Expression> replaced;
    replaced.reserve(parts().size());
    for (const Expression& part : parts()) {
        replaced.append(part.withInputs(replacement));
    }
    return withParts(replaced);
}

double Expression::valueFor(const Numbers& numbers) const
{
    const auto part = [&](qsizetype index) { return m_data->parts[index].valueFor(numbers); };
    switch (m_data->op) {
    case Op::Number:
    case Op::Truth:
        return m_data->number;
    case Op::Variable:
        return numbers.at(static_cast<std::size_t>(m_data->number));
    case Op::Add:
        return part(0) + part(1);
    case Op::Subtract:
        return part(0) - part(1);
    case Op::Multiply:
        return part(0) * part(1);
    case Op::Divide:
        return part(0) / part(1);
    case Op::Power:
        return std::pow(part(0), part(1));
    case Op::Abs:
        return std::abs(part(0));
    case Op::Root:
        return std::sqrt(part(0));
    case Op::Floor:
        return std::floor(part(0));
    case Op::Truncate:
        return std::trunc(part(0));
    case Op::Min:
        return std::min(part(0), part(1));
    case Op::Max:
        return std::max(part(0), part(1));
    case Op::Less:
        return numberOf(part(0) < part(1));
    case Op::AtMost:
        return numberOf(part(0) <= part(1));
    case Op::Equal:
        return numberOf(part(0) == part(1));
    case Op::Not:
        return numberOf(!isTrue(part(0)));
    case Op::And:
    case Op::Or: {
        const double first = part(0);
        return isTrue(first) == is(Op::And) ? part(1) : first;
    }
    case Op::Choice:
        return part(isTrue(part(0)) ? 1 : 2);
    default:
        return std::numeric_limits<double>::quiet_NaN();
    }
}

bool Expression::holdsAt(QPointF mover) const
{
    return isTrue(valueAt(mover));
}

bool operator==(const Expression& a, const Expression& b)
{
    return a.m_data == b.m_data || (a.op() == b.op() && a.m_data->number == b.m_data->number &&
                                    a.name() == b.name() && a.parts() == b.parts());
}

Expression operator+(const Expression& a, const Expression& b)
{
    return b.constant() == 0 ? a : Expression(Op::Add, {a, b});
}

Expression operator-(const Expression& a, const Expression& b)
{
    return {Op::Subtract, {a, b}};
}

Expression operator*(const Expression& a, const Expression& b)
{
    return {Op::Multiply, {a, b}};
}

Expression operator/(const Expression& a, const Expression& b)
{
    return {Op::Divide, {a, b}};
}

Expression both(const Expression& a, const Expression& b)
{
    if (isTruth(a, true) || isTruth(b, false)) {
        return b;
    }
    return isTruth(b, true) || isTruth(a, false) ? a : Expression(Op::And, {a, b});
}

Expression either(const Expression& a, const Expression& b)
{
    if (isTruth(a, false) || isTruth(b, true)) {
        return b;
    }
    return isTruth(b, false) || isTruth(a, true) ? a : Expression(Op::Or, {a, b});
}

Expression negated(const Expression& term)
{
    return term.is(Op::Not) ? term[0] : Expression(Op::Not, {term});
}

QList<Expression> operandsOf(const Expression& term, Op join)
{
    return term.is(join) ? operandsOf(term[0], join) + operandsOf(term[1], join) : QList{term};
}

} // namespace hitbox::lifting
