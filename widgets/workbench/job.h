#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <QAbstractEventDispatcher>
#include <functional>
#include <memory>

namespace hitbox {

/// While one exists, running an event loop fails an assertion.
class NoEventLoop {
public:
    NoEventLoop()
        : m_watch(QObject::connect(
              QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake,
              [] { Q_ASSERT_X(false, "Job", "a callback opened a dialog or ran an event loop"); }))
    {
    }
    ~NoEventLoop() { QObject::disconnect(m_watch); }
    Q_DISABLE_COPY_MOVE(NoEventLoop)

private:
    QMetaObject::Connection m_watch;
};

/// The one way to work in the background. Results arrive on the GUI thread, which never waits.
///
/// New work replaces the old: what has not begun is skipped, and the rest is no longer listened to.
/// The same goes for the job's end, so work must hold copies of all that it uses.
///
/// A callback must not open a dialog: the job's next result, or its end, would arrive in the middle
/// of that callback. To ask about a result, use runThenAsk().
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Gives each of the future's results to `each`, in order, and then calls `finished`.
    template <typename Value>
    void follow(const QFuture<Value>& future,
                std::type_identity_t<std::function<void(const Value&)>> each,
                std::function<void()> finished = {})
    {
        cancel();
        auto* watcher = new QFutureWatcher<Value>;
        m_watcher.reset(watcher, [](QObject* done) { done->deleteLater(); });
        QObject::connect(watcher, &QFutureWatcherBase::resultsReadyAt, watcher,
                         [this, watcher, each = std::move(each), next = 0]() mutable {
                             const auto keptAlive = m_watcher; // `each` may cancel the job.
                             const NoEventLoop rule;
                             while (!watcher->isCanceled() &&
                                    next < watcher->future().resultCount()) {
                                 each(watcher->resultAt(next++));
                             }
                         });
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                         [this, finished = std::move(finished)] {
                             const auto keptAlive = m_watcher;
                             const NoEventLoop rule;
                             cancel();
                             if (finished) {
                                 finished();
                             }
                         });
        watcher->setFuture(future);
    }

    /// As run(), but `done` is called later, from outside the job, and may open dialogs. It is not
    /// called once `context` is gone.
    void runThenAsk(auto work, QObject* context, auto done)
    {
        run(std::move(work), [context, done = std::move(done)](const auto& result) {
            QMetaObject::invokeMethod(
                context, [done, result] { done(result); }, Qt::QueuedConnection);
        });
    }

    /// Gives what `work` returns to `done`.
    void run(auto work, auto done, QThreadPool* pool = QThreadPool::globalInstance())
    {
        follow(QtConcurrent::run(pool, std::move(work)), std::move(done));
    }

    bool isRunning() const { return m_watcher != nullptr; }

    void cancel()
    {
        if (const auto watcher = std::exchange(m_watcher, nullptr)) {
            watcher->disconnect();
            watcher->cancel();
        }
    }

private:
    std::shared_ptr<QFutureWatcherBase> m_watcher;
};

} // namespace hitbox
