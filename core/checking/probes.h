#pragma once

#include "core/checking/reading.h"

namespace hitbox {

/// A scene that a learner's code is asked about.
struct Probe {
    Figure a;
    Figure b;

    Relation truth() const { return relation(a, b); }
    friend bool operator==(const Probe&, const Probe&) = default;
};

/// Always the same scenes, of game-sized whole numbers. The small ones come first, so that slow
/// code gets through many before its time is up.
QList<Probe> probesFor(const Reading& reading);

/// The probe with the sizes that the reading can express.
Probe fitted(Probe probe, const Reading& reading);

/// Lower for small round numbers, in the usual world, clearly apart or clearly overlapping.
Coord awkwardness(const Probe& probe);

} // namespace hitbox
