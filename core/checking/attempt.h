#pragma once

#include "core/checking/code_runner.h"
#include "core/checking/report.h"
#include "core/projects/project.h"

namespace hitbox {

/// One learner's code. Chooses which function to run and how to read it, and reports the outcome.
class Attempt {
public:
    Attempt(const QString& source, Dialect dialect, const std::atomic_bool& cancelled,
            const Project& around = {});

    /// The report on code that cannot be read.
    std::optional<Report> compile();

    Report check(const Wishes& wishes);
    /// Under a reading that the learner has set.
    Report check(const Reading& reading);

    /// Under a reading that was made for an earlier version of the source.
    Report checkAgain(Reading reading);

    /// Whether the line is one of this module's own. Line 0 stands for the whole source.
    bool hasLine(int line) const
    {
        return line == 0 ||
               !outline().source().section(u'\n', line - 1, line - 1).trimmed().isEmpty();
    }

    /// As the last check found it.
    const SourceOutline& outline() const { return m_code.outline(); }

    /// Asks the code, as the last check read it, about more scenes.
    Replies ask(const QList<Probe>& probes, Work work) { return m_code.ask(probes, work); }
    /// What the code does in one scene, as the real engine tells it.
    Trace trace(const Probe& probe);

private:
    Report runLikeliestRoutine(const Wishes& wishes);
    Report checkRoutine(const Routine& routine, const Wishes& wishes);
    bool mayBeRightUnder(const Reading& reading);
    Report checkUnder(const Reading& reading);
    Report failure(const RunError& error) const;

    CodeRunner m_code;
};

} // namespace hitbox
