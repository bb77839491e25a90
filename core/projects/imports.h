#pragma once

#include "core/projects/project.h"

namespace hitbox {

/// Python source as it has to read once a module's text stands in the same file: `from ball import
/// Ball` goes, and `ball.Ball` becomes `Ball`. Every line keeps its number.
QString withoutImportsOf(const SourceFile& module, const QString& source);

} // namespace hitbox
