#pragma once

#include "widgets/own_game/game_input.h"

#include <QWidget>

namespace hitbox {

/// The game's own picture. While it runs, keys and mouse go to the game. While it is paused, they
/// pick and drag its things.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    explicit GameScreen(QWidget* parent = nullptr);

    void setSight(const GameSight& sight);
    const GameSight& sight() const { return m_sight; }
    void setRunning(bool isRunning);
    void setLitRow(qsizetype row);
    /// Over the bottom of the picture.
    void setHint(const Text& hint);
    const Text& hint() const { return m_hint; }

    GameInput& input() { return m_input; }
    /// From the game's pixels to this widget's.
    QTransform toWidget() const;

signals:
    void taken(qsizetype thing);
    /// From where it was drawn.
    void dragged(qsizetype thing, QPointF offset);
    void nudged(qsizetype thing, QPointF step);
    void roomChanged(QSize pixels);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    QPointF inGame(const QMouseEvent& event) const;
    qsizetype thingAt(QPointF point) const;
    void pointAt(qsizetype thing);
    void paintPointed(QPainter& painter) const;
    void paintHint(QPainter& painter) const;

    GameSight m_sight;
    GameInput m_input;
    Text m_hint;
    bool m_isRunning = false;
    qsizetype m_litRow = -1;
    qsizetype m_pointed = -1;      ///< By the mouse or with Tab.
    std::optional<QPointF> m_grip; ///< The pointer's place, less the offset of the thing it drags.
};

} // namespace hitbox
