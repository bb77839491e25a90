#pragma once

#include "core/topics/explanation.h"

namespace hitbox {

/// The right triangle between two points, which every test with a distance in it draws.
class Triangle {
public:
    Triangle(QPointF from, QPointF to);

    /// The dashed legs and the right angle between them, linked to the rows for dx and dy.
    QList<Mark> legs(Decimal dx, Decimal dy, const Explanation& explanation) const;
    /// The long side, drawn beside the line so that the radii on it stay in view.
    Mark distance(Decimal length, int step) const;
    /// A radius laid along the long side: Tone::First's from its start, Tone::Second's from its
    /// end.
    Mark radius(Decimal length, Tone tone, int step) const;
    /// The gap, the point of contact or the overlap, between radii that are laid that way.
    Mark between(Relation relation, Decimal firstRadius, Decimal secondRadius, Decimal distance,
                 int step) const;

private:
    QPointF m_from;
    QPointF m_to;
    QPointF m_along;   ///< Unit vector; to the right if the points coincide.
    QPointF m_outward; ///< Unit vector across the long side, away from the right angle.
};

} // namespace hitbox
