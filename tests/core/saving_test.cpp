#include "core/activities/dice.h"
#include "core/files/recovery.h"
#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

Scene sceneOfSize(int count)
{
    return sceneOf(QList<AnyFigure>(count, Circle{}), TouchRule::Counts);
}

/// Runs `job` in a process of its own, which may be limited or killed. Gives its wait status.
int inChild(const std::function<bool()>& job)
{
    const pid_t child = fork();
    if (child == 0) {
        _exit(job() ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

void limitFilesTo(rlim_t bytes)
{
    const rlimit size{bytes, bytes};
    const rlimit none{0, 0};
    setrlimit(RLIMIT_FSIZE, &size);
    setrlimit(RLIMIT_CORE, &none);
}

/// Permissions do not bind root.
bool becomeOrdinaryUser()
{
    return geteuid() != 0 || setuid(65534) == 0;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath(u"les één.hitbox"_s);
        QVERIFY(saveScene(m_path, sceneOfSize(2)));
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFileWhole()
    {
        for (const int count : {10, 1000}) { // Within Qt's write buffer, and beyond it.
            QCOMPARE(inChild([&] {
                         limitFilesTo(300);
                         return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
                                saveScene(m_path, sceneOfSize(count))
                                    .problem()
                                    .toString()
                                    .endsWith(u"The old file is unchanged.");
                     }),
                     0);
            QVERIFY(readSceneFile(m_path)->scene == sceneOfSize(2));
            QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
        }
    }

    void aKillInMidSaveLeavesTheOldFileWhole()
    {
        const int status = inChild([&] {
            limitFilesTo(5000); // The kernel ends the process at that byte.
            return static_cast<bool>(saveScene(m_path, sceneOfSize(1000)));
        });
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
        QVERIFY(readSceneFile(m_path)->scene == sceneOfSize(2));
    }

    /// HITBOX_KILLS makes it longer.
    void aKillAtAnyMomentLeavesOneWholeVersion()
    {
        const int kills = qEnvironmentVariableIsSet("HITBOX_KILLS")
                              ? qEnvironmentVariableIntValue("HITBOX_KILLS")
                              : 40;
        const std::array versions{sceneOfSize(2), sceneOfSize(300), sceneOfSize(900)};
        const std::array texts{sceneText(versions[0]), sceneText(versions[1]),
                               sceneText(versions[2])};
        std::array<int, 3> found{};
        Dice dice(1);
        for (int kill = 0; kill < kills; ++kill) {
            const itimerval moment{{}, {0, dice.roll(1, 20'000)}};
            const int status = inChild([&] {
                std::signal(SIGALRM, [](int) { std::raise(SIGKILL); });
                setitimer(ITIMER_REAL, &moment, nullptr);
                // Nothing but the writing, so that the kill falls within it.
                for (std::size_t save = kill; writeAtomically(m_path, texts.at(save % 3));) {
                    ++save;
                }
                return false;
            });
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            const auto* whole = std::ranges::find(texts, contentsOf(m_path));
            QVERIFY(whole != texts.end());
            ++found.at(whole - texts.begin());
        }
        qInfo("%d kills left the three versions %d, %d and %d times", kills, found[0], found[1],
              found[2]);
    }

    void aReadOnlyFolderIsNamedAsTheCause()
    {
        QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::ExeOwner |
                                                    QFile::ReadOther | QFile::ExeOther);
        QCOMPARE(inChild([&] {
                     Recovery recovery(m_folder->filePath(u"recovery"_s), u"hitbox"_s);
                     const bool ordinary = becomeOrdinaryUser();
                     return ordinary && !recovery.keep("work") &&
                            saveScene(m_path, sceneOfSize(3))
                                .problem()
                                .toString()
                                .contains(u"The folder is read-only.");
                 }),
                 0);
        QFile::setPermissions(m_folder->path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(readSceneFile(m_path)->scene == sceneOfSize(2));
    }

    void aSceneTooLargeToOpenAgainIsNotSaved()
    {
        Scene scene = sceneOfSize(2);
        scene.title.fill(u'a', sceneFileLimit);
        QVERIFY(saveScene(m_path, scene).problem().toString().contains(u"larger than the limit"));
        QVERIFY(readSceneFile(m_path));
    }

    void onlyTheWorkOfADeadProcessIsOfferedAndOnlyOnce()
    {
        const QString folder = m_folder->filePath(u"recovery"_s);
        const auto isWhole = [](const QByteArray& bytes) { return bytes != "broken"; };
        Recovery living(folder, u"work"_s);
        QVERIFY(living.keep("living"));
        inChild([&] {
            Recovery dying(folder, u"work"_s);
            return dying.keep("dying") && std::raise(SIGKILL) == 0;
        });
        writeFile(folder + u"/a.work"_s, "broken");
        writeFile(folder + u"/a.work.lock"_s, "");

        Recovery next(folder, u"work"_s);
        QCOMPARE(next.adoptOrphan(isWhole), "dying");
        QVERIFY(!Recovery(folder, u"work"_s).adoptOrphan(isWhole));
        next.discard();
        QCOMPARE(living.everyCopy(), QList<QByteArray>{"living"});
        QCOMPARE(contentsOf(folder + u"/a.work.damaged"_s), "broken");
    }

    void aCopyThatRoamedFromAnotherComputerIsOffered()
    {
        writeFile(m_folder->filePath(u"a.work"_s), "roamed");
        writeFile(m_folder->filePath(u"a.work.lock"_s),
                  "1\nhitbox-lab\nroom-12-seat-4\n0123\n4567\n");
        Recovery here(m_folder->path(), u"work"_s);
        QCOMPARE(here.adoptOrphan([](const QByteArray&) { return true; }), "roamed");
        QVERIFY(!QFileInfo::exists(m_folder->filePath(u"a.work.lock"_s)));
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
