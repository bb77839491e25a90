#pragma once

#include "core/text/text.h"

#include <QWidget>

namespace hitbox {

class TileGrid;

/// What Play opens on: each problem as a picture of its symptom, and the games that have none.
class GameList : public QWidget {
    Q_OBJECT

public:
    /// The problems follow these, in their own order.
    enum Entry : std::uint8_t { Dodge, TwoRectangles, FromExplore, FirstProblem };

    explicit GameList(QWidget* parent = nullptr);

    static Text titleOf(int entry);
    QWidget* firstInput() const;

signals:
    void chosen(int entry);

private:
    void refresh();

    TileGrid* m_problems;
    TileGrid* m_games;
};

} // namespace hitbox
