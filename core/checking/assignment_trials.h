#pragma once

#include "core/checking/game_report.h"
#include "core/checking/games/experiments/autoplay.h"
#include "core/checking/games/experiments/player.h"

namespace hitbox::games {

/// The further experiments on a game that is handed in for an assignment.
class AssignmentTrials {
public:
    AssignmentTrials(const Project& project, const std::atomic_bool& cancelled)
        : m_project(project), m_cancelled(cancelled)
    {
    }

    /// Finds the player at this moment, and fills in what the report still lacks about its start.
    void study(PausedGame& game, const Autoplay& play, bool withPicture, GameReport& report);
    /// Whether the assignment means these two of that moment to collide.
    bool isAssigned(const PairStudy& pair) const;

private:
    const Project& m_project;
    const std::atomic_bool& m_cancelled;
    std::optional<qsizetype> m_player;
    bool m_isStartTried = false;
};

} // namespace hitbox::games
