#include "core/checking/mistake_models.h"

#include "core/geometry/collision.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

std::optional<bool> verdictUnlessTouching(Relation relation)
{
    return relation == Relation::Touching ? std::nullopt
                                          : std::optional(relation == Relation::Overlapping);
}

/// How deep the deepest corner of `a` lies in `b`; negative if they are all outside.
Coord deepestCorner(Rectangle a, Rectangle b)
{
    const auto depth = [](Coord at, Coord from, Coord to) { return std::min(at - from, to - at); };
    return std::min(std::max(depth(a.x, b.x, b.right()), depth(a.right(), b.x, b.right())),
                    std::max(depth(a.y, b.y, b.bottom()), depth(a.bottom(), b.y, b.bottom())));
}

} // namespace

TwoCircles::TwoCircles(Circle first, Circle second)
    : dx(static_cast<double>(second.centre.x - first.centre.x)),
      dy(static_cast<double>(second.centre.y - first.centre.y)),
      distance(std::sqrt(dx * dx + dy * dy)), a(static_cast<double>(first.radius)),
      b(static_cast<double>(second.radius))
{
}

const QList<CircleModel>& circleModels()
{
    using C = const TwoCircles&;
    static const QList<CircleModel> models{
        {u"diameter"_s, [](C c) { return 2 * (c.a + c.b) - c.distance; }},
        {u"diameter"_s, [](C c) { return (c.a + c.b) / 2 - c.distance; }},
        {u"square-one-side"_s, [](C c) { return c.a + c.b - c.dx * c.dx - c.dy * c.dy; }},
        {u"square-one-side"_s, [](C c) { return (c.a + c.b) * (c.a + c.b) - c.distance; }},
        {u"squares-added"_s, [](C c) { return c.a * c.a + c.b * c.b - c.dx * c.dx - c.dy * c.dy; }},
        {u"dx-plus-dy"_s, [](C c) { return c.a + c.b - std::abs(c.dx) - std::abs(c.dy); }},
        {u"dx-plus-dy"_s, [](C c) { return c.a + c.b - c.dx - c.dy; }},
        {u"dx-plus-dy"_s, [](C c) { return c.a + c.b + c.dx + c.dy; }},
        {u"dx-plus-dy"_s, [](C c) { return c.a + c.b - std::abs(c.dx + c.dy); }},
        {u"one-radius"_s, [](C c) { return c.a - c.distance; }},
        {u"one-radius"_s, [](C c) { return c.b - c.distance; }},
        {u"one-radius"_s, [](C c) { return 2 * c.a - c.distance; }},
        {u"one-radius"_s, [](C c) { return 2 * c.b - c.distance; }},
        {u"one-radius"_s, [](C c) { return std::max(c.a, c.b) - c.distance; }},
        {u"circle-as-box"_s,
         [](C c) { return c.a + c.b - std::max(std::abs(c.dx), std::abs(c.dy)); }},
        {u"one-axis"_s, [](C c) { return c.a + c.b - std::abs(c.dx); }},
        {u"one-axis"_s, [](C c) { return c.a + c.b - std::abs(c.dy); }},
    };
    return models;
}

std::optional<std::pair<Rectangle, Rectangle>> misreadRectangles(const QString& mistake,
                                                                 Rectangle a, Rectangle b)
{
    const auto both = [&](const auto& misread) { return std::pair(misread(a), misread(b)); };
    if (mistake == u"shared-size") {
        return std::pair(a, Rectangle{b.x, b.y, a.width, a.height});
    }
    if (mistake == u"width-as-height") {
        return both([](Rectangle r) { return Rectangle{r.x, r.y, r.height, r.width}; });
    }
    if (mistake == u"y-up") {
        return both([](Rectangle r) { return Rectangle{r.x, r.y - r.height, r.width, r.height}; });
    }
    if (mistake == u"centre-for-corner" && (a.width | a.height | b.width | b.height) % 2 == 0) {
        return both([](Rectangle r) {
            return Rectangle{r.x - r.width / 2, r.y - r.height / 2, r.width, r.height};
        });
    }
    return std::nullopt;
}

std::optional<bool> mistakenVerdict(const QString& mistake, const Figure& a, const Figure& b)
{
    if (isCircle(a) && isCircle(b)) {
        const auto model = std::ranges::find(circleModels(), mistake, &CircleModel::mistake);
        const double margin = model == circleModels().end()
                                  ? 0
                                  : model->margin({std::get<Circle>(a), std::get<Circle>(b)});
        return margin == 0 ? std::nullopt : std::optional(margin > 0);
    }
    const Rectangle first = bounds(a);
    const Rectangle second = bounds(b);
    if (mistake == u"one-axis") {
        return verdictUnlessTouching(relationOfGap(-shared(first, second).width));
    }
    if (mistake == u"corners-only") {
        return verdictUnlessTouching(
            relationOfGap(-std::max(deepestCorner(first, second), deepestCorner(second, first))));
    }
    const auto misread = misreadRectangles(mistake, first, second);
    return misread ? verdictUnlessTouching(relation(misread->first, misread->second))
                   : std::nullopt;
}

} // namespace hitbox
