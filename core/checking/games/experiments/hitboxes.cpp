#include "core/checking/games/experiments/hitboxes.h"

namespace hitbox::games {
namespace {

constexpr double slack = 1.6; // In pixels: limits are found to within one.

bool isOne(double slope)
{
    return qAbs(slope - 1) < 0.01;
}

/// Which of the two shapes in a library's test is that of this thing.
std::optional<std::size_t> shapeIndexOf(const PairTrials& trials, const Link& link,
                                        std::size_t thing)
{
    for (const std::size_t shape : {0, 1}) {
        const auto follows = [&](std::size_t which) {
            return link.valueFollows(2 * shape, which) || link.valueFollows(2 * shape + 1, which);
        };
        if ((trials.thing(thing).isFixed() || follows(thing)) && !follows(1 - thing)) {
            return shape;
        }
    }
    return std::nullopt;
}

/// As it is when the thing stands where it was drawn. Nothing if it does not move along with it.
TestedShape fromLibrary(const PairTrials& trials, const Link& link, std::size_t thing)
{
    const std::size_t shape = shapeIndexOf(trials, link, thing).value_or(0);
    const auto runsAlong = [&](std::size_t axis) {
        return along(link.slopes.at(2 * shape + axis).at(thing), 1 - axis) == 0;
    };
    TestedShape hitbox =
        runsAlong(0) && runsAlong(1) ? hitboxIn(trials, link, link.seen, thing) : TestedShape();
    hitbox.box.translate(-link.seenAt.at(thing));
    return hitbox;
}

} // namespace

TestedShape hitboxIn(const PairTrials& trials, const Link& link, const Record& call,
                     std::size_t thing)
{
    const auto shape = shapeIndexOf(trials, link, thing);
    const auto& toScreen = trials.thing(thing).toScreen;
    if (!shape || !toScreen || call.hasNan() ||
        call.shapes.at(*shape).kind == TestedShape::Kind::Other) {
        return {};
    }
    return {call.shapes.at(*shape).kind, toScreen->mapRect(call.shapes.at(*shape).box)};
}

std::optional<ComparedEdge> edgeOf(const PairTrials& trials, const Link& link, std::size_t operand)
{
    for (const std::size_t thing : {0, 1}) {
        const auto& toScreen = trials.thing(thing).toScreen;
        if (link.seen.hasShapes() || link.seen.hasNan() || !toScreen ||
            link.valueFollows(operand, 1 - thing)) {
            continue;
        }
        // A fixed thing's edge is the number that the other's edge is held against.
        const bool isFixed = trials.thing(thing).isFixed();
        const QPointF slope =
            isFixed ? link.slopes.at(1 - operand).at(1 - thing) : link.slopes.at(operand).at(thing);
        const QPointF onScreen =
            toScreen->map(QPointF(1, 1) * link.seen.values.at(operand)) - link.seenAt.at(thing);
        for (const std::size_t axis : {0, 1}) {
            if (isOne(along(slope, axis) * (axis == 0 ? toScreen->m11() : toScreen->m22())) &&
                along(slope, 1 - axis) == 0) {
                return ComparedEdge{thing, axis, along(onScreen, axis)};
            }
        }
    }
    return std::nullopt;
}

std::optional<double> hitRadiusOf(const PairTest& test, const PairTest::Limits& limits)
{
    if (!std::ranges::all_of(limits, &std::optional<QPointF>::has_value)) {
        return std::nullopt;
    }
    const auto distanceTo = [&](QPointF offset) {
        return QLineF(offset, test.trials().together()).length();
    };
    double radius = 0;
    for (const auto& limit : limits) {
        radius += distanceTo(limit.value_or(QPointF())) / 4;
    }
    const bool isEven = std::ranges::all_of(limits, [&](const auto& limit) {
        return qAbs(distanceTo(limit.value_or(QPointF())) - radius) <= slack;
    });
    const QPointF corner = test.trials().together() + QPointF(0.85, 0.85) * radius;
    return isEven && radius > 2 * slack && !test.saysHit(test.trials().runAt(corner))
               ? std::optional(radius + 0.5)
               : std::nullopt;
}

std::array<TestedShape, 2> hitboxesOf(const PairTest& test, const PairTest::Limits& limits)
{
    const PairTrials& trials = test.trials();
    const QList<int> parts = test.parts();
    std::array<std::array<QList<double>, 2>, 2> edges;
    QSet<int> used;
    for (const Link& link : trials.links()) {
        if (!parts.contains(link.seen.site) || !trials.relates(link) ||
            used.contains(link.seen.site)) {
            continue;
        }
        used.insert(link.seen.site);
        if (link.seen.hasShapes()) {
            return {fromLibrary(trials, link, 0), fromLibrary(trials, link, 1)};
        }
        const auto left = edgeOf(trials, link, 0);
        const auto right = edgeOf(trials, link, 1);
        if (left && right && left->axis == right->axis) {
            for (const auto& edge : {*left, *right}) {
                edges.at(edge.thing).at(edge.axis).append(edge.place);
            }
        }
    }
    std::array<TestedShape, 2> hitboxes;
    const auto radius = hitRadiusOf(test, limits);
    const bool areDrawnCircles = radius && qAbs(*radius - trials.reach().x()) <= slack &&
                                 qAbs(*radius - trials.reach().y()) <= slack;
    for (const std::size_t thing : {0, 1}) {
        const auto& [across, down] = edges.at(thing);
        if (across.size() == 2 && down.size() == 2) {
            const QRectF box =
                QRectF(QPointF(across[0], down[0]), QPointF(across[1], down[1])).normalized();
            hitboxes.at(thing) = {box.width() + box.height() < slack ? TestedShape::Kind::Point
                                                                     : TestedShape::Kind::Rectangle,
                                  box};
        } else if (areDrawnCircles) {
            const QRectF box = trials.silhouette(thing).box();
            hitboxes.at(thing) = {
                box.isNull() ? TestedShape::Kind::Point : TestedShape::Kind::Circle, box};
        }
    }
    return hitboxes;
}

} // namespace hitbox::games
