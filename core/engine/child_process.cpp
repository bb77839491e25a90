#include "core/engine/child_process.h"

#include <QCoreApplication>
#include <QDir>
#include <QMutex>
#include <QStandardPaths>
#include <QThread>

#include <cstring>
#include <map>
#include <mutex>
#include <utility>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QMutex waitingLock;
/// They belong to no thread while they wait.
std::multimap<Dialect, std::unique_ptr<ChildProcess>> waitingChildren;

void endWaitingChildren()
{
    const QMutexLocker locker(&waitingLock);
    waitingChildren.clear();
}

} // namespace

QString engineProgram()
{
    // As in a portable folder or a build, as installed, and as the tests find it.
    const QDir home(QCoreApplication::applicationDirPath());
    return QStandardPaths::findExecutable(
        u"hitbox-engine"_s,
        {home.path(), home.filePath(u"../libexec/hitbox-lab"_s), home.filePath(u".."_s)});
}

ChildProcess::ChildProcess(const QStringList& command, Dialect dialect)
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.setWorkingDirectory(QDir::rootPath());
    m_process.start(command.first(),
                    command.sliced(1)
                        << (dialect == Dialect::Python ? u"python"_s : u"javascript"_s));
    m_process.waitForStarted(-1);
}

ChildProcess::~ChildProcess()
{
    m_process.moveToThread(QThread::currentThread());
    m_process.kill();
    m_process.waitForFinished(-1);
}

std::shared_ptr<ChildProcess> ChildProcess::borrow(Dialect dialect)
{
    static std::once_flag once;
    std::call_once(once, qAddPostRoutine, endWaitingChildren);

    std::unique_ptr<ChildProcess> child;
    if (const QMutexLocker locker(&waitingLock); auto node = waitingChildren.extract(dialect)) {
        child = std::move(node.mapped());
        child->m_process.moveToThread(QThread::currentThread());
    }
    if (!child) {
        child = std::make_unique<ChildProcess>(QStringList{engineProgram()}, dialect);
    }
    const auto giveBack = [dialect](ChildProcess* used) {
        std::unique_ptr<ChildProcess> owned(used);
        const QMutexLocker locker(&waitingLock);
        const bool isWanted =
            std::cmp_less_equal(waitingChildren.count(dialect), 2 * QThread::idealThreadCount());
        if (isWanted && used->m_process.state() == QProcess::Running && !used->m_hasGrownLarge) {
            used->m_process.moveToThread(nullptr);
            waitingChildren.emplace(dialect, std::move(owned));
        }
    };
    return {child.release(), giveBack};
}

void ChildProcess::send(protocol::Order order, qint64 number, const QByteArray& bytes)
{
    if (m_process.state() == QProcess::Running) {
        const protocol::Command command{order, static_cast<std::uint32_t>(bytes.size()), number};
        m_process.write(reinterpret_cast<const char*>(&command), sizeof command);
        m_process.write(bytes);
    }
}

std::optional<QByteArray> ChildProcess::read(qint64 length, const std::atomic_bool& cancelled)
{
    constexpr int millisecondsBetweenLooks = 20; // At `cancelled`. There is no limit on the wait.
    while (m_process.bytesAvailable() < length) {
        if (cancelled) {
            m_process.kill();
            m_process.waitForFinished(-1);
        }
        if (m_process.state() != QProcess::Running) {
            return std::nullopt;
        }
        m_process.waitForReadyRead(millisecondsBetweenLooks);
    }
    return m_process.read(length);
}

std::optional<ChildProcess::Answer> ChildProcess::receive(const std::atomic_bool& cancelled)
{
    Answer answer;
    const auto header = read(sizeof answer.header, cancelled);
    if (!header) {
        return std::nullopt;
    }
    std::memcpy(&answer.header, header->constData(), sizeof answer.header);
    const auto reply = read(answer.header.replyLength, cancelled);
    const auto place = read(answer.header.placeLength, cancelled);
    if (!reply || !place) {
        return std::nullopt;
    }
    m_hasGrownLarge |= answer.header.ending == protocol::Ending::OutOfMemory;
    return Answer{answer.header, *reply, QString::fromUtf8(*place)};
}

} // namespace hitbox
