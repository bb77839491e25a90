#pragma once

#include "core/topics/vocabulary.h"

/// Rows that every test with a distance in it has. Each adds its row and its piece of code.
namespace hitbox::distance_steps {

/// A variable and what it is now.
struct Operand {
    Text name;
    Decimal value;
    Tone tone = Tone::Plain;
};

/// px or py, as the rectangle's point that is nearest to the circle's centre.
Definition nearestAssignment(Axis axis, Coord value, int step);

/// "dx = to − from", or dy. `given` says that both operands are known without any working.
void addDifference(Explanation& explanation, Axis axis, const Operand& to, const Operand& from,
                   bool given);

/// "distance = √(dx² + dy²)" in one row.
void addDistance(Explanation& explanation, Decimal dx, Decimal dy, Decimal distance);

/// The last row, which asks the question that decides.
void addComparison(Explanation& explanation, const Text& sentence, const Terms& formula,
                   const Terms& numbers, const Text& code, bool answer);

/// The last row and the bars, where the first shape is a circle and the distance is to a point.
void addRadiusComparison(Explanation& explanation, const Pair& pair, Decimal distance);
/// The picture of those rows: the triangle from the centre to the point, and the radius along it.
QList<Mark> radiusMarks(const Explanation& explanation, Circle circle, Point point);

} // namespace hitbox::distance_steps
