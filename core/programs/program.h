#pragma once

#include "core/scene/scene.h"
#include "core/text/result.h"
#include "core/topics/code/course.h"

namespace hitbox {

// A scene as a short program, with names and comments in the installed language. The scene must
// have a shape. If nothing in it moves, the second shape follows the mouse and turns red when it
// collides with any other. Otherwise it is a game, which treats a hit as the scene's OnHit says.

/// Fails if the program would need a test that the lab has no code for.
Result<void> checkProgram(const Scene& scene);

QString p5Sketch(const Scene& scene);
QString pyxelProgram(const Scene& scene);
QString pygameProgram(const Scene& scene);
/// One of those three.
QString programFor(const Scene& scene, Course::Library library);

} // namespace hitbox
