#pragma once

#include "core/checking/attempt.h"
#include "core/checking/playing/game_run.h"
#include "core/checking/playing/meeting.h"

// Checking a whole project. The lines in a report are those of Project::joined().

namespace hitbox {

struct CheckedCode {
    std::unique_ptr<Attempt> attempt; ///< Of the module that the report is about.
    Report report;
};

/// Checks each Python module by itself, since each has its own names. `reading` is one that the
/// learner has set.
CheckedCode checkCode(const Project& project, const Wishes& wishes,
                      const std::optional<Reading>& reading, const std::atomic_bool& cancelled);

/// The report on the project's code, with what playing the game adds to it.
Report withGamePlayed(Report report, const Project& project, const std::atomic_bool& cancelled);

/// A test that is right by itself is no good news until its game has been played up to a hit.
TestVerdict verdictInGame(const FoundTest& test, const Report& report);
Text unplayedGame();

/// The first finding that is more than a remark, or null.
const GameFinding* gameFaultOf(const Report& report);

/// What a teacher grades from. Nothing where the lab cannot tell.
struct Grades {
    std::optional<bool> runs;
    std::optional<bool> testIsRight;
    std::optional<bool> testsEveryShape;
    std::optional<bool> reacts;
};

Grades gradesOf(const Report& report);

} // namespace hitbox
