#pragma once

#include "core/checking/playing/game_frame.h"
#include "core/text/text.h"

#include "core/engine/run_error.h"
#include <memory>

namespace hitbox {

struct WiredGame;

/// Something that playing a game has proved.
struct GameFinding {
    enum class Kind : std::uint8_t {
        NeverCalled,
        NotForEvery,
        AnswerLost,
        NotANumber,
        HitWithoutTouch,
        TouchWithoutHit,
        EveryFrame
    };

    Kind kind = Kind::NeverCalled;
    int line = 0;
    Text message;
    /// The inputs that lead to the frame which shows it, and the two shapes there.
    QList<GameInput> inputs;
    QList<DrawnShape::Key> shapes;

    /// If not, it is a remark.
    bool isFault() const { return kind != Kind::EveryFrame; }
};

Text nameOf(GameFinding::Kind kind);

struct GameReport {
    qsizetype frames = 0;
    QList<GameFinding> findings; ///< Faults come first.
    Text summary;                ///< What the lab did, or why it got no further.

    /// Each of its tests was seen to answer both yes and no.
    bool wasPlayedUpToHit = false;

    // Nothing where the lab cannot tell.
    std::optional<bool> runs;
    std::optional<bool> testsEveryShape;
    std::optional<bool> reacts;

    std::optional<RunError> error;         ///< One that the learner would meet too.
    std::shared_ptr<const WiredGame> game; ///< To play it again.
};

} // namespace hitbox
