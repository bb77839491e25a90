#pragma once

#include "core/scene/scene.h"

namespace hitbox {

// A scene as a short program, with names and comments in the installed language. The second shape
// follows the mouse and turns red when it collides with any other. The scene must have a shape.

QString p5Sketch(const Scene& scene);
QString pyxelProgram(const Scene& scene);

} // namespace hitbox
