#pragma once

#include "core/checking/games/experiments/pair_trials.h"
#include "core/checking/games/experiments/paused_game.h"

namespace hitbox::games {

using ThingPair = std::pair<qsizetype, qsizetype>;

struct CandidatePair {
    ThingPair things;
    QSet<SiteKey> sitesOfOthers; ///< That some third thing has a part in.
};

/// The pairs that a test may relate, one for each two kinds of thing, the likeliest first. The one
/// that can move is the second. It plays a few frames for each kind, and PairTrials makes sure.
QList<CandidatePair> candidatePairs(PausedGame& game, const std::optional<SourceLine>& line = {});

/// The things of one kind, in the order in which they are drawn.
QList<qsizetype> membersLike(const PausedGame& game, qsizetype thing);

} // namespace hitbox::games
