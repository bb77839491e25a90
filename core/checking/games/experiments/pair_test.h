#pragma once

#include "core/checking/games/experiments/pair_trials.h"
#include <set>

namespace hitbox::games {

/// The test that decides whether two things hit, and where it says yes.
class PairTest {
public:
    struct Sample {
        Trial trial;
        bool overlaps = false; ///< By their visible pixels.
        bool isFar = false;    ///< Further apart than any margin would be.
    };

    /// With a line, only a test on that line is taken. It tries some eighty places.
    explicit PairTest(PairTrials& trials, const std::optional<SourceLine>& line = {});

    /// False if all that relates them is, for instance, that one chases the other.
    bool exists() const { return !m_hits.isEmpty(); }
    PairTrials& trials() const { return m_trials; }
    const Sites& sites() const { return m_trials.game().sites(); }
    const QList<Sample>& samples() const { return m_samples; }

    /// The outcomes that mean a hit. The first is the main one.
    const QList<Outcome>& hits() const { return m_hits; }
    bool saysHit(const Trial& trial) const;
    /// The comparisons and calls that make up the test, in the order of the source.
    QList<int> parts() const;
    /// The site that stands for it in a report.
    const Site& site() const { return sites()[parts().value(0, -1)]; }
    /// Other decisions about these two that look like a test, and never said yes.
    const QList<Outcome>& neverTrue() const { return m_neverTrue; }

    /// The sample with a hit that is nearest to where their centres meet, or null.
    const Sample* clearestHit() const;
    Sample sampleAt(QPointF offset) const;
    /// From the clearest hit to the left, up, right and down: the last offset that is still a hit.
    /// Nothing for a side on which the hits go on and on.
    using Limits = std::array<std::optional<QPointF>, 4>;
    Limits limits() const;

    /// Between their boxes, at this offset. It is 0 where those overlap.
    double gapAt(QPointF offset) const;

private:
    void sweep();
    void followComparisons(const Outcome& outcome);
    void takePartAboutPlaces();
    bool readsPlaceOf(std::size_t thing) const;
    void chooseHits(const std::optional<SourceLine>& line);
    std::optional<Outcome> hitOutcomeOf(SiteKey key) const;
    double matchOf(const QList<Outcome>& outcomes) const;
    bool isBounded(const Outcome& outcome) const;
    bool isSeen(const Outcome& outcome) const;
    QSet<int> partsOf(SiteKey key) const;
    bool isGuardOf(const Outcome& guard, SiteKey key) const;
    std::set<SiteKey> keysSeen() const;
    bool isCollisionLike(const Outcome& outcome) const;

    PairTrials& m_trials;
    QList<Sample> m_samples;
    QList<Outcome> m_hits;
    QList<Outcome> m_neverTrue;
};

/// To the left, up, right and down.
inline constexpr std::array<QPointF, 4> directions{QPointF(-1, 0), QPointF(0, -1), QPointF(1, 0),
                                                   QPointF(0, 1)};

} // namespace hitbox::games
