#pragma once

#include "core/checking/functions/lifting/expression.h"

// What the operators and the libraries' functions mean, as terms.

namespace hitbox::lifting {

/// A call, with what it is called on: the `Math` of Math.abs(x), the `a.pos` of a.pos.dist(b).
struct Call {
    QString name;
    Term receiver;
    QList<Term> arguments;
    int line = 0;
};

/// The name of a comparison that p5.collide2D makes with what it takes as diameters.
inline constexpr QStringView libraryDiameter = u"diameter";

Term memberOf(const Term& whole, const QString& name);
Term itemOf(const Term& whole, const Term& index);
/// The x and y of a pair or a vector.
std::pair<Term, Term> coordinatesOf(const Term& point);
/// A Box, from a pygame Rect or whatever pygame takes for one.
Term boxOf(const Term& rectangle);
/// `left`, `centerx` and the like of a Box. Unknown for any other name.
Term edgeOf(const Term& box, const QString& name);

Term applyOperator(const QString& sign, const Term& left, const Term& right, Origin origin);

/// For the mathematics of both languages, p5.js and Pyxel, their vectors, pygame's Rect and
/// p5.collide2D. Nothing for any other call.
std::optional<Term> applyLibrary(const Call& call);

} // namespace hitbox::lifting
