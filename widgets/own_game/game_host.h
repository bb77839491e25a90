#pragma once

#include "core/checking/game_session.h"
#include "widgets/workbench/job.h"

namespace hitbox {

/// One thread that never expires, on which games run.
QThreadPool* gameThread();

/// Keeps a GameSession on that thread, and gives it commands one after another.
class GameHost : public QObject {
    Q_OBJECT

public:
    using Command = std::function<void(GameSession&)>;
    /// A command that is still waiting is dropped when the next has the same topic.
    enum class Topic : std::uint8_t { None, Drag, Seek, Room };

    explicit GameHost(QObject* parent = nullptr);
    ~GameHost() override;

    /// Ends whatever runs, so that the next command gets a new session.
    void reset();
    void post(Command command, Topic topic = Topic::None);
    bool isBusy() const { return m_job.isRunning() || !m_waiting.isEmpty(); }
    void askForScene();

    /// After the last command that has been carried out.
    const GameSight& sight() const { return m_sight; }

signals:
    void sightChanged();
    void sceneReady(const hitbox::Scene& scene);

private:
    struct Running;

    void runNext();

    std::shared_ptr<Running> m_running;
    QList<std::pair<Command, Topic>> m_waiting;
    Job m_job;
    Job m_sceneJob;
    GameSight m_sight;
};

} // namespace hitbox
