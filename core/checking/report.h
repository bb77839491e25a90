#pragma once

#include "core/checking/functions/judging/diagnosis.h"
#include "core/checking/functions/judging/found_test.h"
#include "core/checking/game_report.h"
#include "core/checking/tutor/advice.h"
#include "core/engine/run_error.h"

namespace hitbox {

/// Of several, the first that applies on any scene.
enum class Finding : std::uint8_t { Unreadable, Undecided, Crashes, NoAnswer, Wrong, Right };

enum class Touching : std::uint8_t { Counts, DoesNotCount, Mixed };

struct Report {
    Finding finding = Finding::Undecided;
    Text message;
    std::optional<RunError> error;
    int line = 0;    ///< 0 if none applies.
    QString mistake; ///< The id of the mistake that is named, or empty.
    std::optional<Touching> touching;
    std::optional<Probe> counterexample;
    std::optional<Reading> reading;
    qsizetype scenesTried = 0;
    QString repaired;       ///< The source without what pasting did to it; empty if it did nothing.
    QList<FoundTest> tests; ///< In the order of their lines.
    std::optional<GameReport> game;
    Checklist checklist;             ///< Of a function that was run and is wrong.
    bool slipIsInSource = false;     ///< The mistake is one of writing, whatever the shapes are.
    bool answersAsPointTest = false; ///< It is wrong for its shapes, but right if one is a point.

    QString engineMessage() const { return error ? error->message : QString(); }
    bool stoppedBy(RunError::Kind kind) const { return error && error->kind == kind; }
    /// The one that makes a game wrong, or null.
    const GameFinding* gameFault() const
    {
        return game && finding == Finding::Wrong ? game->fault() : nullptr;
    }
    std::optional<Mistake> namedMistake() const { return mistakeWithId(mistake); }
    void name(Mistake named) { mistake = entryOf(named).id; }

    /// The rule that the code itself goes by.
    TouchRule rule() const
    {
        return touching == Touching::Counts ? TouchRule::Counts : TouchRule::DoesNotCount;
    }
};

Text headlineOf(Finding finding);

} // namespace hitbox
