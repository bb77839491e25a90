#pragma once

#include "core/engine/run_error.h"
#include "core/text/result.h"
#include "core/topics/code/code.h"

#include <QJsonArray>
#include <QMap>

#include <atomic>
#include <memory>

// Learners' code runs in CPython or QuickJS, compiled to WebAssembly, in a child program. A driver
// in that language takes the lab's requests: see README.md beside this file.

namespace hitbox {

class ChildProcess;

/// Calls and turns of a loop in the engine's own C. The count is the same on every computer.
using Work = qint64;
/// What a recent laptop does. It only sets the size of limits, which never look at a clock.
inline constexpr Work workPerSecond = 200'000'000;

/// A problem says what is missing for running code.
Result<void> requireEngine();

struct EngineReply {
    /// What the driver sent, up to the error if there was one.
    QJsonArray parts;
    std::optional<RunError> error;
    Work work = 0;
};

/// The whole state of a program, in the middle of whatever it was doing. Only the engine that made
/// it can restore it.
using EngineSnapshot = std::shared_ptr<const qint64>;

/// Calls block, so the window uses it from another thread. It and its snapshots stay on one thread.
class Engine {
public:
    /// Setting `cancelled`, from any thread, ends the wait for a reply.
    Engine(Dialect dialect, const std::atomic_bool& cancelled);
    Engine(std::shared_ptr<ChildProcess> child, const std::atomic_bool& cancelled);
    Q_DISABLE_COPY_MOVE(Engine)
    ~Engine();

    /// By their paths within the project. They are all that the code can read.
    void setFiles(const QMap<QString, QByteArray>& files);

    /// After an error that the code cannot catch, it has to be restarted or restored.
    EngineReply ask(const QJsonObject& request, Work mostWork);

    EngineSnapshot save();
    void restore(const EngineSnapshot& snapshot);
    /// With nothing left of what has run.
    void restart();
    /// Restarts as if this request had been made. It runs the lab's own code and no learner's, so
    /// its result is kept for everyone.
    void restartPrepared(const QJsonObject& request);

private:
    std::shared_ptr<ChildProcess> m_child;
    const std::atomic_bool& m_cancelled;
};

} // namespace hitbox
