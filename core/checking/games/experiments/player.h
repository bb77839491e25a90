#pragma once

#include "core/checking/games/experiments/pair_study.h"

// What an assignment asks about, besides the test: who the player is, where it starts, and whether
// a hit ends the game.

namespace hitbox::games {

/// The things that move when the game is left to itself for a few frames.
QList<qsizetype> thingsThatMove(PausedGame& game, const QList<Event>& input = {});

/// The one thing that the mouse or these keys move. Failing that, the one that stands still while
/// others move.
std::optional<qsizetype> findPlayer(PausedGame& game, const QList<Event>& keys);

struct Start {
    Screen screen;
    QRectF box;
};

/// The first frame that has the thing in it. `fresh` is a run of the same game that has not begun.
std::optional<Start> startOf(const PausedGame& game, const Thing& thing, GameRun& fresh);

/// Nothing where the lab cannot tell, as when only a long hit or several end the game.
std::optional<bool> stopsAtAHit(PairStudy& study);

} // namespace hitbox::games
