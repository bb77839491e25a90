#include "core/activities/motion.h"

#include "core/activities/control.h"
#include "core/activities/reactions.h"
#include "core/geometry/sweep.h"
#include "core/text/whole_number.h"

namespace hitbox {

namespace {

void turnAtTheEdge(Shape& shape, const World& world)
{
    const Rectangle box = bounds(shape.figure);
    Point& speed = shape.speed;
    if ((box.x < 0 && speed.x < 0) || (box.right() > world.width && speed.x > 0)) {
        speed.x = -speed.x;
    }
    if ((box.y < 0 && speed.y < 0) || (box.bottom() > world.height && speed.y > 0)) {
        speed.y = -speed.y;
    }
}

void moveTheOthers(Scene& scene)
{
    for (int index = 1; index < scene.count(); ++index) {
        if (const Point speed = scene.shapes.at(index).speed; speed != Point{}) {
            scene.shapes[index].figure = movedBy(scene.shapes.at(index).figure, speed);
        }
    }
}

/// Turns shapes round at the edge, and takes away the prizes that are won and the bullets that have
/// left.
void finishFrame(Frame& frame)
{
    Scene& scene = frame.scene();
    for (int index = scene.count() - 1; index >= 0; --index) {
        const Shape& shape = frame.shape(index);
        const ShapeRole role = index == 0 ? ShapeRole::Plain : roleInPlay(scene, shape);
        if ((role == ShapeRole::Prize && frame.hits(frame.shape(0).figure, index)) ||
            (role == ShapeRole::Bullet &&
             relation(bounds(shape.figure), scene.world.area()) == Relation::Apart)) {
            scene.shapes.removeAt(index);
        } else if (role != ShapeRole::Bullet && shape.speed != Point{}) {
            turnAtTheEdge(scene.shapes[index], scene.world);
        }
    }
}

} // namespace

bool isMoving(const Scene& scene)
{
    return (scene.count() > 0 && scene.gravity != 0) ||
           std::ranges::any_of(scene.shapes,
                               [](const Shape& shape) { return shape.speed != Point{}; });
}

Coord framesPerArrow(const Scene& scene)
{
    const Coord most = std::min(scene.world.width, scene.world.height) / 15;
    const bool fast = std::ranges::any_of(scene.shapes, [most](const Shape& shape) {
        return distanceSquared({}, shape.speed) > square(most);
    });
    return fast ? 1 : 10;
}

void advance(Shape& shape, const World& world)
{
    shape.figure = movedBy(shape.figure, shape.speed);
    turnAtTheEdge(shape, world);
}

QList<ShapeId> stepWorld(Scene& scene, std::optional<Point> steer, QList<Moment>* moments)
{
    if (scene.count() == 0) {
        return {};
    }
    Frame frame(scene, moments);
    const Point ownSpeed = frame.shape(0).speed;
    const bool wasHit =
        scene.onHit == OnHit::Hurt && frame.firstHit(frame.shape(0).figure) != noShape;
    if (steer) {
        takeControl(frame, *steer);
    }
    if (scene.onHit != OnHit::SmallSteps) {
        moveTheOthers(scene);
    }
    if (scene.gravity != 0 && (!steer || controlOf(scene) != Control::Free)) {
        frame.player().speed.y = Range{}.clamp(frame.shape(0).speed.y + scene.gravity);
        frame.note(Beat::Fall);
    }
    moveAndReact(frame, wasHit);
    finishFrame(frame);
    if (steer && endsAtAHit(scene.onHit)) {
        frame.player().speed = ownSpeed; // It goes on by itself when the learner lets go.
    } else if (steer) {
        releaseControl(scene);
    }
    return frame.contacts();
}

Findings testFrame(const QList<Shape>& before, const Scene& now)
{
    const auto moveOf = [&](int index) {
        return position(now.shapes[index].figure) - position(before[index].figure);
    };
    Findings found;
    for (int index = now.count() - 1; index > 0; --index) {
        const AnyFigure& player = before[0].figure;
        const AnyFigure& other = before[index].figure;
        const Point move = moveOf(index) - moveOf(0);
        const Rectangle swept = united(bounds(other), bounds(movedBy(other, move)));
        if (relation(bounds(player), swept) == Relation::Apart || // Quick, and most pairs end here.
            !collides(sweptRelation(player.outline(), other.outline(), move), now.rule)) {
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

Playthrough playScene(Scene scene, Coord frames)
{
    const bool ends = endsAtAHit(scene.onHit);
    RunResult result;
    QList<Shape> before = scene.shapes;
    bool hit = !ends && scene.count() > 0 && Frame(scene, nullptr).test(Beat::Test) != noShape;
    for (Coord frame = 0;; ++frame) {
        const Findings found = ends ? testFrame(before, scene) : Findings();
        if ((hit || found.hit != noShape) && !result.firstHit) {
            result.firstHit = frame;
        } else if (found.passedThrough != noShape && !result.passedThrough) {
            result.passedThrough = frame;
        }
        if (frame >= frames || (ends && result.firstHit)) {
            return {result, std::move(scene)};
        }
        for (int index = 0; ends && index < scene.count(); ++index) {
            before[index].figure = scene.shapes.at(index).figure;
        }
        hit = !stepWorld(scene).isEmpty();
    }
}

RunResult runScene(Scene scene, Coord frames)
{
    return playScene(std::move(scene), frames).result;
}

} // namespace hitbox
