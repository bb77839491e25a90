#pragma once

#include "core/checking/playing/game_run.h"

namespace hitbox {

/// Plays a game that it has never seen: gets it going, finds what can be steered, and steers that
/// into the other shapes.
class Pilot {
public:
    using Frames = QList<GameFrame>;

    Pilot(const WiredGame& game, const std::atomic_bool& cancelled);

    /// Each from the start of the game. In the first, nobody steers.
    const QList<Frames>& runs() const { return m_runs; }
    /// The shapes that move when the lab steers.
    const QList<DrawnShape::Key>& player() const { return m_player; }
    /// The first error that ended a run.
    const std::optional<RunError>& error() const { return m_error; }
    bool hasGuessed() const { return m_guessed; }

    /// The start of the first run again, with one answer forced.
    Frames replay(qsizetype frameCount, ForcedAnswer forced) const;

private:
    enum class Control : std::uint8_t { None, Keys, Mouse, PressedMouse };

    void getGoing();
    void findControl();
    QList<DrawnShape::Key> targets() const;
    void steerInto(DrawnShape::Key target);
    GameInput inputTowards(const GameFrame& frame, QPointF way) const;
    void keep(const GameRun& run, const Frames& frames);

    const WiredGame& m_game;
    const std::atomic_bool& m_cancelled;
    QList<GameInput> m_opening; ///< What gets past a menu.
    Control m_control = Control::None;
    QList<DrawnShape::Key> m_player;
    QList<Frames> m_runs;
    std::optional<RunError> m_error;
    bool m_guessed = false;
    qsizetype m_workLeft;
};

} // namespace hitbox
