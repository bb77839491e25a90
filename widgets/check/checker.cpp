#include "widgets/check/checker.h"

#include "core/checking/batch.h"
#include "widgets/check/engine_thread.h"

namespace hitbox {

struct RunningAttempt {
    std::atomic_bool cancelled = false;
    std::unique_ptr<Attempt> attempt;
};

Checker::Checker(QObject* parent) : QObject(parent) {}

Checker::~Checker()
{
    cancel();
}

void Checker::check(const Project& project, const std::optional<Reading>& reading)
{
    cancel();
    m_running = std::make_shared<RunningAttempt>();
    using Checked = Result<std::pair<Report, SourceOutline>>;
    const auto work = [running = m_running, project, reading]() -> Checked {
        if (const auto runnable = checkRunnable(project.joined()); !runnable) {
            return runnable.problem();
        }
        auto [attempt, report] = checkCode(project, {}, reading, running->cancelled);
        running->attempt = std::move(attempt);
        return std::pair(withGamePlayed(report, project, running->cancelled),
                         running->attempt->outline());
    };
    const auto done = [this](const Checked& result) {
        if (result) {
            emit checked(result->first, result->second);
        } else {
            emit refused(result.problem());
        }
    };
    m_checking.run(work, done, engineThread());
}

void Checker::cancel()
{
    for (Job* job : {&m_checking, &m_asking, &m_mapping, &m_tutoring}) {
        job->cancel();
    }
    if (const auto running = std::exchange(m_running, nullptr)) {
        running->cancelled = true;
        engineThread()->start([running] { running->attempt.reset(); });
    }
}

void Checker::ask(const Probe& probe)
{
    using Answer = std::pair<Replies, Trace>;
    const auto work = [running = m_running, probe] {
        if (!running || !running->attempt) {
            return Answer();
        }
        const Replies replies = running->attempt->ask({probe}, 0);
        return Answer(replies, replies.error && replies.error->kind == RunError::Kind::NeverEnds
                                   ? Trace()
                                   : running->attempt->trace(probe));
    };
    m_asking.run(
        work,
        [this, probe](const Answer& answer) { emit answered(probe, answer.first, answer.second); },
        engineThread());
}

void Checker::tutor(const SourceOutline& outline, const Report& report,
                    const std::optional<FoundTest>& test)
{
    const auto work = [running = m_running, outline, report, test] {
        return running
                   ? tutoringFor(outline, report, test ? &*test : nullptr, {}, running->cancelled)
                   : Tutoring();
    };
    m_tutoring.run(work, [this](const Tutoring& tutoring) { emit tutored(tutoring); });
}

void Checker::map(const Probe& probe, Rectangle area)
{
    const auto work = [running = m_running, probe, area] {
        return running && running->attempt ? errorMapOf(*running->attempt, probe, area)
                                           : ErrorMap();
    };
    m_mapping.run(
        work, [this, probe](const ErrorMap& map) { emit mapped(probe, map); }, engineThread());
}

} // namespace hitbox
