#pragma once

#include "core/checking/probes.h"

#include <functional>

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

    bool isWrong() const { return probe.refutes(yes); }
};

/// The id of a mistake whose answers are the code's on every scene, or empty. `answers` has no
/// scenes in which the shapes touch.
QString mistakeInBehaviour(const QList<Answered>& answers, PairKind kind);

/// The id of a mistake that stands in the routine's own text, and its line; or an empty id.
std::pair<QString, int> mistakeInSource(const SourceOutline& outline, const Routine& routine);

/// Gives the code's answers to more scenes, as far as it has any.
using Asker = std::function<QList<std::optional<bool>>(const QList<Probe>&)>;

/// The id of a mistake that shows when both shapes are moved together, or empty.
QString mistakeInShifts(const QList<Answered>& answers, const Asker& ask);

struct FaultRegion {
    Text words;    ///< They hold for all the scenes that were tried.
    Probe example; ///< The plainest scene that the words are about.
};

/// At least one of the answers must be wrong.
FaultRegion whereItFails(const QList<Answered>& answers, PairKind kind);

} // namespace hitbox
