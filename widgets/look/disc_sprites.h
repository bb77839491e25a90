#pragma once

#include "widgets/look/drawing.h"

namespace hitbox {

/// Paints a small disc from a cached image, to a quarter of a pixel. Rasterising a thousand balls
/// afresh would take longer than a frame. False, having painted nothing, if the disc is large or
/// the device is not made of pixels.
bool paintAsSprite(QPainter& painter, const item::Disc& disc,
                   void (*paintAfresh)(QPainter&, const item::Disc&));

} // namespace hitbox
