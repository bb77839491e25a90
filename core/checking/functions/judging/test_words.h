#pragma once

#include "core/checking/functions/judging/placement.h"

// What the lab says about a lifted test.

namespace hitbox::lifting {

/// Empty where the shape is drawn.
Text assumptionOf(const NamedShape& look, const Body& body);

/// What was tested, and what was not.
Text rightWords();

/// On each side, how much sooner or later than a touch the code says yes.
Text differenceWords(const Placement& arranged, const QString& moverName, bool inPixels);

/// For a test that goes by numbers, on shapes whose sizes the lab cannot find.
Text fixedNumberWords();

Text unreadableWords();

/// Joins two texts, of which either may be empty.
Text followedBy(const Text& first, const Text& second);

} // namespace hitbox::lifting
