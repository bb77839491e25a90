#pragma once

#include "core/topics/explanation.h"
#include "widgets/panel/card.h"

namespace hitbox {

/// The panel's rows from top to bottom, for the window and for every export.
QList<Card> panelCards(const Explanation& explanation, int litStep, const Theme& theme, int width,
                       Medium medium = Medium::Screen);

} // namespace hitbox
