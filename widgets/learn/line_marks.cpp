#include "widgets/learn/line_marks.h"

#include <cmath>

namespace hitbox {
namespace {

QList<Mark> copiesWhereItHolds(const LineValue& value, const Scene& scene)
{
    constexpr Coord mostColumns = 16;
    const Pair pair = pairAt(scene, {0, 1});
    const Rectangle own = bounds(pair.second.figure);
    const Rectangle first = bounds(pair.first.figure);
    const Coord least = std::max(scene.world.width, scene.world.height) / mostColumns + 1;
    const Point step{std::max(least, own.width * 9 / 8), std::max(least, own.height * 9 / 8)};
    // One copy is in the middle of the first shape, so that the picture is the same on all sides.
    const Point middle{first.x + (first.width - own.width) / 2,
                       first.y + (first.height - own.height) / 2};
    QList<Mark> marks;
    for (Coord y = middle.y % step.y; y + own.height <= scene.world.height; y += step.y) {
        for (Coord x = middle.x % step.x; x + own.width <= scene.world.width; x += step.x) {
            Pair there = pair;
            there.second.figure = movedBy(pair.second.figure, {x - own.x, y - own.y});
            if (value.holdsAt(there)) {
                mark::Outline copy = ghostOf(there.second.figure);
                copy.tinted = true;
                marks.append({.what = copy, .tone = Tone::Distance});
            }
        }
    }
    return marks;
}

/// `lane` counts the arrows that lie along the line between the two shapes.
Mark arrowOf(const WrittenLine& line, double length, const Pair& pair, int& lane)
{
    const QPointF from = toPointF(position(pair.first.figure));
    const QPointF to = toPointF(position(pair.second.figure));
    if (line.name == u"dx" || line.name == u"dy") {
        const bool isX = line.name == u"dx";
        const QPointF corner(to.x(), from.y());
        QLineF leg = isX ? QLineF(from, corner) : QLineF(corner, to);
        const QPointF way = isX ? QPointF(length, 0) : QPointF(0, length);
        const bool isBackwards =
            (leg.p2() + way - leg.p1()).isNull(); // Then it starts at the other end.
        leg = isBackwards ? QLineF(leg.p2(), leg.p1()) : QLineF(leg.p1(), leg.p1() + way);
        return {.what = mark::Line{leg, mark::Line::Style::Arrow},
                .side = isX ? QPointF(0, -1) : QPointF(1, 0)};
    }
    const QLineF along = from == to ? QLineF(0, 0, 1, 0) : QLineF(from, to).unitVector();
    const QPointF way = along.p2() - along.p1();
    const double shift = 26.0 * lane++;
    return {.what = mark::Line{{from, from + way * length}, mark::Line::Style::Arrow, shift},
            .tone = shift == 0 ? Tone::Distance : Tone::First,
            .side = {-way.y(), way.x()}};
}

} // namespace

Text shownValue(const LineValue& value, const Pair& pair, Dialect dialect)
{
    if (value.isYesOrNo) {
        const std::array words{"false", "true", "False", "True"};
        return symbols(
            words.at((dialect == Dialect::Python ? 2 : 0) + (value.holdsAt(pair) ? 1 : 0)));
    }
    const double number = value.at(pair);
    if (!(std::abs(number) < 1e12)) {
        return symbols("?");
    }
    return number == std::round(number) ? verbatim(Coord{std::llround(number)})
                                        : about(Decimal{std::llround(10 * number), 1, false});
}

QList<Mark> marksOfLines(const QList<WrittenLine>& lines, const QList<LineValue>& values,
                         const Scene& scene)
{
    const Pair pair = pairAt(scene, {0, 1});
    QList<Mark> marks;
    if (!values.isEmpty() && values.last().isYesOrNo) {
        marks = copiesWhereItHolds(values.last(), scene);
    }
    const bool hasCopies = !marks.isEmpty();
    int lane = 0;
    for (qsizetype index = 0; index < values.size() && !hasCopies; ++index) {
        if (const double length = values[index].at(pair);
            !values[index].isYesOrNo && std::abs(length) < 1e12) {
            Mark arrow = arrowOf(lines[index], length, pair, lane);
            arrow.label = symbols("%1: %2", lines[index].name,
                                  shownValue(values[index], pair, Dialect::Python));
            marks.append(arrow);
        }
    }
    return marks << Mark{.what = mark::Dot{toPointF(position(pair.first.figure))},
                         .tone = Tone::First}
                 << Mark{.what = mark::Dot{toPointF(position(pair.second.figure))},
                         .tone = Tone::Second};
}

} // namespace hitbox
