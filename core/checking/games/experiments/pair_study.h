#pragma once

#include "core/checking/games/experiments/hitboxes.h"
#include "core/checking/games/experiments/reaction.h"

namespace hitbox::games {

/// All that experiments tell about two things, wherever they stand.
struct PairStudy {
    /// `movers` says for each axis which of the two is moved. With a line, only that test counts.
    PairStudy(PausedGame& game, qsizetype first, qsizetype second,
              std::array<std::size_t, 2> movers = {1, 1},
              const std::optional<SourceLine>& line = {});
    Q_DISABLE_COPY_MOVE(PairStudy)
    ~PairStudy() = default;

    const QString& name(std::size_t thing) const { return trials.thing(thing).name; }
    /// The outcome by which this trial is a hit, if it is one.
    std::optional<Outcome> hitIn(const Trial& trial) const;

    PairTrials trials;
    PairTest test;
    PairTest::Limits limits;
    std::array<TestedShape, 2> hitboxes;
    std::optional<Reaction> reaction; ///< To the clearest hit.
    QSet<SiteKey> sitesOfOthers;      ///< That some third thing has a part in.
};

} // namespace hitbox::games
