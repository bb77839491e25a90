#pragma once

#include "core/topics/examples.h"

namespace hitbox {

struct DodgeSettings {
    Coord balls = 8;
    Coord speed = 3; ///< The most that a ball moves along an axis in a frame.
    Coord size = 16; ///< A ball's mean radius.
    Coord seed = 1;
};

/// A player in the middle and balls around it, of which none reaches it in the first second.
/// The same settings give the same scene on every machine. Many balls get a larger world.
Scene dodgeScene(const DodgeSettings& settings);

Scene twoMovingRectangles();

/// A shape that is fast enough to jump over another between two frames.
Scene passingScene(PairKind kind);

// The games of problems.h, each with its usual bug. Unsteered, they run into that bug.

Scene unfairScene();
Scene platformScene();
Scene pongScene();
Scene twoBallsScene();
Scene livesScene();
Scene bulletsScene();

} // namespace hitbox
