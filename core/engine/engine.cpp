#include "core/engine/engine.h"

#include "core/engine/child_process.h"

#include <QDataStream>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using protocol::Order;

RunError::Kind kindOf(protocol::Ending ending)
{
    switch (ending) {
    case protocol::Ending::OutOfWork:
        return RunError::Kind::NeverEnds;
    case protocol::Ending::OutOfMemory:
        return RunError::Kind::OutOfMemory;
    case protocol::Ending::TooDeep:
        return RunError::Kind::TooDeep;
    case protocol::Ending::TooMuchOutput:
        return RunError::Kind::TooMuchOutput;
    case protocol::Ending::Finished:
        return RunError::Kind::Exits;
    case protocol::Ending::Replied:
    case protocol::Ending::Trapped:
        break;
    }
    return RunError::Kind::EngineFailed;
}

QByteArray bytesOf(const QJsonObject& request)
{
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

} // namespace

Result<void> requireEngine()
{
    return require(
        !engineProgram().isEmpty(),
        phrase(
            "Check",
            "This copy of Hitbox Lab cannot run code, because its program hitbox-engine is missing. Install the lab again, with all of its files."));
}

Engine::Engine(Dialect dialect, const std::atomic_bool& cancelled)
    : Engine(ChildProcess::borrow(dialect), cancelled)
{
}

Engine::Engine(std::shared_ptr<ChildProcess> child, const std::atomic_bool& cancelled)
    : m_child(std::move(child)), m_cancelled(cancelled)
{
}

Engine::~Engine()
{
    setFiles({});
    restart();
}

void Engine::setFiles(const QMap<QString, QByteArray>& files)
{
    QByteArray archive;
    QDataStream stream(&archive, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const auto& [path, content] : files.asKeyValueRange()) {
        for (const QByteArray& part : {"project/" + path.toUtf8(), content}) {
            stream.writeBytes(part.constData(), static_cast<uint>(part.size()));
        }
    }
    m_child->send(Order::SetFiles, 0, archive);
}

EngineReply Engine::ask(const QJsonObject& request, Work mostWork)
{
    m_child->send(Order::Ask, mostWork, bytesOf(request));
    const auto answer = m_child->receive(m_cancelled);
    if (!answer) {
        return {.error = RunError::of(RunError::Kind::EngineFailed)};
    }
    // Each part ends in a comma.
    const QByteArray parts = '[' + answer->reply.left(answer->reply.size() - 1) + ']';
    EngineReply reply{.parts = QJsonDocument::fromJson(parts).array(), .work = answer->header.work};
    if (answer->header.ending != protocol::Ending::Replied) {
        reply.error = RunError::of(kindOf(answer->header.ending));
        reply.error->setPlace(answer->place.section(u' ', 1),
                              answer->place.section(u' ', 0, 0).toInt());
    } else if (const QJsonValue last = reply.parts.at(reply.parts.size() - 1);
               last[u"error"].isObject()) {
        reply.error = RunError::fromJson(last[u"error"].toObject());
        reply.parts.removeLast();
    }
    return reply;
}

EngineSnapshot Engine::save()
{
    const qint64 number = m_child->newSnapshotNumber();
    m_child->send(Order::Save, number);
    return {new qint64(number), [child = m_child](const qint64* saved) {
                child->send(Order::Forget, *saved);
                delete saved;
            }};
}

void Engine::restore(const EngineSnapshot& snapshot)
{
    m_child->send(Order::Restore, *snapshot);
}

void Engine::restart()
{
    m_child->send(Order::Restore, protocol::freshSnapshot);
}

void Engine::restartPrepared(const QJsonObject& request)
{
    constexpr Work mostWork = 20 * workPerSecond;
    qint64& number = m_child->prepared()[bytesOf(request)];
    m_child->send(Order::Restore, number); // A new entry is the fresh snapshot.
    if (number == protocol::freshSnapshot && !ask(request, mostWork).error) {
        number = m_child->newSnapshotNumber();
        m_child->send(Order::Save, number);
    }
}

} // namespace hitbox
