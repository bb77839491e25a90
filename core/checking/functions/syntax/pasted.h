#pragma once

#include "core/text/text.h"
#include "core/topics/code/code.h"

#include <optional>

namespace hitbox {

/// What copying from a web page, a PDF or a chat has left in the code.
struct PasteDamage {
    Text cause; ///< Of the first kind that is found.
    int line = 0;
    QString repaired; ///< Without any of the kinds. Strings and comments are left as they are.
};

std::optional<PasteDamage> pasteDamageIn(const QString& source, Dialect dialect);

} // namespace hitbox
