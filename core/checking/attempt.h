#pragma once

#include "core/checking/code_runner.h"
#include "core/checking/report.h"
#include "core/projects/project.h"

namespace hitbox {

/// One learner's code. Chooses which function to run and how to read it, and reports the outcome.
class Attempt {
public:
    Attempt(const QString& source, Dialect dialect, const std::atomic_bool& cancelled);

    Report check(const Wishes& wishes);
    /// Under a reading that the learner has set.
    Report check(const Reading& reading);

    /// Under a reading that was made for an earlier version of the source.
    Report checkAgain(Reading reading);

    /// As the last check found it.
    const SourceOutline& outline() const { return m_code.outline(); }

    /// Asks the code, as the last check read it, about more scenes.
    Replies ask(const QList<Probe>& probes, double seconds) { return m_code.ask(probes, seconds); }
    /// What the code does in one scene, as the real engine tells it.
    Trace trace(const Probe& probe);

private:
    std::optional<Report> compile();
    Report runLikeliestRoutine(const Wishes& wishes);
    Report checkRoutine(const Routine& routine, const Wishes& wishes);
    bool mayBeRightUnder(const Reading& reading);
    Report checkUnder(const Reading& reading);
    Report failure(Finding finding, const QString& error, int line) const;

    CodeRunner m_code;
};

} // namespace hitbox
