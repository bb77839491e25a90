#pragma once

#include "core/activities/run.h"
#include "core/topics/explanation.h"
#include "core/topics/pair.h"

namespace hitbox {

/// Why the tests of the previous frame and of this one both missed a pair that met in between.
Explanation explainPassing(const Run& run, PairIndex index);

} // namespace hitbox
