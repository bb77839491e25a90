#pragma once

#include "core/checking/functions/lifting/program.h"
#include "core/checking/report.h"

// Two things look at a program: its conditions are lifted from the syntax tree, and one function is
// run in the real engine. This decides which of them to believe.

namespace hitbox {

/// What the lifted tests alone come to.
Report reportOn(const QList<FoundTest>& tests);

/// The run's report where the run proves something, and else that of the lifted tests.
Report reconciled(const Report& run, QList<FoundTest> tests, const lifting::Program& program,
                  const SourceOutline& outline);

/// The run's report, with its function as the only test.
Report withRunAsTest(Report run);

/// Whether the run stopped before it got to the test, on something that the lab does not have.
bool failsOutsideTest(const Report& run, const lifting::Program& program,
                      const SourceOutline& outline);

} // namespace hitbox
