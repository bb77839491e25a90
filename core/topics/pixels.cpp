#include "core/topics/pixels.h"

#include "core/geometry/decimal.h"
#include "core/scene/sprites.h"
#include "core/scene/way_clear.h"

#include <algorithm>
#include <vector>

namespace hitbox {

namespace {

/// A shape with no area may lie on the seam between two visible pixels, which is a hit by any rule.
TouchRule pixelRule(const Shape& a, const Shape& b, TouchRule rule)
{
    return a.figure.area() == 0 || b.figure.area() == 0 ? TouchRule::Counts : rule;
}

/// How many of these pixels have their middle inside the hitbox.
Coord pixelsInside(const AnyFigure& hitbox, Rectangle pixels)
{
    const Rectangle both = shared(bounds(hitbox), pixels);
    const auto* circle = std::get_if<Circle>(&hitbox);
    if (both.width <= 0 || both.height <= 0 || !circle) {
        return std::max<Coord>(0, both.width) * std::max<Coord>(0, both.height);
    }
    Coord count = 0;
    for (Coord y = both.y; y < both.bottom(); ++y) {
        // In halves of a pixel, so that the middles are whole numbers.
        const Coord reach =
            floorRoot(square(2 * circle->radius) - square(2 * (y - circle->centre.y) + 1));
        const Coord half = (reach + 1) / 2;
        count += std::max<Coord>(0, std::min(both.right(), circle->centre.x + half) -
                                        std::max(both.x, circle->centre.x - half));
    }
    return count;
}

} // namespace

bool pixelsCollide(const Shape& a, const Shape& b, TouchRule rule)
{
    if (relation(a.extent(), b.extent()) == Relation::Apart) {
        return false;
    }
    // Parts come from top to bottom, so each needs testing only against those that are level with
    // it.
    const QList<AnyFigure> others = seenParts(b);
    auto next = others.begin();
    std::vector<const AnyFigure*> level;
    for (const AnyFigure& part : seenParts(a)) {
        const Rectangle box = bounds(part);
        for (; next != others.end() && bounds(*next).y <= box.bottom(); ++next) {
            level.push_back(&*next);
        }
        std::erase_if(level,
                      [&](const AnyFigure* other) { return bounds(*other).bottom() < box.y; });
        if (std::ranges::any_of(level, [&](const AnyFigure* other) {
                return collides(relation(part, *other), pixelRule(a, b, rule));
            })) {
            return true;
        }
    }
    return false;
}

HitboxFit fitOf(const Shape& shape)
{
    Coord visible = 0;
    Coord covered = 0;
    for (const AnyFigure& part : shape.sprite ? seenParts(shape) : QList<AnyFigure>()) {
        visible += bounds(part).width * bounds(part).height;
        covered += pixelsInside(shape.figure, bounds(part));
    }
    if (visible == 0) {
        return {};
    }
    const Coord hitbox = std::max<Coord>(1, pixelsInside(shape.figure, bounds(shape.figure)));
    // Rounded up, so that 0 means none at all.
    const auto percent = [](Coord part, Coord whole) { return (100 * part + whole - 1) / whole; };
    return {percent(hitbox - covered, hitbox), percent(visible - covered, visible)};
}

Shape withFairHitbox(const Shape& shape)
{
    const auto unfairness = [](const Shape& each) {
        return 2 * fitOf(each).empty + fitOf(each).outside; // A hit without touching is worse.
    };
    Shape best = withHitbox(shape, bounds(fittedToPixels(shape).figure));
    for (Shape last; last != best;) {
        last = best;
        const Rectangle box = bounds(last.figure);
        for (const Rectangle smaller : {Rectangle{box.x + 1, box.y, box.width - 2, box.height},
                                        Rectangle{box.x, box.y + 1, box.width, box.height - 1},
                                        Rectangle{box.x, box.y, box.width, box.height - 1}}) {
            const Shape tried = withHitbox(last, smaller);
            if (std::min(smaller.width, smaller.height) > 0 &&
                unfairness(tried) < unfairness(best)) {
                best = tried;
            }
        }
    }
    return best;
}

} // namespace hitbox
