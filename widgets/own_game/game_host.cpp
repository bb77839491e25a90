#include "widgets/own_game/game_host.h"

#include <QCoreApplication>
#include <QPointer>

namespace hitbox {

struct GameHost::Running {
    std::atomic_bool cancelled = false;
    std::unique_ptr<GameSession> session = std::make_unique<GameSession>(cancelled);
};

QThreadPool* gameThread()
{
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1);
    }
    return pool;
}

GameHost::GameHost(QObject* parent) : QObject(parent) {}

GameHost::~GameHost()
{
    reset();
}

void GameHost::reset()
{
    m_job.cancel();
    m_sceneJob.cancel();
    m_waiting.clear();
    m_sight = {};
    if (const auto running = std::exchange(m_running, nullptr)) {
        running->cancelled = true;
        gameThread()->start([running] { running->session.reset(); });
    }
}

void GameHost::post(Command command, Topic topic)
{
    if (topic != Topic::None && !m_waiting.isEmpty() && m_waiting.last().second == topic) {
        m_waiting.removeLast();
    }
    m_waiting.append({std::move(command), topic});
    if (!m_job.isRunning()) {
        runNext();
    }
}

void GameHost::runNext()
{
    if (m_waiting.isEmpty()) {
        return;
    }
    if (!m_running) {
        m_running = std::make_shared<Running>();
    }
    const auto work = [running = m_running, command = m_waiting.takeFirst().first] {
        command(*running->session);
        return running->session->sight();
    };
    m_job.follow(
        QtConcurrent::run(gameThread(), work), [this](const GameSight& sight) { m_sight = sight; },
        [this] {
            runNext();
            emit sightChanged();
        });
}

void GameHost::askForScene()
{
    if (m_running) {
        m_sceneJob.run([running = m_running] { return running->session->scene(); },
                       [this](const Scene& scene) { emit sceneReady(scene); }, gameThread());
    }
}

} // namespace hitbox
