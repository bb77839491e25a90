#pragma once

#include "core/checking/game_session.h"
#include "widgets/panel/card.h"

namespace hitbox {

/// What the lab makes of a game: one finding, or else the outcome of the whole.
struct GameNews {
    enum class Tone : std::uint8_t { Plain, Right, Wrong };

    Text headline;
    Text detail;
    Tone tone = Tone::Plain;
};

QList<Card> newsCards(const GameNews& news, const Theme& theme, int width);

/// The two answers side by side, the test row by row, and what a hit does. A row's step is its
/// index.
QList<Card> pairCards(const GameSight& sight, const Project& project, int litRow,
                      const Theme& theme, int width);

/// "ship.py, line 31", or only the line where there is one file.
Text placeWords(const SourceLine& place, const Project& project);

} // namespace hitbox
