#include "core/geometry/push.h"
#include "core/topics/parts/distance_steps.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/parts/triangle.h"
#include "core/topics/topic.h"

namespace hitbox {
namespace {

using namespace distance_steps;

Text depthVariable()
{
    return phrase("Variable", "depth");
}

/// These lists are in the order of pushDirections, which is also that of Side.
Text pushVariable(Side side)
{
    return std::array{phrase("Variable", "toRight"), phrase("Variable", "toLeft"),
                      phrase("Variable", "down"), phrase("Variable", "up")}
        .at(static_cast<std::size_t>(side));
}

Text directionWord(Side side)
{
    return std::array{phrase("Push", "to the right"), phrase("Push", "to the left"),
                      phrase("Push", "down"), phrase("Push", "up")}
        .at(static_cast<std::size_t>(side));
}

Text edgeWord(Side side)
{
    return std::array{phrase("Push", "the right edge"), phrase("Push", "the left edge"),
                      phrase("Push", "the bottom edge"), phrase("Push", "the top edge")}
        .at(static_cast<std::size_t>(side));
}

QList<Side> sidesOf(Point direction)
{
    QList<Side> sides;
    if (direction.x != 0) {
        sides.append(direction.x > 0 ? Side::Right : Side::Left);
    }
    if (direction.y != 0) {
        sides.append(direction.y > 0 ? Side::Bottom : Side::Top);
    }
    return sides;
}

class AfterTheHit {
public:
    /// The second shape gives way, except that a circle gives way to a rectangle, as a ball does.
    explicit AfterTheHit(const Pair& pair)
        : m_pair(pair), m_mixed(pair.kind() == PairKind::CircleAndRectangle),
          m_fixed(m_mixed ? pair.second : pair.first), m_moving(m_mixed ? pair.first : pair.second),
          m_fixedNames(m_mixed ? 2 : 1), m_movingNames(m_mixed ? 1 : 2),
          m_fixedTone(m_mixed ? Tone::Second : Tone::First),
          m_movingTone(m_mixed ? Tone::First : Tone::Second),
          m_push(shortestPush(m_fixed.figure.toFigure(), m_moving.figure.toFigure())),
          m_distance(shownRoot(m_push.distanceSquared)),
          m_overlap(relation(pair.first.figure, pair.second.figure) == Relation::Overlapping),
          m_depth(difference({m_push.reach}, m_distance))
    {
        m_depth.digits *= m_overlap ? 1 : -1;
    }

    Explanation explain()
    {
        m_result = {.verdict = verdictOf(m_pair),
                    .marks = overlapMarks(m_pair),
                    .code = emptyFunction(m_pair)};
        Code& code = m_result.code;
        code.name = phrase("Variable", "shortestPush");
        code.comments.last() =
            phrase("Code", "Gives the shortest move [x, y] after which the shapes just touch.");
        const bool centreInside = m_mixed && m_push.distanceSquared == 0;
        if (m_pair.kind() == PairKind::Rectangles) {
            addStraightPushes(true);
        } else {
            addRoundPush(!centreInside);
            if (m_mixed) {
                addStraightPushes(centreInside);
            }
        }
        addOutcome();
        return m_result;
    }

private:
    /// The code always has every case; the rows show only the one that applies.
    void forgetRows(qsizetype fromStep, qsizetype fromMark)
    {
        m_result.steps.resize(fromStep);
        m_result.marks.resize(fromMark);
        for (Definition& assignment : m_result.code.assignments) {
            assignment.step = assignment.step >= fromStep ? noStep : assignment.step;
        }
    }

    void addRoundPush(bool shown)
    {
        const qsizetype marks = m_result.marks.size();
        const Point at = position(m_moving.figure);
        const Point from =
            m_mixed ? nearestPoint(bounds(m_fixed.figure), at) : position(m_fixed.figure);
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const bool x = axis == Axis::X;
            if (m_mixed) {
                m_result.code.assignments.append(
                    nearestAssignment(axis, x ? from.x : from.y, m_result.stepCount()));
            }
            addDifference(m_result, axis,
                          {m_movingNames.start(axis), {x ? at.x : at.y}, m_movingTone},
                          {m_mixed ? pointVariable(axis) : m_fixedNames.start(axis),
                           {x ? from.x : from.y},
                           m_fixedTone},
                          !m_mixed);
        }
        addDistance(m_result, {at.x - from.x}, {at.y - from.y}, m_distance);
        const Text reach = m_mixed ? m_movingNames.radius
                                   : symbols("%1 + %2", m_fixedNames.radius, m_movingNames.radius);
        m_result.code.assignments.append({depthVariable(),
                                          symbols("%1 - %2", reach, distanceVariable()),
                                          about(m_depth), m_result.stepCount()});
        m_result.steps.append(
            {.sentence = m_mixed ? phrase("Push", "How deep: the radius minus the distance")
                                 : phrase("Push", "How deep: the radii minus the distance"),
             .formula = {{depthVariable()}},
             .numbers = {{symbols(m_distance.exact ? "= %1 − %2" : "≈ %1 − %2", m_push.reach,
                                  m_distance)}},
             .result = {equalTo(m_depth), Tone::Overlap}});
        m_result.code.cases = {
            {symbols("%1 <= 0", depthVariable()), symbols("0, 0")},
            {symbols("%1 > 0", distanceVariable()),
             symbols("dx / %1 * %2, dy / %1 * %2", distanceVariable(), depthVariable())}};
        if (m_mixed) {
            m_result.introduction =
                phrase("Push", "p is the point of %1 nearest to the centre.").with(m_fixed.label());
        } else {
            m_result.code.cases.append({{}, symbols("%1, 0", depthVariable())});
            m_result.introduction =
                phrase("Push", "If the centres are the same, the push is to the right.");
        }
        m_result.code.takenCase = m_push.distanceSquared > 0 ? 1 : 2;

        const Triangle triangle(toPointF(from), toPointF(at));
        QList<Mark> working = triangle.legs({at.x - from.x}, {at.y - from.y}, m_result)
                              << triangle.distance(m_distance, m_result.stepOf(Row::Distance));
        for (Mark& mark : working) {
            mark.step = mark.step == noStep ? m_result.stepOf(Row::Dx) : mark.step;
            mark.onRequest = true;
        }
        m_result.marks += working;
        m_result.marks.append({.what = mark::Dot{toPointF(from)},
                               .tone = m_fixedTone,
                               .label = m_mixed ? symbols("p") : Text(),
                               .isAnswer = m_mixed});
        if (!shown) {
            forgetRows(0, marks);
        }
    }

    Text pushFormula(Side side) const
    {
        const Axis axis = axisOf(side);
        const Text& fixed = m_fixedNames.start(axis);
        const Text& moving = m_movingNames.start(axis);
        if (isFar(side)) {
            const Text reach = symbols("%1 + %2 - %3", fixed, m_fixedNames.size(axis), moving);
            return m_mixed ? symbols("%1 + %2", reach, m_movingNames.radius) : reach;
        }
        return symbols("%1 + %2 - %3", moving,
                       m_mixed ? m_movingNames.radius : m_movingNames.size(axis), fixed);
    }

    void addStraightPushes(bool shown)
    {
        const qsizetype steps = m_result.steps.size();
        const qsizetype marks = m_result.marks.size();
        const Rectangle box = bounds(m_fixed.figure);
        const auto lengths =
            straightPushes(contactZone(m_fixed.figure.toFigure(), m_moving.figure.toFigure()),
                           position(m_moving.figure));
        const Text least = phrase("Variable", "shortest");
        Code& code = m_result.code;
        if (!m_mixed) {
            code.cases.append({symbols("%1 <= 0", least), symbols("0, 0")});
        }
        for (const Side side : allSides) {
            const auto index = static_cast<std::size_t>(side);
            const int step = m_result.stepCount();
            const Coord from = coordinateOf(bounds(m_moving.figure), opposite(side));
            const Coord to = coordinateOf(box, side);
            code.assignments.append(
                {pushVariable(side), pushFormula(side), verbatim(lengths.at(index)), step});
            const Terms numbers{
                {symbols("%1 =", pushVariable(side))},
                {verbatim(isFar(side) ? to : from), isFar(side) ? m_fixedTone : m_movingTone},
                {symbols("−")},
                {bracketed({isFar(side) ? from : to}), isFar(side) ? m_movingTone : m_fixedTone}};
            m_result.steps.append({.sentence = phrase("Push", "%1 %2, to %3 of %4")
                                                   .with(m_moving.label(), directionWord(side),
                                                         edgeWord(side), m_fixed.label()),
                                   .numbers = numbers,
                                   .givenNumbers = numbers,
                                   .result = {equalTo({lengths.at(index)})}});
            m_result.marks << edgeMark(box, side, m_fixedTone, step)
                           << edgeMark(bounds(m_moving.figure), opposite(side), m_movingTone, step);
            if (shown && m_push.direction == pushDirections.at(index)) {
                code.takenCase = code.cases.size();
            }
            code.cases.append(
                {side == Side::Top ? Text() : symbols("%1 == %2", least, pushVariable(side)),
                 symbols(std::array{"%1, 0", "-%1, 0", "0, %1", "0, -%1"}.at(index),
                         pushVariable(side))});
        }
        code.assignments.append(
            {least,
             symbols("min(min(%1, %2), min(%3, %4))", pushVariable(Side::Right),
                     pushVariable(Side::Left), pushVariable(Side::Bottom), pushVariable(Side::Top)),
             verbatim(std::ranges::min(lengths)), m_result.stepCount()});
        if (shown) {
            m_result.introduction =
                phrase("Push", "Of equally short pushes, the first in this list wins.");
        } else {
            forgetRows(steps, marks);
        }
    }

    Text outcome() const
    {
        if (!m_overlap) {
            return phrase("Push", "None is needed: the shapes do not overlap.");
        }
        const QList<Side> sides = sidesOf(m_push.direction);
        if (sides.size() == 2) {
            return phrase("Push", "%1 goes %2, %3 and %4.")
                .with(m_moving.label(), about(m_depth), directionWord(sides[0]),
                      directionWord(sides[1]));
        }
        if (m_pair.kind() == PairKind::Circles) {
            return phrase("Push", "%1 goes %2 %3.")
                .with(m_moving.label(), about(m_depth), directionWord(sides[0]));
        }
        return phrase("Push", "%1 goes %2 %3: it hit %4 of %5.")
            .with(m_moving.label(), about(m_depth), directionWord(sides[0]), edgeWord(sides[0]),
                  m_fixed.label());
    }

    void addOutcome()
    {
        const int step = m_result.stepCount();
        m_result.code.caseStep = step;
        m_result.steps.append(
            {.sentence = phrase("Push", "The shortest push, after which they just touch"),
             .numbers = {{outcome(), m_overlap ? Tone::Gap : Tone::Plain}},
             .givenNumbers = {{symbols("?")}}});
        if (!m_overlap) {
            m_result.code.takenCase = 0;
            return;
        }
        const WayOut way = wayOut(meetingZone(m_fixed.figure.outline(), m_moving.figure.outline()));
        const QPointF heading(way.outwardX, way.outwardY);
        const QPointF move = heading * way.depth;
        const QRectF box = toRectF(bounds(m_moving.figure));
        m_result.marks.append({.what = ghostOf(m_moving.figure, move),
                               .tone = Tone::Gap,
                               .step = step,
                               .isAnswer = true});
        m_result.marks.append(
            {.what = mark::Line{{box.center(), box.center() + move}, mark::Line::Style::Arrow},
             .tone = Tone::Gap,
             .step = step,
             .label = phrase("Push", "push %1").with(about(m_depth)),
             .side = {heading.y(), -heading.x()},
             .isAnswer = true});
    }

    const Pair& m_pair;
    bool m_mixed;
    const Shape& m_fixed;
    const Shape& m_moving;
    Variables m_fixedNames;
    Variables m_movingNames;
    Tone m_fixedTone;
    Tone m_movingTone;
    Push m_push;
    Decimal m_distance;
    bool m_overlap;
    Decimal m_depth;
    Explanation m_result;
};

} // namespace

Explanation explainAfterTheHit(const Pair& pair)
{
    return AfterTheHit(pair).explain();
}

} // namespace hitbox
