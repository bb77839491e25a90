#pragma once

#include "core/checking/functions/judging/probes.h"
#include "core/checking/functions/syntax/reading.h"
#include "core/engine/engine.h"

#include "core/projects/project.h"
#include <QJsonArray>

namespace hitbox {

/// For a few scenes, where a slow answer is not worth the wait.
inline constexpr Work workForQuickLook = workPerSecond / 5;

/// What the code did with some scenes: with all, or up to an error or the end of its work.
struct Replies {
    struct One {
        std::optional<bool> yes;
        QString other; ///< What came back in place of a yes or no.
    };
    QList<One> each;
    std::optional<RunError> error;
    Work work = 0;
};

/// Runs one learner's code in the real engine, and judges nothing.
class CodeRunner {
public:
    /// The source may import the Python files of `around`.
    CodeRunner(const QString& source, Dialect dialect, const std::atomic_bool& cancelled,
               Project around);

    /// Also gives the outline its syntax tree.
    std::optional<RunError> compile();
    const SourceOutline& outline() const { return m_outline; }

    /// How the code is called from now on. It starts afresh, without what earlier calls left.
    void setReading(const Reading& reading);
    const Reading& reading() const { return m_reading; }

    /// It begins no further scene once it has done this much work.
    Replies ask(const QList<Probe>& probes, Work work);
    /// The values of `nodesToNote` in these scenes, in the order that they were calculated.
    QJsonArray notesOn(const QList<Probe>& probes);

private:
    /// Loads the code first, unless the engine already has it so.
    EngineReply answersTo(const QList<Probe>& probes, Work work, bool withNotes);

    SourceOutline m_outline;
    Project m_around;
    Engine m_engine;
    Reading m_reading;
    std::optional<bool> m_loadedWithNotes; ///< Nothing while the code is not loaded.
};

} // namespace hitbox
