#pragma once

#include "core/checking/probes.h"

namespace hitbox {

/// A mistake that learners make.
struct Mistake {
    QString id; ///< Scripts rely on it, so it is never translated.
    Text name;
    Text hint;
};

const QList<Mistake>& mistakes();
/// Null for an empty id.
const Mistake* mistakeWithId(const QString& id);

struct Answered {
    Probe probe;
    bool yes = false;

    bool isWrong() const { return yes != (probe.truth() == Relation::Overlapping); }
};

/// The id of a mistake whose answers are the code's on every scene, or empty. `answers` has no
/// scenes in which the shapes touch.
QString mistakeInBehaviour(const QList<Answered>& answers, PairKind kind);

/// The id of a mistake that stands in the routine's own text, and its line; or an empty id.
std::pair<QString, int> mistakeInSource(const SourceOutline& outline, const Routine& routine);

/// Where the code fails, in words that hold for all the scenes that were tried.
Text whereItFails(const QList<Answered>& answers, PairKind kind);

} // namespace hitbox
