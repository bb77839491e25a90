#pragma once

#include "core/checking/tutoring.h"
#include "widgets/workbench/job.h"

namespace hitbox {

struct RunningAttempt;

/// Runs one Attempt at a time in the background, so that no code can freeze the window.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(QObject* parent = nullptr);
    ~Checker() override;

    /// Drops whatever was under way.
    void check(const Project& project, const Intent& intent, const std::optional<Reading>& reading);
    void cancel();

    // Of the requests that are waiting, only the newest of each kind is carried out.
    void ask(const Probe& probe);
    void findLimits(const Probe& probe);
    /// For the function that was run, or for a lifted test.
    void tutor(const SourceOutline& outline, const Report& report,
               const std::optional<FoundTest>& test);

    void tutorGame(const Project& project, const Intent& intent, const GameReport& report);

signals:
    void checked(const hitbox::Report& report, const hitbox::SourceOutline& outline);
    void refused(const hitbox::Text& reason);
    void answered(const hitbox::Probe& probe, const hitbox::Replies& replies,
                  const hitbox::Trace& trace);
    void tutored(const hitbox::Tutoring& tutoring);
    void limitsFound(const hitbox::Probe& probe, const QList<hitbox::Figure>& places);

private:
    std::shared_ptr<RunningAttempt> m_running;
    Job m_checking;
    Job m_asking;
    Job m_limiting;
    Job m_tutoring;
};

} // namespace hitbox
