#pragma once

#include "core/geometry/figures.h"

#include <QList>
#include <QString>

#include <optional>

// What each usual mistake would answer. The checker fits these to a learner's code, and practice
// chooses its scenes by them.

namespace hitbox {

struct TwoCircles {
    TwoCircles(Circle first, Circle second);

    double dx;
    double dy;
    double distance;
    double a; ///< The radii.
    double b;
};

struct CircleModel {
    QString mistake;
    /// Positive for yes and negative for no. Zero allows either: < and ≤ are equally likely.
    double (*margin)(const TwoCircles&);
};

/// Of the forms that one mistake takes, the most usual comes first.
const QList<CircleModel>& circleModels();

/// The two rectangles as someone who makes this mistake has them in mind. Absent for a mistake of
/// another sort, and where the picture would not have whole numbers.
std::optional<std::pair<Rectangle, Rectangle>> misreadRectangles(const QString& mistake,
                                                                 Rectangle a, Rectangle b);

/// Whether the mistake, in its most usual form, sees a collision. Absent where it could say either.
std::optional<bool> mistakenVerdict(const QString& mistake, const Figure& a, const Figure& b);

} // namespace hitbox
