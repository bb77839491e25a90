#pragma once

#include "core/scene/scene.h"
#include "widgets/canvas/viewport.h"
#include "widgets/look/drawing.h"

namespace hitbox {

/// The part of a canvas of this size that the rulers leave for the world.
QRectF worldArea(QSizeF size, const Theme& theme);

/// The width of the strip along each ruler in which the rectangles' spans are drawn.
inline constexpr double spanStrip = 12;

/// The grid, the world's border and the rulers: all that stays still while a shape moves.
Drawing gridPicture(const World& world, const Viewport& viewport, const Theme& theme);

} // namespace hitbox
