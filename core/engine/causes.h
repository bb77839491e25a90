#pragma once

#include "core/engine/run_error.h"
#include "core/text/text.h"
#include "core/topics/code/code.h"

namespace hitbox {

/// An error in a beginner's words. `line` is the text of the line that it names.
Text causeOf(const RunError& error, const QString& line, Dialect dialect);

} // namespace hitbox
