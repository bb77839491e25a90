#include "core/checking/attempt.h"
#include "core/checking/confinement.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// The engine's message for a right collision test that first runs `statement`.
QString errorOf(const QString& statement, Dialect dialect = Dialect::Python)
{
    const std::atomic_bool never = false;
    const QString source =
        dialect == Dialect::Python
            ? statement +
                  u"\ndef hit(x1, y1, r1, x2, y2, r2):\n    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2\n"_s
            : statement + u"\nconst hit = (a, b) => dist(a.x, a.y, b.x, b.y) < a.r + b.r;"_s;
    return Attempt(source, dialect, never).check(Wishes()).engineMessage;
}

} // namespace

/// Every guard is tried on files and listeners that the test itself makes.
class ConfinementTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!Confinement::isAvailable()) {
            QSKIP("This kernel or build has no Landlock or seccomp");
        }
        writeFile(m_folder.filePath(u"marks.txt"_s), "private");
    }

    void ordinaryImportsWork()
    {
        QCOMPARE(errorOf(u"import math, random, os, socket, subprocess, dataclasses"_s), QString());
    }

    void filesAreOutOfReach_data()
    {
        QTest::addColumn<QString>("statement");
        for (const char* statement :
             {"open('%1/marks.txt').read()", "open('%1/marks.txt', 'w')", "open('%1/new.txt', 'w')",
              "os.listdir('%1')", "os.remove('%1/marks.txt')", "os.truncate('%1/marks.txt', 0)",
              "os.chmod('%1/marks.txt', 0)", "os.open('%1/marks.txt', os.O_RDONLY | os.O_TRUNC)",
              "os.mkdir('%1/new')"}) {
            QTest::newRow(statement) << QString::fromLatin1(statement);
        }
    }

    void filesAreOutOfReach()
    {
        QFETCH(QString, statement);
        const QString error = errorOf(u"import os; "_s + statement.arg(m_folder.path()));
        QVERIFY2(error.startsWith(u"PermissionError"), qPrintable(error));
        QCOMPARE(contentsOf(m_folder.filePath(u"marks.txt"_s)), "private");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(),
                 1);
    }

    void noProcessCanBeStarted()
    {
        QVERIFY(errorOf(u"import os; os.fork()"_s).startsWith(u"PermissionError"));
    }

    void theEnvironmentIsNotPassedOn()
    {
        qputenv("HITBOX_TEST_SECRET", "1");
        QVERIFY(errorOf(u"import os; os.environ['HITBOX_TEST_SECRET']"_s).startsWith(u"KeyError"));
    }

    void aListenerOnThisMachineGetsNoConnection()
    {
        const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        auto* general = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        QVERIFY(bind(listener, general, size) == 0 && listen(listener, 1) == 0 &&
                getsockname(listener, general, &size) == 0);
        const QString error =
            errorOf(u"import socket; socket.socket().connect(('127.0.0.1', %1))"_s.arg(
                ntohs(address.sin_port)));
        QVERIFY2(error.startsWith(u"PermissionError"), qPrintable(error));
        QCOMPARE(accept(listener, nullptr, nullptr), -1);
        close(listener);
    }

    void javaScriptHasNoWayToFiles()
    {
        QCOMPARE(errorOf({}, Dialect::JavaScript), QString());
        QVERIFY(errorOf(u"std.loadFile('%1')"_s.arg(m_folder.filePath(u"marks.txt"_s)),
                        Dialect::JavaScript)
                    .contains(u"not defined"));
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ConfinementTest)
#include "confinement_test.moc"
