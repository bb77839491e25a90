#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace hitbox {

/// Whether what is seen of the two shapes collides. Exact.
bool pixelsCollide(const Shape& a, const Shape& b, TouchRule rule);

/// How well a hitbox fits its picture, in percent.
struct HitboxFit {
    static constexpr Coord mostEmpty = 10;
    static constexpr Coord mostOutside = 30;

    Coord empty = 0;   ///< Of the hitbox. There, a hit comes without touching.
    Coord outside = 0; ///< Of the visible pixels. There, a touch is no hit.

    bool isFair() const { return empty <= mostEmpty && outside <= mostOutside; }
};

/// Both are 0 for a shape with no picture.
HitboxFit fitOf(const Shape& shape);

/// A rectangle that has little of the picture's empty margin in it.
Shape withFairHitbox(const Shape& shape);

} // namespace hitbox
