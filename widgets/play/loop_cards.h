#pragma once

#include "widgets/panel/card.h"

namespace hitbox {

class Game;

/// The game loop as pseudocode, a card to a line, with the current line marked. For two
/// rectangles, the four conditions are written out with their answers.
QList<Card> loopCards(const Game& game, const Theme& theme, int width);

} // namespace hitbox
