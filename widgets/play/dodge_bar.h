#pragma once

#include "core/activities/games.h"

#include <QWidget>

namespace hitbox {

class DrawingWidget;
class Game;
class NumberField;

/// The time survived, and the numbers that make a game of Dodge easy or hard.
class DodgeBar : public QWidget {
    Q_OBJECT

public:
    explicit DodgeBar(const Game& game, QWidget* parent = nullptr);

    const DodgeSettings& settings() const { return m_settings; }
    void nextSeed();

signals:
    void settingsChanged();
    void refused(const hitbox::Text& reason);
    void settled();

private:
    void showTime();

    const Game& m_game;
    DodgeSettings m_settings;
    NumberField* m_seed = nullptr;
    DrawingWidget* m_time;
    int m_bestFrames = 0; ///< With these settings, whatever the seed.
};

} // namespace hitbox
