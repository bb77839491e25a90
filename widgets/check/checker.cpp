#include "widgets/check/checker.h"

#include "core/checking/answer_limits.h"
#include "core/checking/batch.h"
#include "core/checking/game_repair.h"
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

void Checker::check(const Project& project, const Intent& intent,
                    const std::optional<Reading>& reading)
{
    cancel();
    m_running = std::make_shared<RunningAttempt>();
    using Checked = Result<std::pair<Report, SourceOutline>>;
    const auto work = [running = m_running, project, intent, reading]() -> Checked {
        if (const auto runnable = checkRunnable(project.joined()); !runnable) {
            return runnable.problem();
        }
        auto [attempt, report] = checkProject(project, {}, intent, reading, running->cancelled);
        running->attempt = std::move(attempt);
        return std::pair(report, running->attempt
                                     ? running->attempt->outline()
                                     : SourceOutline(project.joined(), project.dialect(), {}));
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
    for (Job* job : {&m_checking, &m_asking, &m_limiting, &m_tutoring}) {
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

void Checker::tutorGame(const Project& project, const Intent& intent, const GameReport& report)
{
    const auto work = [running = m_running, project, intent, report] {
        return Tutoring{.repair = running
                                      ? repairOfGame(project, intent, report, running->cancelled)
                                      : std::nullopt};
    };
    m_tutoring.run(work, [this](const Tutoring& tutoring) { emit tutored(tutoring); });
}

void Checker::findLimits(const Probe& probe)
{
    const auto work = [running = m_running, probe] {
        return placesWhereAnswerChanges(probe, [&running](const QList<Probe>& probes) {
            QList<std::optional<bool>> answers;
            if (running && running->attempt) {
                std::ranges::transform(running->attempt->ask(probes, workForQuickLook).each,
                                       std::back_inserter(answers), &Replies::One::yes);
            }
            return answers;
        });
    };
    m_limiting.run(
        work, [this, probe](const QList<Figure>& places) { emit limitsFound(probe, places); },
        engineThread());
}

} // namespace hitbox
