#pragma once

#include "core/checking/functions/syntax/reading.h"

namespace hitbox {

/// A scene that a learner's code is asked about.
struct Probe {
    Figure a;
    Figure b;

    Relation truth() const { return relation(a, b); }
    /// Whether the answer is wrong here. Where the shapes only touch, neither is.
    bool refutes(bool yes) const
    {
        return truth() == (yes ? Relation::Apart : Relation::Overlapping);
    }
    /// Whether an edge of one's box is in line with the opposite edge of the other's.
    bool isEdgeToEdge() const;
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
