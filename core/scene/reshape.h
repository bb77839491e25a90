#pragma once

#include "core/scene/scene.h"

namespace hitbox {

/// What a move or a resize is drawn towards. A 0 turns that kind of snapping off.
struct Snapping {
    Coord gridStep = 0;
    Coord touchReach = 0;
};

/// A resize handle. Each of x and y is −1 (left, top), 0 (neither) or 1 (right, bottom).
struct Handle {
    int x = 0;
    int y = 0;

    friend bool operator==(Handle, Handle) = default;
};

/// The shape at `index` with its position at `to`, snapped, and kept within the number limits.
Figure moved(const Scene& scene, int index, Point to, Snapping snapping = {});

/// The shape at `index` with `handle` pulled by `pull`. The opposite side, or a circle's centre,
/// stays where it is.
Figure resized(const Scene& scene, int index, Handle handle, Point pull, Snapping snapping = {});

} // namespace hitbox
