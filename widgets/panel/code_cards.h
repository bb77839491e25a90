#pragma once

#include "core/topics/code.h"
#include "widgets/panel/card.h"

namespace hitbox {

/// The code line, wrapped to `width`, with each piece's value under it.
QList<Card> codeCards(const Code& code, Dialect dialect, int litStep, const Theme& theme,
                      int width);

} // namespace hitbox
