#include "core/geometry/edges.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/parts/upright_box.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

#include <numeric>

namespace hitbox {

// Two convex shapes are apart exactly when their shadows on some axis are. The axes to try are at
// right angles to their edges.

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView shadowsBody = uR"(
?js for $axis in $axesOf($corners1).concat($axesOf($corners2)): @each
?py for $axis in $axesOf($corners1) + $axesOf($corners2): @each
    let a = $shadow($corners1, $axis) @each
    let b = $shadow($corners2, $axis) @each
?counts     if a[1] < b[0] or b[1] < a[0]: @gap
?strict     if a[1] <= b[0] or b[1] <= a[0]: @gap
        return False
return True)";

constexpr QStringView shadowsHelpers = uR"(
def $axesOf($corners):
    let $axes = []
    let p = $corners[len($corners) - 1]
    for q in $corners:
        if p[0] != q[0] or p[1] != q[1]:
            $axes.append([q[1] - p[1], p[0] - q[0]])
            if len($corners) == 2:
                $axes.append([q[0] - p[0], q[1] - p[1]])
        p = q
    return $axes

def $shadow($corners, $axis):
    let $places = []
    for $corner in $corners:
        $places.append($corner[0] * $axis[0] + $corner[1] * $axis[1])
?js     return [min(...$places), max(...$places)]
?py     return [min($places), max($places)])";

struct ShadowAxis {
    Point direction;
    Tone owner = Tone::First;
    QLineF edge;
    int edgeNumber = 0;      ///< That of the corner at which it ends.
    bool lengthwise = false; ///< It runs along a segment, and not across it.
};

/// The lowest and the highest corner along an axis, with how far along they are.
struct Shadow {
    Point first;
    Point last;
    Coord from = 0;
    Coord to = 0;
};

/// In the smallest whole numbers, and pointing right, or else down.
Point plainDirection(Point direction)
{
    const Coord sign = direction.x > 0 || (direction.x == 0 && direction.y > 0) ? 1 : -1;
    const Coord divisor = sign * std::gcd(direction.x, direction.y);
    return {direction.x / divisor, direction.y / divisor};
}

QList<ShadowAxis> axesOf(const Pair& pair)
{
    QList<ShadowAxis> axes;
    for (const auto& [shape, tone] :
         {std::pair{&pair.first, Tone::First}, {&pair.second, Tone::Second}}) {
        const std::vector<Point> corners = shape->figure.corners();
        // From the last edge, so that a rectangle gives x before y, as the four questions do.
        Point from = corners.back();
        int number = 0;
        for (const Point to : corners) {
            ++number;
            const QLineF edge(toPointF(from), toPointF(to));
            const Point along = to - std::exchange(from, to);
            const Point across = along == Point{} ? along : plainDirection({along.y, -along.x});
            if (across != Point{} &&
                std::ranges::count(axes, across, &ShadowAxis::direction) == 0) {
                axes.append({across, tone, edge, number});
                if (pair.kind() == PairKind::PointAndSegment) {
                    axes.append({plainDirection(along), tone, edge, number, true});
                }
            }
        }
    }
    return axes;
}

Shadow shadowOf(const std::vector<Point>& corners, Point axis)
{
    const auto [first, last] =
        std::ranges::minmax(corners, {}, [axis](Point corner) { return dot(corner, axis); });
    return {first, last, dot(first, axis), dot(last, axis)};
}

Text questionAbout(const ShadowAxis& axis, const Pair& pair)
{
    const bool counts = pair.touchingCounts();
    Text where =
        (axis.lengthwise ? phrase("Shadows", "along %1")
                         : phrase("Shadows", "across edge %2 of %1"))
            .with((axis.owner == Tone::First ? pair.first : pair.second).label(), axis.edgeNumber);
    if (axis.direction.x == 0 || axis.direction.y == 0) {
        where = phrase("Shadows", "on the %1 axis").with(axis.direction.y == 0 ? u"x"_s : u"y"_s);
    }
    return (counts ? phrase("Shadows", "Do the shadows %1 overlap or touch?")
                   : phrase("Shadows", "Do the shadows %1 overlap?"))
        .with(where);
}

class ShadowLesson {
public:
    explicit ShadowLesson(const Pair& pair)
        : m_pair(pair), m_corners{pair.first.figure.corners(), pair.second.figure.corners()}
    {
    }

    Explanation explain()
    {
        m_result = {.verdict = verdictOf(m_pair), .marks = overlapMarks(m_pair)};
        const QList<ShadowAxis> axes = axesOf(m_pair);
        QList<double> depths;
        for (const ShadowAxis& axis : axes) {
            depths.append(addRow(axis));
        }
        const auto closest = static_cast<int>(std::ranges::min_element(depths) - depths.begin());
        // Shadows on x and y fall on the rulers. Several slanted ones cannot be read at once, so
        // only the pair that overlaps least is drawn unasked.
        int slanted = noStep;
        for (int step = 0; step < axes.size(); ++step) {
            addShadows(axes[step], step, true);
            if (const Point direction = axes[step].direction;
                direction.x == 0 || direction.y == 0) {
                addRulerShadows(direction);
            } else if (slanted == noStep || depths[step] < depths[slanted]) {
                slanted = step;
            }
        }
        if (slanted != noStep) {
            addShadows(axes[slanted], slanted, false);
        }
        if (m_result.steps[closest].answer == false) {
            addPartingLine(axes[closest].direction, closest);
        }
        m_result.steps.append({.sentence = phrase("Shadows", "Are all the answers YES?"),
                               .answer = m_result.verdict.value_or(Verdict()).collides,
                               .isQuestion = true});
        m_result.introduction = phrase(
            "Shadows",
            "Shine a light along each edge, and measure the two shadows in pixels. One gap is enough to part the shapes.");
        m_result.marks += coordinateMarks(m_pair.first.figure, Tone::First) +
                          coordinateMarks(m_pair.second.figure, Tone::Second);
        addCode();
        addUprightBoxes(m_result, m_pair);
        return m_result;
    }

private:
    static double lengthOf(Point axis) { return std::sqrt(static_cast<double>(dot(axis, axis))); }

    /// Gives how deep the shadows overlap, in units of the world.
    double addRow(const ShadowAxis& axis)
    {
        const Shadow a = shadowOf(m_corners[0], axis.direction);
        const Shadow b = shadowOf(m_corners[1], axis.direction);
        const Coord depth = std::min(a.to - b.from, b.to - a.from);
        const double length = lengthOf(axis.direction);
        const bool isUpright = axis.direction.x == 0 || axis.direction.y == 0;
        // A slanted axis has no ruler, so it is measured from where the first shadow begins.
        const Coord zero = isUpright ? 0 : std::min(a.from, b.from);
        const auto pixels = [&](Coord place) {
            return isUpright ? Decimal{place}
                             : inPixels(static_cast<double>(place - zero) / length);
        };
        const Terms spans{
            {symbols("%1;", phrase("Shadows", "%1 to %2").with(pixels(a.from), pixels(a.to))),
             Tone::First},
            {phrase("Shadows", "%1 to %2").with(pixels(b.from), pixels(b.to)), Tone::Second}};
        const Coord shared = std::min(a.to, b.to) - std::max(a.from, b.from);
        const Decimal size = isUpright ? Decimal{std::abs(shared)}
                                       : inPixels(static_cast<double>(std::abs(shared)) / length);
        m_result.steps.append({.number = m_result.stepCount() + 1,
                               .sentence = questionAbout(axis, m_pair),
                               .formula = spans,
                               .result = {depth < 0 ? gapLabel(size) : overlapLabel(size)},
                               .answer = collides(relationOfGap(-depth), m_pair.rule),
                               .isQuestion = true});
        return static_cast<double>(depth) / length;
    }

    /// How far both shapes reach at right angles to an axis.
    Shadow breadthAcross(Point axis) const
    {
        std::vector<Point> all = m_corners[0];
        all.insert(all.end(), m_corners[1].begin(), m_corners[1].end());
        return shadowOf(all, {-axis.y, axis.x});
    }

    /// The point that is this far along the axis and this far across it, in the axis's own measure.
    static QPointF placeOn(Point axis, double along, double across)
    {
        return (toPointF(axis) * along + toPointF({-axis.y, axis.x}) * across) /
               static_cast<double>(dot(axis, axis));
    }

    void addRulerShadows(Point direction)
    {
        for (const Tone tone : {Tone::First, Tone::Second}) {
            const Shadow shadow = shadowOf(m_corners.at(tone == Tone::First ? 0 : 1), direction);
            m_result.marks.append({.what = mark::Span{direction.y == 0 ? Axis::X : Axis::Y,
                                                      static_cast<double>(shadow.from),
                                                      static_cast<double>(shadow.to)},
                                   .tone = tone});
        }
    }

    /// Which pair is drawn unasked hints at the answer, so that one is hidden along with it.
    void addShadows(const ShadowAxis& axis, int step, bool onRequest)
    {
        using Style = mark::Line::Style;
        const Point direction = axis.direction;
        // The shadows fall above the shapes or to their left, as the rulers are.
        const bool far = direction.y > direction.x;
        const Shadow breadth = breadthAcross(direction);
        const double clearance = static_cast<double>(breadth.to - breadth.from) / 8;
        const double wall = far ? static_cast<double>(breadth.to) + clearance
                                : static_cast<double>(breadth.from) - clearance;
        const QPointF outward =
            toPointF({-direction.y, direction.x}) / lengthOf(direction) * (far ? 1 : -1);
        for (const Tone tone : {Tone::First, Tone::Second}) {
            const Shadow shadow = shadowOf(m_corners.at(tone == Tone::First ? 0 : 1), direction);
            const QLineF line(placeOn(direction, static_cast<double>(shadow.from), wall),
                              placeOn(direction, static_cast<double>(shadow.to), wall));
            m_result.marks.append(
                {.what = mark::Line{line, Style::Shadow, tone == Tone::First ? 3.0 : -3.0},
                 .tone = tone,
                 .step = step,
                 .label = tone == Tone::First && !onRequest
                              ? phrase("Shadows", "shadows %1").with(step + 1)
                              : Text(),
                 .side = outward,
                 .onRequest = onRequest,
                 .isAnswer = !onRequest});
            for (const QLineF& ray : {QLineF(toPointF(shadow.first), line.p1()),
                                      QLineF(toPointF(shadow.last), line.p2())}) {
                m_result.marks.append({.what = mark::Line{ray, Style::Leg},
                                       .tone = tone,
                                       .step = step,
                                       .onRequest = onRequest,
                                       .isAnswer = !onRequest});
            }
        }
        m_result.marks.append(
            {.what = mark::Line{axis.edge, Style::Edge}, .tone = axis.owner, .step = step});
    }

    void addPartingLine(Point axis, int step)
    {
        const Shadow a = shadowOf(m_corners[0], axis);
        const Shadow b = shadowOf(m_corners[1], axis);
        const double middle =
            static_cast<double>(std::min(a.to, b.to) + std::max(a.from, b.from)) / 2;
        const Shadow breadth = breadthAcross(axis);
        const QLineF line(placeOn(axis, middle, static_cast<double>(breadth.from)),
                          placeOn(axis, middle, static_cast<double>(breadth.to)));
        m_result.marks.append({.what = mark::Line{line, mark::Line::Style::Ray},
                               .tone = Tone::Distance,
                               .step = step,
                               .isAnswer = true});
    }

    void addCode()
    {
        const int last = m_result.stepCount() - 1;
        const bool gap = m_result.steps.last().answer == false;
        m_result.code = {
            .name = phrase("Variable", "collides"),
            .parameters = {Variables(1).corners, Variables(2).corners},
            .comments = Kind<Polygon>::facts().codeComments +
                        QList{phrase("Code", "A segment has two corners, and a point has one."),
                              ruleSentence(m_pair.rule)},
            .helpers = shadowsHelpers.toString(),
            .body = shadowsBody.toString(),
            .flags = {m_pair.touchingCounts() ? u"counts"_s : u"strict"_s},
            .notes = {{{}, last}, {u"each"_s, 0, last - 1}, {u"gap"_s, 0, last - 1, gap, true}}};
    }

    const Pair& m_pair;
    std::array<std::vector<Point>, 2> m_corners;
    Explanation m_result;
};

} // namespace

Explanation explainShadows(const Pair& pair)
{
    return ShadowLesson(pair).explain();
}

} // namespace hitbox
