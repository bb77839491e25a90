#pragma once

#include "core/topics/explanation.h"
#include "core/topics/pair.h"

namespace hitbox {

/// A rectangle's edges, in the order in which the four questions ask about r1's.
enum class Side : std::uint8_t { Right, Left, Bottom, Top };

inline constexpr std::array allSides{Side::Right, Side::Left, Side::Bottom, Side::Top};

/// The axis on which the edge has its coordinate.
Axis axisOf(Side side);
Side opposite(Side side);
/// The row that asks about this edge of the first shape.
Row rowOf(Side side);
/// Whether the edge is at the position plus the size.
bool isFar(Side side);
Coord coordinateOf(Rectangle rectangle, Side side);
QLineF lineOf(Rectangle rectangle, Side side);

Mark edgeMark(Rectangle rectangle, Side side, Tone tone, int step);
/// The dot, and its coordinates on request.
QList<Mark> centreMarks(Point centre, Tone tone);
/// The four corners' coordinates, on request.
QList<Mark> cornerMarks(Rectangle rectangle, Tone tone);
/// Its centre or its corners, whichever it has.
QList<Mark> coordinateMarks(const AnyFigure& figure, Tone tone);
/// The hatched area that the pair shares, or the line along which two rectangles touch.
QList<Mark> overlapMarks(const Pair& pair);
/// Each rectangle's x span and y span on the rulers, and where they overlap.
QList<Mark> spanMarks(Rectangle a, Rectangle b);
/// "gap 10"
Text gapLabel(Decimal size);
Text overlapLabel(Decimal size);

/// A length to one decimal, or to as many more as it takes not to read as 0.
Decimal inPixels(double length);

} // namespace hitbox
