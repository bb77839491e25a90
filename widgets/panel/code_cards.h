#pragma once

#include "core/topics/code/code.h"
#include "widgets/panel/card.h"

namespace hitbox {

/// The function's lines, each with its value at the right.
QList<Card> codeCards(const Code& code, Dialect dialect, int litStep, const Theme& theme,
                      int width);

} // namespace hitbox
