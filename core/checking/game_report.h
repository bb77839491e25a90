#pragma once

#include "core/checking/functions/judging/found_test.h"
#include "core/checking/games/running/frame.h"
#include "core/engine/run_error.h"
#include "core/projects/libraries.h"
#include "core/scene/on_hit.h"

namespace hitbox {

/// What someone has said that a game should do. A pair is known by GamePair::key().
struct Intent {
    std::optional<SourceLine> test; ///< The test on this line is meant to find collisions.
    QStringList colliding; ///< The pairs that should collide, or the rule that asked about none.
    QStringList meant;     ///< Those whose hitboxes are meant as they are.
    bool isAssignment = false; ///< The player should collide with the rest, and criteria are tried.
};

/// How to see something again: the play that leads to it, and where to put two things then.
struct GameEvidence {
    QList<games::Step> steps;
    QStringList things;
    QList<QPointF> offsets;
};

struct GameFinding {
    enum class Weight : std::uint8_t { Remark, Differs, Doubt, Question, Fault };

    QString rule;
    QString kind;
    Weight weight = Weight::Doubt;
    Text name; ///< The same for every game.
    Text symptom;
    Text reason;
    SourceLine place;
    QString pair; ///< Its key, or empty.
    GameEvidence evidence;
    std::optional<OnHit> bugInPlay;

    Text message() const { return symbols("%1. %2", symptom, reason); }
};

/// Two kinds of thing that a test relates.
struct GamePair {
    QStringList things;
    SourceLine place;
    int lastLine = 0;
    std::optional<PairKind> shapes; ///< Where the hitboxes are known.
    TestVerdict verdict = TestVerdict::Undecided;
    Text message;
    GameEvidence evidence;
    // Each is judged by itself, and is nothing where the lab cannot tell.
    std::optional<bool> hitsWhenTouching;
    std::optional<bool> testsEveryMember;
    std::optional<bool> reacts;
    // These two are only for an assignment.
    bool isAssigned = false; ///< It is the player and something that it should collide with.
    std::optional<bool> stops;
    Scene scene; ///< The two hitboxes as the evidence has them, where those are known.

    QString key() const;
};

struct GameReport {
    Library library = Library::P5;
    qsizetype frames = 0;
    QList<GamePair> pairs;
    QList<GameFinding> findings; ///< The weightiest first.
    QList<SourceLine> unreached; ///< What looks like a test, but was not seen to relate two things.
    QStringList missing;
    QStringList gaps;
    std::optional<RunError> error; ///< The first that play led to.
    bool isLearnersError = false;  ///< They would meet it too.
    bool hasDrawn = false;
    QImage picture; ///< Only if it was asked for.
    // These three are only for an assignment.
    std::optional<bool> playerInMiddle;
    std::optional<bool> twoThingsMove;
    QImage pictureOfStart; ///< With the player marked, if a picture was asked for.

    /// Every test was reached, and seen to be right.
    bool isProvenRight() const;
    /// No if it fails for one pair, and yes if it holds for all that there are.
    std::optional<bool> forAllPairs(std::optional<bool> GamePair::* fact) const;
    /// The first, if it is a fault.
    const GameFinding* fault() const;
    /// What the lab did, and why it got no further.
    Text summary() const;
};

} // namespace hitbox
