#pragma once

#include "core/checking/playing/game_frame.h"
#include "core/checking/playing/wiring.h"
#include "core/engine/engine.h"

namespace hitbox {

/// Makes one use of a test give this answer in every frame from one on, whatever the shapes do.
struct ForcedAnswer {
    int test = -1;
    int turn = 0; ///< Among that test's uses in a frame.
    int fromFrame = 0;
    bool answer = true;
};

/// Why a game goes no further.
struct GameEnd {
    std::optional<RunError> error; ///< Nothing if the program came to its end.
};

/// A game from its start. The same inputs always give the same frames.
class GameRun {
public:
    GameRun(const WiredGame& game, const std::atomic_bool& cancelled, ForcedAnswer forced = {});

    /// A frame for each input, or fewer if the game ends.
    QList<GameFrame> play(const QList<GameInput>& inputs);
    const std::optional<GameEnd>& end() const { return m_end; }
    /// Whether it has calculated with something that only the real library knows.
    bool hasGuessed() const { return m_guessed; }

private:
    Engine m_engine;
    QJsonObject m_firstRequest; ///< Empty once it has been sent.
    QList<DrawnShape> m_onScreen;
    std::optional<GameEnd> m_end;
    bool m_guessed = false;
};

} // namespace hitbox
