#pragma once

#include "core/topics/explanation.h"
#include "widgets/panel/card.h"

namespace hitbox {

/// One row of the panel: its sentence, its formula and numbers, and its answer.
Card stepCard(const Explanation& explanation, int index, bool lit, const Theme& theme, int width);

QSizeF pillSize(const Theme& theme);
/// YES is solid and NO is outlined, so the two differ without any colour.
void addAnswerPill(Drawing& drawing, std::optional<bool> answer, QPointF topRight,
                   const Theme& theme);

} // namespace hitbox
