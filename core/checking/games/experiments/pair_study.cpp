#include "core/checking/games/experiments/pair_study.h"

namespace hitbox::games {

PairStudy::PairStudy(PausedGame& game, qsizetype first, qsizetype second,
                     std::array<std::size_t, 2> movers, const std::optional<SourceLine>& line)
    : trials(game, first, second, movers), test(trials, line), limits(test.limits()),
      hitboxes(hitboxesOf(test, limits))
{
    const PairTest::Sample* hit = test.clearestHit();
    if (const auto outcome = hit ? hitIn(hit->trial) : std::nullopt) {
        reaction = reactionTo(trials, hit->trial, *outcome);
    }
}

std::optional<Outcome> PairStudy::hitIn(const Trial& trial) const
{
    const auto hit = std::ranges::find_if(
        test.hits(), [&](const Outcome& each) { return trial.outcomes.contains(each); });
    return hit == test.hits().end() ? std::nullopt : std::optional(*hit);
}

} // namespace hitbox::games
