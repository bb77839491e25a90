#pragma once

#include "core/scene/on_hit.h"
#include "core/text/text.h"

#include <QWidget>

class QLabel;
class QMenu;
class QTabBar;

namespace hitbox {

class DrawingWidget;
class Game;
class Preferences;

/// Switches a game between its usual bug and the cure, says what to try, and keeps the score.
class CureBar : public QWidget {
    Q_OBJECT

public:
    CureBar(Game& game, const Preferences& preferences, QWidget* parent);

    void addTo(QMenu& menu) const;
    QAction* copyAction() const { return m_copy; }

signals:
    void refused(const hitbox::Text& reason);
    void copied(const hitbox::Text& message);
    /// The keyboard should go back to the game.
    void used();

private:
    void copyCure();
    void refresh();

    Game& m_game;
    const Preferences& m_preferences;
    QTabBar* m_ways;
    QLabel* m_story;
    DrawingWidget* m_score;
    QAction* m_stepThrough;
    QAction* m_copy;
    QMenu* m_onHit;
};

} // namespace hitbox
