#include "widgets/check/checker.h"

namespace hitbox {

struct CheckJob {
    std::atomic_bool cancelled = false;
    std::atomic_int newestAsk = 0;
    std::atomic_int newestMap = 0;
    std::optional<Attempt>
        attempt; ///< Made, used and destroyed on the thread, as its QProcess must be.
};

Checker::Checker(QObject* parent) : QObject(parent), m_worker(new QObject)
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

Checker::~Checker()
{
    cancel();
    QMetaObject::invokeMethod(m_worker, [this] { m_thread.quit(); });
    m_thread.wait();
}

void Checker::check(const QString& source, Dialect dialect, const std::optional<Reading>& reading)
{
    cancel();
    m_job = std::make_shared<CheckJob>();
    post([this, source, dialect, reading](CheckJob& job) {
        Attempt& attempt = job.attempt.emplace(source, dialect, job.cancelled);
        return [this, report = reading ? attempt.check(*reading) : attempt.check(Wishes())] {
            emit checked(report);
        };
    });
}

void Checker::cancel()
{
    if (m_job) {
        m_job->cancelled = true;
        QMetaObject::invokeMethod(m_worker,
                                  [job = std::exchange(m_job, nullptr)] { job->attempt.reset(); });
    }
}

void Checker::ask(const Probe& probe)
{
    post([this, probe,
          turn = m_job ? ++m_job->newestAsk : 0](CheckJob& job) -> std::function<void()> {
        if (turn != job.newestAsk || !job.attempt) {
            return {};
        }
        return [this, probe, replies = job.attempt->ask({probe}, 0)] {
            emit answered(probe, replies);
        };
    });
}

void Checker::map(const Probe& probe, Rectangle area)
{
    post([this, probe, area,
          turn = m_job ? ++m_job->newestMap : 0](CheckJob& job) -> std::function<void()> {
        if (turn != job.newestMap || !job.attempt) {
            return {};
        }
        return
            [this, probe, map = errorMapOf(*job.attempt, probe, area)] { emit mapped(probe, map); };
    });
}

void Checker::post(const std::function<std::function<void()>(CheckJob&)>& work)
{
    QMetaObject::invokeMethod(m_worker, [this, work, job = m_job] {
        if (!job || job->cancelled) {
            return;
        }
        QMetaObject::invokeMethod(this, [job, then = work(*job)] {
            if (then && !job->cancelled) {
                then();
            }
        });
    });
}

} // namespace hitbox
