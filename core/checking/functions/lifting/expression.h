#pragma once

#include <QPointF>
#include <QStringList>

#include <array>
#include <functional>
#include <memory>
#include <optional>

namespace hitbox::lifting {

enum class Op : std::uint8_t {
    Unknown, ///< Whatever the lab does not understand. Its parts are what it was made from.
    Number,
    Truth,
    Input,    ///< A value of the program, named by its path: see path.h.
    Tuple,    ///< A list, a vector or a record.
    Field,    ///< A named part of a record.
    Box,      ///< pygame's Rect: x, y, width and height.
    New,      ///< An object of the named class, with the arguments that made it.
    Variable, ///< One of the Numbers that it is evaluated with.
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Abs,
    Root,
    Floor,
    Truncate,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Not,
    And, ///< As in both languages, And and Or give one of their operands.
    Or,
    Choice,
};

/// What a term's variables hold. Where one shape is moved about, the first two are its x and y.
using Numbers = std::array<double, 8>;

/// Where an operator stands in the source, with its operands.
struct Origin {
    int line = 0;
    int start = 0;
    int end = 0;            ///< 0 for what a library does.
    bool isSwapped = false; ///< The source has `b > a` for this `a < b`.

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// An expression over a program's values. It never changes, so copies share their parts.
class Expression {
public:
    Expression();
    Expression(double number); // NOLINT(google-explicit-constructor): so that formulas read as such
    /// Works out what needs no input. One that grows too large to evaluate is Unknown.
    Expression(Op op, const QList<Expression>& parts, const QString& name = {}, Origin origin = {});

    static Expression input(const QString& path) { return {Op::Input, {}, path}; }
    static Expression truth(bool yes);
    static Expression variable(int index);

    Op op() const;
    bool is(Op op) const { return this->op() == op; }
    const QString& name() const;
    const QList<Expression>& parts() const;
    const Expression& operator[](qsizetype index) const { return parts().at(index); }
    const Origin& origin() const;
    int line() const { return origin().line; }
    std::optional<double> constant() const;

    bool isComparison() const;
    bool isYesOrNo() const;
    bool contains(Op op) const;
    /// Each once, in the order of their first use.
    QStringList inputs() const;
    QList<Expression> comparisons() const;

    Expression withParts(const QList<Expression>& parts) const;
    Expression
    withInputs(const std::function<Expression(const Expression& input)>& replacement) const;

    /// Not a number if an input or something unknown is left in it.
    double valueFor(const Numbers& numbers) const;
    double valueAt(QPointF mover = {}) const { return valueFor({mover.x(), mover.y()}); }
    bool holdsAt(QPointF mover) const;

    friend bool operator==(const Expression& a, const Expression& b);

private:
    struct Data; // In term.cpp.
    std::shared_ptr<const Data> m_data;
};

Expression operator+(const Expression& a, const Expression& b);
Expression operator-(const Expression& a, const Expression& b);
Expression operator*(const Expression& a, const Expression& b);
Expression operator/(const Expression& a, const Expression& b);

// These three are for conditions: they keep whether a term holds, but not its value.
Expression both(const Expression& a, const Expression& b);
Expression either(const Expression& a, const Expression& b);
Expression negated(const Expression& term);

/// The a, b and c of `a and b and c`, for Op::And.
QList<Expression> operandsOf(const Expression& term, Op join);

} // namespace hitbox::lifting
