#pragma once

#include "core/checking/games/experiments/pair_trials.h"

namespace hitbox::games {

/// What a hit does. The frame is played twice, the second time with the test's answer turned round,
/// so that nothing else in the game can be taken for a reaction.
struct Reaction {
    struct Change {
        QString name;
        QString without; ///< Its value after the frame, if there had been no hit.
        QString with;
    };

    QList<SourceLine> lines; ///< That run only because of the hit.
    QList<Change> changes;
    QStringList removed;       ///< The members of lists that go.
    QList<SourceLine> skipped; ///< That run only without it.
    bool changesPicture = false;
    bool makesSound = false;
    bool prints = false;
    bool stops = false;
    /// It leads to another question, such as whether a key is down.
    bool asksMore = false;
    std::optional<RunError> error;

    bool doesAnything() const;
};

/// `outcome` is the one that means a hit, and the trial must have it. `input` is given in both
/// frames.
Reaction reactionTo(PairTrials& trials, const Trial& trial, const Outcome& outcome,
                    const QList<Event>& input = {});

} // namespace hitbox::games
