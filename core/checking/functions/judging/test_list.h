#pragma once

#include "core/checking/functions/judging/found_test.h"
#include "core/checking/functions/lifting/program.h"

namespace hitbox {

/// No more tests than this are listed for one file.
inline constexpr qsizetype testLimit = 100;

/// Every collision test in the program, each once, in the order of their lines.
QList<FoundTest> testsIn(const lifting::Program& program);

} // namespace hitbox
