#pragma once

#include "core/checking/attempt.h"

// Each input takes one route, chosen once: a game is judged only by experiments on it, and a
// function or a fragment only by its names. The lines in a report are those of Project::joined().

namespace hitbox {

struct CheckedCode {
    /// Of the module that the report is about. Null for a game.
    std::unique_ptr<Attempt> attempt;
    Report report;
};

/// `reading` is one that the learner has set.
CheckedCode checkProject(const Project& project, const Wishes& wishes, const Intent& intent,
                         const std::optional<Reading>& reading, const std::atomic_bool& cancelled);

/// What a teacher grades from. Nothing where the lab cannot tell.
struct Grades {
    std::optional<bool> runs;
    std::optional<bool> testIsRight;
    std::optional<bool> testsEveryShape;
    std::optional<bool> reacts;
};

Grades gradesOf(const Report& report);

} // namespace hitbox
