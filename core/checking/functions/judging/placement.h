#pragma once

#include "core/checking/functions/lifting/named_shapes.h"

#include <QRectF>

#include <array>

namespace hitbox::lifting {

/// A test with a number for everything but the position of the shape that moves.
struct Placement {
    struct Placed {
        ShapeTerm::Form form = ShapeTerm::Form::Point;
        QRectF box;
    };
    Expression condition;
    Placed fixed;
    Placed mover;                     ///< When its position is (0, 0).
    QHash<QString, Expression> given; ///< What each input has become.

    /// All over, and on both sides of every place where edges meet.
    QList<QPointF> positionsToTry() const;
    /// The positions of the mover at which the two boxes meet.
    QRectF reach() const;
    /// Between the shapes; negative where they overlap.
    double gapAt(QPointF position) const;
    /// A position at which the code is more than a pixel off. The clearest, or the first found.
    std::optional<QPointF> disagreement(bool clearest) const;
    /// A position at which the code says yes, as near to the middle of reach() as can be found.
    std::optional<QPointF> anyHit() const;
};

/// What a verdict on a lifted test was drawn from.
struct JudgedCondition {
    Expression condition;        ///< It says "they collide".
    bool isInverted = false;     ///< The source says the opposite.
    QList<Placement> placements; ///< The one in the test's scene comes first.
    QPointF at;                  ///< Where the mover is in that scene.
};

/// Left, right, up and down.
inline constexpr std::array<QPointF, 4> sideDirections{QPointF(-1, 0), QPointF(1, 0),
                                                       QPointF(0, -1), QPointF(0, 1)};

/// How many whole steps can be taken while `holds` does. Nothing if that never ends.
std::optional<double> stepsWhile(const std::function<bool(QPointF)>& holds, QPointF from,
                                 QPointF step);

/// What the program leaves open is tried with this many sets of sizes and places.
inline constexpr int placementCount = 3;

/// Nothing if a shape has no size, or does not move as its position does.
std::optional<Placement> arrange(const Encounter& encounter, const ShapeTerm& fixed,
                                 const ShapeTerm& mover, const Values& values, int variant);

} // namespace hitbox::lifting
