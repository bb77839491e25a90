#pragma once

#include "core/checking/functions/lifting/expression.h"

// What the operators and the libraries' functions mean, as terms.

namespace hitbox::lifting {

/// A call, with what it is called on: the `Math` of Math.abs(x), the `a.pos` of a.pos.dist(b).
struct Call {
    QString name;
    Expression receiver;
    QList<Expression> arguments;
    int line = 0;
};

/// The name of a comparison that p5.collide2D makes with what it takes as diameters.
inline constexpr QStringView libraryDiameter = u"diameter";

Expression memberOf(const Expression& whole, const QString& name);
Expression itemOf(const Expression& whole, const Expression& index);
/// The x and y of a pair or a vector.
std::pair<Expression, Expression> coordinatesOf(const Expression& point);
/// A Box, from a pygame Rect or whatever pygame takes for one.
Expression boxOf(const Expression& rectangle);
/// `left`, `centerx` and the like of a Box. Unknown for any other name.
Expression edgeOf(const Expression& box, const QString& name);

Expression applyOperator(const QString& sign, const Expression& left, const Expression& right,
                         Origin origin);

/// For the mathematics of both languages, p5.js and Pyxel, their vectors, pygame's Rect and
/// p5.collide2D. Nothing for any other call.
std::optional<Expression> applyLibrary(const Call& call);

} // namespace hitbox::lifting
