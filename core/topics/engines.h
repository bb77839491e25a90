#pragma once

#include "core/topics/pair.h"

namespace hitbox {

/// A well-known library's collision test, and how it treats shapes that only touch.
struct Engine {
    QString name;
    PairKind kind;
    TouchRule rule;
};

const QList<Engine>& engines();

} // namespace hitbox
