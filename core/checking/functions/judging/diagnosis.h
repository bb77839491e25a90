#pragma once

#include "core/checking/functions/judging/probes.h"
#include "core/mistakes/mistake.h"

#include <functional>

namespace hitbox {

struct Answered {
    Probe probe;
    bool yes = false;

    bool isWrong() const { return probe.refutes(yes); }
};

/// A mistake whose answers are the code's on every scene. `answers` has no scenes in which the
/// shapes touch.
std::optional<Mistake> mistakeInBehaviour(const QList<Answered>& answers, PairKind kind);

struct Slip {
    Mistake mistake;
    int line = 0;
};

/// The mistakes that stand in the routine's own text.
QList<Slip> mistakesInSource(const SourceOutline& outline, const Routine& routine);

/// Gives the code's answers to more scenes, as far as it has any.
using Asker = std::function<QList<std::optional<bool>>(const QList<Probe>&)>;

/// A mistake that shows when both shapes are moved together.
std::optional<Mistake> mistakeInShifts(const QList<Answered>& answers, const Asker& ask);

struct FaultRegion {
    Text words;    ///< They hold for all the scenes that were tried.
    Probe example; ///< The plainest scene that the words are about.
};

/// At least one of the answers must be wrong.
FaultRegion whereItFails(const QList<Answered>& answers, PairKind kind, bool yPointsUp);

} // namespace hitbox
