#pragma once

#include "core/checking/games/pair_view.h"

class QPainter;

namespace hitbox::games {

/// Blue and brown, light enough to be seen on any game. Each line has a dark edge.
QColor markColourOf(std::size_t thing);

/// Outlines the two hitboxes and names them, in the painter's font. `toDevice` maps the game's
/// screen, and the labels stay inside `room`. The edges of a `litRow` are lit.
void paintMarks(QPainter& painter, const PairView& pair, const QTransform& toDevice,
                const QRectF& room, qsizetype litRow = -1);

/// A name on a coloured tag, above a box or below it.
void paintLabel(QPainter& painter, const QString& text, const QColor& colour, const QRectF& box,
                bool isAbove, const QRectF& room);

/// The game's own frame with those marks on it, large enough to read.
QImage evidencePicture(const QList<Draw>& draws, QSize screen, bool isPixelArt,
                       const std::optional<PairView>& pair);

} // namespace hitbox::games
