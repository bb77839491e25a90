#pragma once

#include "core/scene/scene.h"

// The game loop. The first shape is the player. Everything is a whole number, so a run is the same
// on every machine.

namespace hitbox {

inline constexpr int framesPerSecond = 60;

bool isMoving(const Scene& scene);

/// Moves the shape by its speed. If it is then past a wall and heading outward, reverses that
/// speed.
void advance(Shape& shape, const World& world);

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

/// Plays frames 0 to `frames`, unsteered, until the first hit.
RunResult runScene(Scene scene, Coord frames);

} // namespace hitbox
