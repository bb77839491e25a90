#pragma once

#include "core/topics/explanation.h"

namespace hitbox {

/// Most games test the upright box around a polygon. If the pair has one, this draws that box and
/// sets its answer beside the true one.
void addUprightBoxes(Explanation& explanation, const Pair& pair);

} // namespace hitbox
