#pragma once

#include "core/topics/pair.h"

namespace hitbox {

/// What `explain --json` prints. Scripts rely on these keys and keywords.
QJsonObject explainJson(const QString& path, const Pair& pair);

} // namespace hitbox
