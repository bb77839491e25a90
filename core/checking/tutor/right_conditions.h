#pragma once

#include "core/checking/tutor/truth_table.h"

namespace hitbox::lifting {

/// The conditions that a right test joins with "and", in the learner's names. None if those are not
/// known.
QStringList rightConditions(const TruthTable& table);

} // namespace hitbox::lifting
