#pragma once

#include "widgets/look/drawing_widget.h"

namespace hitbox {

/// A bar with one piece for each step of a lesson or question of a round.
class StepBar : public DrawingWidget {
    Q_OBJECT

public:
    enum class Piece : std::uint8_t { Open, Done, Missed };

    explicit StepBar(QWidget* parent = nullptr);

    /// `current` may be past the last piece.
    void setPieces(const QList<Piece>& pieces, int current);

private:
    void redraw();

    QList<Piece> m_pieces;
    int m_current = 0;
};

} // namespace hitbox
