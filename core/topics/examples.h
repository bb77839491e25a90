#pragma once

#include "core/topics/pair.h"

namespace hitbox {

struct Example {
    Text title;
    AnyFigure first;
    AnyFigure second;

    PairKind kind() const { return kindOf(first, second); }
    Scene scene() const;
};

/// Those of every kind of pair, in menu order.
QList<Example> examples();

/// What a learner sees first: two shapes that are clearly apart.
Scene startingScene(PairKind kind);

/// With the rule for touching of the installed course, if that has one.
Scene underCourseRule(Scene scene);

} // namespace hitbox
