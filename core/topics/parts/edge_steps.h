#pragma once

#include "core/topics/parts/shape_marks.h"
#include "core/topics/vocabulary.h"

/// Rows that compare one edge with another.
namespace hitbox::edge_steps {

/// One edge of one shape, as each of its four forms: formula, sum, number and picture.
struct Edge {
    /// `number` is the shape's: 1 or 2.
    Edge(Rectangle of, int number, Side which);
    /// All four edges of a point, which is shape 2, are the point itself.
    Edge(Point of, Side which);

    /// The label stands on the side away from the edge that this one is compared with.
    QList<Mark> marks(int step, const Edge& other) const;

    Rectangle rectangle;
    Side side;
    Tone tone;
    Coord value;
    Text formula;
    Text sum;
};

/// The gap between the two edges of a failed question, halfway along what the shapes share.
QList<Mark> gapMarks(const Edge& own, const Edge& other, int step);

/// The numbered row that asks whether "left sign right" holds, and its clause in the code.
void addRow(Explanation& explanation, const Text& sentence, const Edge& left, const Sign& sign,
            const Edge& right, bool answer);

/// "right edge", as it stands in a question, in the tone of its shape.
Term nameOf(const Edge& edge);

} // namespace hitbox::edge_steps
