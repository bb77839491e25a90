#pragma once

#include "core/checking/functions/lifting/expression.h"
#include "core/checking/functions/syntax/reading.h"

// What the drivers give a function under a reading, as terms. The variables are the x, y, width and
// height of the first shape and then of the second; a circle's x and y are its centre.

namespace hitbox::lifting {

/// The input itself if the reading gives it nothing.
Expression givenUnder(const Reading& reading, const Expression& input);

/// Every number that the function is given, as the source would name it.
QStringList pathsGivenUnder(const Reading& reading);

} // namespace hitbox::lifting
