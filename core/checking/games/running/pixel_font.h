#pragma once

#include <QColor>
#include <QPoint>

class QPainter;

namespace hitbox::games {

/// In letters of three by five pixels, four apart, which is the size of Pyxel's.
void paintPixelText(QPainter& painter, QPoint topLeft, const QString& text, const QColor& colour);

} // namespace hitbox::games
