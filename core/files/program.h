#pragma once

#include "core/scene/scene.h"

namespace hitbox {

// A scene as a short program, with names and comments in the installed language. The scene must
// have a shape. If nothing in it moves, the second shape follows the mouse and turns red when it
// collides with any other. Otherwise it is a game that stops when the first shape is hit.

QString p5Sketch(const Scene& scene);
QString pyxelProgram(const Scene& scene);

} // namespace hitbox
