#pragma once

#include "core/engine/child/protocol.h"
#include "core/topics/code/code.h"

#include <QHash>
#include <QProcess>

#include <atomic>
#include <memory>

namespace hitbox {

/// Empty if this build has no engines.
QString engineProgram();

/// One running hitbox-engine. Starting it takes far longer than restoring a snapshot, so one that
/// is done with waits for its next user.
class ChildProcess {
public:
    struct Answer {
        protocol::Answer header;
        QByteArray reply;
        QString place;
    };

    /// `command` is the program, and any arguments to go before the language.
    ChildProcess(const QStringList& command, Dialect dialect);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// For use on the calling thread. It goes back to wait when the last pointer to it goes.
    static std::shared_ptr<ChildProcess> borrow(Dialect dialect);

    void send(protocol::Order order, qint64 number, const QByteArray& bytes = {});
    /// Nothing if the child has died. Setting `cancelled`, from any thread, ends it.
    std::optional<Answer> receive(const std::atomic_bool& cancelled);

    qint64 newSnapshotNumber() { return ++m_lastSnapshot; }
    /// The snapshots that it keeps for all its users, by the request that led to them.
    QHash<QByteArray, qint64>& prepared() { return m_prepared; }

private:
    std::optional<QByteArray> read(qint64 length, const std::atomic_bool& cancelled);

    QProcess m_process;
    qint64 m_lastSnapshot = protocol::freshSnapshot;
    QHash<QByteArray, qint64> m_prepared;
    bool m_hasGrownLarge = false;
};

} // namespace hitbox
