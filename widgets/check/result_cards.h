#pragma once

#include "widgets/panel/card.h"

namespace hitbox {

class Trial;

/// The hints that go with a report, from the gentlest on.
QList<Text> hintsFor(const Trial& trial);

/// What the check found, with the last of the `hints` that have been asked for.
QList<Card> resultCards(const Trial& trial, int hints, const Theme& theme, int width);

/// The code's answer beside the truth, and the key to the error map.
QList<Card> answerCards(const Trial& trial, const Theme& theme, int width);

} // namespace hitbox
