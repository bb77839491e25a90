#pragma once

#include "core/checking/functions/lifting/program.h"

namespace hitbox::lifting {

/// Answers what a program's names hold, from all its assignments together.
class Values {
public:
    explicit Values(const Program& program);

    /// With each input that is only ever one thing replaced by that thing. Positions stay inputs,
    /// except those that an object works out from its own position.
    Expression expanded(const Expression& term) const { return expanded(term, 0); }
    /// Where a position is only ever one number.
    std::optional<double> fixedPlace(const QString& path) const;
    /// Whether it is given the position of the mouse, and else only a number to start with.
    bool followsPointer(const QString& path) const;
    /// The classes of an object, with their bases. For a parameter, those that its name suggests.
    QStringList classesOf(const QString& object) const;
    /// For the parameter called `other` in a method.
    void assumeClass(const QString& object, const QString& className)
    {
        m_assumed[object] = className;
        m_classes.remove(object);
    }

private:
    void nameCoordinates();
    Expression expanded(const Expression& term, int depth) const;
    Expression expandedInput(const Expression& input, int depth) const;
    QList<Expression> valuesOf(const QString& path) const;
    std::optional<Expression> onlyValueOf(const QString& path, int depth) const;
    std::optional<Expression> onlyFormulaOf(const QString& path) const;

    const Program& m_program;
    QHash<QString, QString> m_assumed;
    QHash<QString, QString> m_fieldOfParameter; ///< `this@Ball.#x` → `.x`
    QHash<QString, QString> m_coordinates;      ///< `a` → `a, b.x`
    mutable QHash<QString, Expression> m_expanded;
    mutable QHash<QString, QStringList> m_classes;
};

/// The term with one object in the place of another.
Expression withObject(const Expression& term, const QString& from, const QString& to);
/// The inputs that say where something is.
QStringList placesOf(const Expression& term);

} // namespace hitbox::lifting
