#pragma once

#include "core/topics/explanation.h"

namespace hitbox {

/// A laser's light, from the start of its segment to the first thing that it meets.
struct Beam {
    int laser = noShape;
    int target = noShape; ///< noShape if it meets nothing.
    QPointF end;          ///< Rounded, and only for showing.
};

/// Of the scene's first laser, if it has one.
std::optional<Beam> beamOf(const Scene& scene);

void addBeam(Explanation& explanation, const Scene& scene, const Beam& beam);

} // namespace hitbox
