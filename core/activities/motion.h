#pragma once

#include "core/activities/frame.h"
#include "core/scene/scene.h"

#include <functional>

// The game loop. The first shape is the player. Everything is a whole number, so a run is the same
// on every machine.

namespace hitbox {

inline constexpr int framesPerSecond = 60;

bool isMoving(const Scene& scene);

/// A speed arrow shows how far its shape goes in this many frames: ten, unless that is too far to
/// see.
Coord framesPerArrow(const Scene& scene);

/// Moves the shape by its speed. If it is then past a wall and heading outward, reverses that
/// speed.
void advance(Shape& shape, const World& world);

/// Plays one frame: the steering, the other shapes' moves, gravity, the player's move with its
/// reaction to a hit, the turns at the edge of the world, and the prizes. Gives what was hit.
///
/// `steer` is the move that the learner asks for. `moments` gets the world after each line.
QList<ShapeId> stepWorld(Scene& scene, std::optional<Point> steer = std::nullopt,
                         QList<Moment>* moments = nullptr);

/// What the tests of one frame find. Each is the first such shape, or noShape.
struct Findings {
    int hit = noShape;
    /// It met the player and parted again since the previous frame, so no test of a frame saw it.
    int passedThrough = noShape;
};

/// `before` is the previous frame; for frame 0, pass the frame itself.
Findings testFrame(const QList<Shape>& before, const Scene& now);

struct RunResult {
    std::optional<Coord> firstHit;
    std::optional<Coord> passedThrough; ///< Before the hit, if there is one.
};

struct Playthrough {
    RunResult result;
    Scene end;
};

/// Plays frames 0 to `frames`, unsteered. A game that ends at a hit is played up to that.
Playthrough playScene(Scene scene, Coord frames);
RunResult runScene(Scene scene, Coord frames);

} // namespace hitbox
