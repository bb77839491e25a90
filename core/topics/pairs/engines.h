#pragma once

#include "core/topics/pair.h"

namespace hitbox {

/// A well-known library's collision test, and how it treats shapes that only touch.
struct GameEngine {
    QString name;
    PairKind kind;
    TouchRule rule;
};

const QList<GameEngine>& engines();

} // namespace hitbox
