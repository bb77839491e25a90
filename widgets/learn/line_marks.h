#pragma once

#include "core/checking/line_judge.h"
#include "core/topics/mark.h"

namespace hitbox {

/// What a learner's lines come to, on the canvas. Each number is an arrow of that length. The last
/// line, if it is a yes or no, has faint copies of the second shape wherever it says yes.
QList<Mark> marksOfLines(const QList<WrittenLine>& lines, const QList<LineValue>& values,
                         const Scene& scene);

/// As the dialect writes it.
Text shownValue(const LineValue& value, const Pair& pair, Dialect dialect);

} // namespace hitbox
