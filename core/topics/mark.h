#pragma once

#include "core/scene/any_figure.h"
#include "core/text/text.h"

#include <QLineF>
#include <QList>
#include <QRectF>

#include <optional>

namespace hitbox {

inline constexpr int noStep = -1;

/// What a thing stands for. The theme gives each tone one colour, on canvas and panel alike.
enum class Tone : std::uint8_t { Plain, First, Second, Distance, Gap, Contact, Overlap };

/// The things that an explanation asks to have drawn. Positions are in world units.
namespace mark {

struct Dot {
    QPointF at;
};

struct Line {
    enum class Style : std::uint8_t {
        Leg,       ///< Dashed: a side of the right triangle.
        Ray,       ///< Thick: a radius.
        Dimension, ///< Thin, with a tick at each end.
        Edge,      ///< A rectangle's own edge: drawn only while its step is pointed at.
        Contact,   ///< Where two shapes touch; may be a single point.
        Arrow,
        Shadow, ///< A bar, which is seen even if it has no length.
    };
    QLineF line;
    Style style = Style::Leg;
    double shift = 0; ///< Pixels towards the mark's side, to keep lines on one axis apart.
};

/// A dashed line from a point to the ruler of `axis`.
struct Guide {
    QPointF from;
    Axis axis = Axis::X;
};

/// A stretch of a ruler. The mark's tone chooses the lane.
struct Span {
    Axis axis = Axis::X;
    double from = 0;
    double to = 0;
};

struct RightAngle {
    QPointF corner;
    QPointF towards; ///< The signs of x and y give the quadrant inside the triangle.
};

/// The area that two figures share.
struct Overlap {
    AnyFigure a;
    AnyFigure b;
};

/// A dashed box, or the circle in it, that is no shape of the scene. With no size, a small ring.
struct Outline {
    QRectF box;
    bool round = false;
    bool covers = false;    ///< It is filled in and a little larger, and so hides what is under it.
    QList<QPointF> corners; ///< In place of the box, for a polygon or a segment.
    bool tinted = false;
};

/// The area between two outlines, of which one lies inside the other.
struct Shade {
    Outline a;
    Outline b;
};

} // namespace mark

struct Mark {
    std::variant<mark::Dot, mark::Line, mark::Guide, mark::Span, mark::RightAngle, mark::Overlap,
                 mark::Outline, mark::Shade>
        what;
    Tone tone = Tone::Plain;
    int step = noStep;
    Text label;
    std::optional<Text> hiddenLabel; ///< Replaces a label that gives its step's answer away.
    QPointF side;                    ///< The direction in which the label prefers to stand.
    bool onRequest = false;     ///< Shown only for the step, or else the shape, that is pointed at.
    bool isAnswer = false;      ///< Hidden along with its step's answer, or else the verdict.
    bool labelIfItFits = false; ///< Unless its step is pointed at, its label needs a free place.
};

inline QPointF toPointF(Point point)
{
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

inline QRectF toRectF(Rectangle rectangle)
{
    return {toPointF({rectangle.x, rectangle.y}),
            toPointF({rectangle.right(), rectangle.bottom()})};
}

/// Where a figure was, or would be after a move.
inline mark::Outline ghostOf(const AnyFigure& figure, QPointF move = {})
{
    const ConvexOutline outline = figure.outline();
    mark::Outline ghost{toRectF(bounds(figure)).translated(move), outline.radius > 0};
    if (figure.facts().byCorners) {
        for (const Point corner : outline.corners) {
            ghost.corners.append(toPointF(corner) + move);
        }
    }
    return ghost;
}

} // namespace hitbox
