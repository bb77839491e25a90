#pragma once

#include "core/checking/error_map.h"

#include <QThread>

#include <functional>

namespace hitbox {

struct CheckJob;

/// Runs one Attempt at a time on a thread of its own, so that no code can freeze the window.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(QObject* parent = nullptr);
    ~Checker() override;

    /// Drops whatever was under way.
    void check(const QString& source, Dialect dialect, const std::optional<Reading>& reading);
    void cancel();

    // Of the requests that are waiting, only the newest of each kind is carried out.
    void ask(const Probe& probe);
    void map(const Probe& probe, Rectangle area);

signals:
    void checked(const hitbox::Report& report);
    void answered(const hitbox::Probe& probe, const hitbox::Replies& replies);
    void mapped(const hitbox::Probe& probe, const hitbox::ErrorMap& map);

private:
    /// `work` runs on the thread, and gives what to do back here.
    void post(const std::function<std::function<void()>(CheckJob&)>& work);

    QThread m_thread;
    QObject* m_worker;
    std::shared_ptr<CheckJob> m_job;
};

} // namespace hitbox
