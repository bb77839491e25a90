#pragma once

#include "core/checking/games/running/draw.h"

class QPainter;

namespace hitbox::games {

/// Without a QGuiApplication there are no fonts, and texts are left out.
void paint(QPainter& painter, const QList<Draw>& draws);

/// A transparent image of `area`, at this many pixels to one of the game's.
QImage painted(const QList<Draw>& draws, const QRectF& area, double scale = 1,
               bool isPixelArt = false);

/// The latest ones are kept, up to a limit in bytes.
QImage imageOf(const Texture& texture);

} // namespace hitbox::games
