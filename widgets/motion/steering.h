#pragma once

#include "core/geometry/figures.h"

#include <QObject>
#include <QSet>

#include <optional>

class QKeyEvent;

namespace hitbox {

class Canvas;
class Game;

/// Takes over the canvas's mouse, touch and keys while a game runs, to steer the player.
class Steering : public QObject {
    Q_OBJECT

public:
    Steering(Game& game, Canvas& canvas);

signals:
    /// Space, a click on a game of Dodge that has not begun, or an arrow key in another such game.
    void startOrPauseAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& event);
    bool handlePointer(const QEvent& event);
    std::optional<Point> nextMove() const;

    Game& m_game;
    Canvas& m_canvas;
    QSet<int> m_held;
    std::optional<Point> m_target; ///< Where the pointer wants the player's middle.
};

} // namespace hitbox
