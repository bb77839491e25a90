#pragma once

#include "core/checking/game_report.h"
#include "core/checking/tutor/advice.h"

#include <atomic>

namespace hitbox {

/// A change of a word or a sign that mends the report's first finding. It is given only if the game
/// was checked again with it, and then no pair had got worse. It takes some seconds.
std::optional<Repair> repairOfGame(const Project& project, const Intent& intent,
                                   const GameReport& report, const std::atomic_bool& cancelled);

} // namespace hitbox
