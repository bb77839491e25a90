#pragma once

#include "core/checking/games/experiments/autoplay.h"
#include "core/checking/games/experiments/pair_study.h"
#include "core/checking/games/experiments/related_pairs.h"
#include "core/scene/on_hit.h"

// The person gives the intent, and the lab gives the facts. A rule turns what experiments showed
// into a diagnostic, and says how much that proves. Each is one file here, and has a faulty game
// and its sound twin in tests/rules.

namespace hitbox::games {

enum class Severity : std::uint8_t {
    Remark,   ///< Worth knowing, and no bar to "No fault found".
    Differs,  ///< The hitbox is not the drawn shape, which may well be meant.
    Doubt,    ///< The lab cannot tell whether this is a fault, whatever was meant.
    Question, ///< A fault once someone says that these two should collide.
    Fault
};

struct Diagnostic {
    Severity severity = Severity::Doubt;
    Text symptom; ///< What a player would notice.
    Text reason;
    std::optional<SourceLine> place; ///< If it is not that of the test.
    std::optional<Offsets> shownAt;
    std::optional<ThingPair> otherThings; ///< Where another member of their kind shows it.
    std::optional<OnHit> bugInPlay;       ///< The same bug, beside its cure.
    const char* kind = nullptr;           ///< In JSON, if it is not that of its rule.
};

/// Of a hit, with and without keys.
enum class Effect : std::uint8_t { None, AsksMore, Acts };

/// What came of holding a key for some frames.
struct Walk {
    static constexpr int frames = 4;
    QPointF moved;
    int hits = 0; ///< The frames in which the test said yes.
};

/// For rules about the test of two things.
struct PairFacts {
    PairStudy& study;
    const Autoplay& play;
    const Project& project;

    PairTrials& trials() const { return study.trials; }
    const PairTest& test() const { return study.test; }
    PausedGame& game() const { return study.trials.game(); }
    const QString& first() const { return study.name(0); }
    const QString& second() const { return study.name(1); }

    /// Whether play was seen to bring both things to about where they stood in this trial.
    bool isReachable(const Trial& trial) const;
    /// Of the offsets at which play can bring the thing.
    QRectF rangeOf(std::size_t thing) const;
    /// The sample in which their centres meet.
    const PairTest::Sample& together() const;
    /// Whether the real sizes and forms of both are known.
    bool areShapesKnown() const;
    /// In pixels, for comparing a limit with a drawn edge.
    double slack() const { return 2.1 + study.trials.lagInPixels(); }
    /// Whether a variable of this name moves some thing.
    bool isPosition(const QString& name) const;
    /// The outermost decision that the test's answer went into.
    SourceLine placeOfUse(const Trial& trial) const;

    // Further experiments. A way is an index into `directions`.
    Effect effectOf(PairTrials& pair, const Trial& trial, const Outcome& hit) const;
    QList<Event> pressing(std::size_t way) const;
    Walk walk(std::size_t walker, QPointF from, std::size_t way) const;
    /// A variable after each of some frames in which the two are kept as in this trial.
    QList<double> valuesWhileHeld(const Trial& trial, const QString& name) const;
};

/// For rules about a game as a whole, at one of its moments.
struct GameFacts {
    PausedGame& game;
    const Autoplay& play;
    const Project& project;
    const QSet<QString>& testedKinds;
    std::optional<SourceLine> pointedAt;

    const Sites& sites() const { return game.sites(); }
    /// Any site is, while no line is pointed at.
    bool isInQuestion(const Site& site) const { return !pointedAt || site.hasLine(*pointedAt); }
};

/// What a rule is about. A fault in one leaves the later ones open, unless it is in the place.
enum class Aspect : std::uint8_t { Place, EveryMember, Answer, Afterwards };

template <typename Facts>
struct Rule {
    const char* id;   ///< The name of its file and of its fixtures.
    const char* kind; ///< In JSON. Several rules may share one.
    Text name;        ///< The same for every game, so that a class can be grouped by it.
    std::optional<Diagnostic> (*check)(const Facts& facts);
    Aspect aspect = Aspect::Place;
};

/// In the order in which they are tried. Of each aspect, the first question or fault ends that.
const QList<Rule<PairFacts>>& pairRules();
const QList<Rule<GameFacts>>& gameRules();

} // namespace hitbox::games
