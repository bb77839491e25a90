#pragma once

#include "core/checking/functions/syntax/reading.h"

class QWidget;

namespace hitbox {

/// Lets the learner say which function is the test and what each of its values means.
std::optional<Reading> askReading(QWidget* parent, const SourceOutline& outline,
                                  const std::optional<Reading>& current);

} // namespace hitbox
