#include "core/activities/motion.h"

#include "core/geometry/sweep.h"

namespace hitbox {

bool isMoving(const Scene& scene)
{
    return std::ranges::any_of(scene.shapes,
                               [](const Shape& shape) { return shape.speed != Point{}; });
}

void advance(Shape& shape, const World& world)
{
    shape.figure = movedTo(shape.figure, position(shape.figure) + shape.speed);
    const Rectangle box = bounds(shape.figure);
    Point& speed = shape.speed;
    if ((box.x < 0 && speed.x < 0) || (box.right() > world.width && speed.x > 0)) {
        speed.x = -speed.x;
    }
    if ((box.y < 0 && speed.y < 0) || (box.bottom() > world.height && speed.y > 0)) {
        speed.y = -speed.y;
    }
}

Findings testFrame(const QList<Shape>& before, const Scene& now)
{
    const auto moveOf = [&](int index) {
        return position(now.shapes[index].figure) - position(before[index].figure);
    };
    Findings found;
    for (int index = now.count() - 1; index > 0; --index) {
        const Figure& player = before[0].figure;
        const Figure& other = before[index].figure;
        if (!collides(sweptRelation(player, other, moveOf(index) - moveOf(0)), now.rule)) {
            continue;
        }
        if (collides(relation(now.shapes[0].figure, now.shapes[index].figure), now.rule)) {
            found.hit = index;
        } else if (!collides(relation(player, other), now.rule)) {
            found.passedThrough = index;
        }
    }
    return found;
}

RunResult runScene(Scene scene, Coord frames)
{
    RunResult result;
    QList<Shape> before = scene.shapes;
    for (Coord frame = 0; frame <= frames; ++frame) {
        const Findings found = testFrame(before, scene);
        if (found.hit != noShape) {
            result.firstHit = frame;
            break;
        }
        if (found.passedThrough != noShape && !result.passedThrough) {
            result.passedThrough = frame;
        }
        for (int index = 0; index < scene.count(); ++index) {
            before[index].figure = scene.shapes[index].figure;
            advance(scene.shapes[index], scene.world);
        }
    }
    return result;
}

} // namespace hitbox
