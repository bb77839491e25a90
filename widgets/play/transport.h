#pragma once

#include <QWidget>

class QMenu;

namespace hitbox {

class DrawingWidget;
class Game;

/// The buttons that play, pause and step a game, and its frame number and time.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Game& game, QWidget* parent = nullptr);

    void startOrPause();
    void addTo(QMenu& menu) const;

signals:
    /// A game of Dodge is over and the learner wants another.
    void newGameAsked();
    void started();

private:
    void refresh();

    Game& m_game;
    QAction* m_restart;
    QAction* m_back;
    QAction* m_play;
    QAction* m_forward;
    QAction* m_line;
    QAction* m_slow;
    DrawingWidget* m_counter;
};

} // namespace hitbox
