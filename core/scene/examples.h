#pragma once

#include "core/scene/scene.h"
#include "core/text/text.h"

namespace hitbox {

enum class PairKind : std::uint8_t { Circles, Rectangles, CircleAndRectangle };

PairKind kindOf(const Figure& a, const Figure& b);

struct Example {
    Text title;
    Figure first;
    Figure second;

    PairKind kind() const { return kindOf(first, second); }
    Scene scene() const;
};

/// In menu order.
QList<Example> examples();

/// What a learner sees first: two shapes that are clearly apart.
Scene startingScene(PairKind kind);

} // namespace hitbox
