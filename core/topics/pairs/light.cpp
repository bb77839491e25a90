#include "core/topics/pairs/light.h"

#include "core/geometry/edges.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/vocabulary.h"

#include <cmath>

namespace hitbox {
namespace {

Rectangle boxAroundBoth(const Pair& pair)
{
    return united(bounds(pair.first.figure), bounds(pair.second.figure));
}

Point headingOfLight(const Pair& pair, Point lamp)
{
    const Rectangle box = boxAroundBoth(pair);
    const Point heading = Point{box.x + box.width / 2, box.y + box.height / 2} - lamp;
    return heading == Point{} ? Point{1, 0} : heading;
}

/// The two corners that bound a shape's shadow along the wall.
std::ranges::minmax_result<Point> outerCorners(const Shape& shape, Point wall)
{
    return std::ranges::minmax(shape.figure.corners(), {},
                               [wall](Point corner) { return dot(corner, wall); });
}

/// The far side of a shape, from one outer corner to the other.
QList<QPointF> cornersAwayFromLight(const Shape& shape, Point wall)
{
    const auto outer = outerCorners(shape, wall);
    const Point across = outer.max - outer.min;
    std::vector<Point> behind = shape.figure.corners();
    std::erase_if(behind,
                  [&](Point corner) { return dot(corner - outer.min, {across.y, -across.x}) < 0; });
    std::ranges::sort(behind, {}, [&](Point corner) {
        return std::pair(dot(corner, wall), dot(corner, across));
    });
    QList<QPointF> corners;
    std::ranges::transform(behind, std::back_inserter(corners),
                           [](Point corner) { return toPointF(corner); });
    return corners;
}

} // namespace

bool shadowsPart(const Pair& pair, Point lamp)
{
    const Point heading = headingOfLight(pair, lamp);
    const Point wall{-heading.y, heading.x};
    const auto a = outerCorners(pair.first, wall);
    const auto b = outerCorners(pair.second, wall);
    return dot(a.max, wall) < dot(b.min, wall) || dot(b.max, wall) < dot(a.min, wall);
}

Explanation explainLight(const Pair& pair, Point lamp)
{
    using Style = mark::Line::Style;
    const Point heading = headingOfLight(pair, lamp);
    const Point wall{-heading.y, heading.x};
    const QPointF forward = toPointF(heading) / std::hypot(heading.x, heading.y);
    const QPointF sideways(-forward.y(), forward.x());
    const QRectF box = toRectF(boxAroundBoth(pair));
    const double reach = 0.55 * std::hypot(box.width(), box.height());
    const auto placeOf = [&](Point corner) {
        return QPointF::dotProduct(toPointF(corner) - box.center(), sideways);
    };
    const auto at = [&](double place, double depth) {
        return box.center() + place * sideways + depth * forward;
    };

    Explanation result;
    QList<std::pair<double, double>> shadows;
    for (const Shape* shape : {&pair.first, &pair.second}) {
        const auto corners = outerCorners(*shape, wall);
        shadows.append({placeOf(corners.min), placeOf(corners.max)});
    }
    const double zero = std::min(shadows[0].first, shadows[1].first);
    for (const int index : {0, 1}) {
        const Tone tone = index == 0 ? Tone::First : Tone::Second;
        const auto [from, to] = shadows[index];
        result.steps.append(
            {.sentence = phrase("Light", "The shadow of %1 on the wall, in pixels")
                             .with((index == 0 ? pair.first : pair.second).label()),
             .numbers = {
                 {phrase("Shadows", "%1 to %2").with(inPixels(from - zero), inPixels(to - zero)),
                  tone}}});
        result.marks.append({.what = mark::Line{{at(from, reach), at(to, reach)},
                                                Style::Shadow,
                                                index == 0 ? 3.0 : -3.0},
                             .tone = tone,
                             .step = index,
                             .side = forward});
        const QList<QPointF> dark =
            cornersAwayFromLight(index == 0 ? pair.first : pair.second, wall) +
            QList{at(to, reach), at(from, reach)};
        result.marks.append(
            {.what = mark::Outline{.corners = dark, .tinted = true}, .tone = tone, .step = index});
        for (const double place : {from, to}) {
            result.marks.append(
                {.what = mark::Line{{at(place, -reach), at(place, reach)}, Style::Leg},
                 .tone = tone,
                 .step = index});
        }
    }

    const bool part = shadowsPart(pair, lamp);
    const double start = std::max(shadows[0].first, shadows[1].first);
    const double end = std::min(shadows[0].second, shadows[1].second);
    const Decimal size = inPixels(std::abs(end - start));
    const Text measure = part ? gapLabel(size) : overlapLabel(size);
    result.steps.append({.sentence = phrase("Light", "Does light get through between the shadows?"),
                         .numbers = {{measure}},
                         .answer = part,
                         .isQuestion = true});
    result.marks.append(
        {.what = mark::Line{{at(start, reach), at(end, reach)}, Style::Dimension, 14},
         .tone = part ? Tone::Gap : Tone::Plain,
         .step = 2,
         .label = measure,
         .side = forward});
    result.marks.append(
        {.what = mark::Line{{toPointF(lamp), toPointF(lamp) + forward * reach / 3}, Style::Arrow}});
    if (part) {
        const double middle = (start + end) / 2;
        result.marks.append(
            {.what = mark::Line{{at(middle, -reach), at(middle, reach)}, Style::Ray},
             .tone = Tone::Distance,
             .step = 2});
    }
    result.verdict =
        Verdict{.relation = part ? Relation::Apart : Relation::Overlapping,
                .detail = part ? phrase("Light", "One gap proves that they are apart.")
                               : phrase("Light", "That proves nothing yet. Try another side."),
                .instead = part ? Text() : phrase("Light", "NO GAP FROM HERE"),
                .kind = pair.kind()};
    return result;
}

} // namespace hitbox
