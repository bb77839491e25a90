#include "core/checking/game_check.h"
#include "core/checking/game_session.h"
#include "core/checking/sample_games.h"
#include "core/projects/hand_ins.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

const std::atomic_bool never = false;

template <typename Work>
double millisecondsFor(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const char* what, QList<double> values)
{
    std::ranges::sort(values);
    qInfo("%s, of %lld: median %.2f, worst %.2f", what, values.size(), values[values.size() / 2],
          values.last());
}

/// The folders in HITBOX_GAMES, or else the lab's own samples.
QList<Project> gamesToTime()
{
    QList<Project> all;
    if (const QString folder = qEnvironmentVariable("HITBOX_GAMES"); !folder.isEmpty()) {
        for (const QFileInfo& game :
             QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            all.append(*readHandIn(game.filePath()).project());
        }
    } else {
        std::ranges::transform(sampleGames(), std::back_inserter(all), &SampleGame::project);
    }
    return all;
}

/// Of this program and its children, in MB. Linux only.
int residentMemory()
{
    int kilobytes = 0;
    for (const QByteArray& process : contentsOf(u"/proc/thread-self/children"_s).split(' ')
                                         << "self") {
        const QByteArray status =
            process.isEmpty() ? QByteArray()
                              : contentsOf(u"/proc/%1/status"_s.arg(QString::fromLatin1(process)));
        kilobytes +=
            status.mid(status.indexOf("VmRSS:") + 6, 14).simplified().split(' ').first().toInt();
    }
    return kilobytes / 1024;
}

} // namespace

class GameBench : public QObject {
    Q_OBJECT

private slots:
    void playingPausingAndDragging()
    {
        constexpr int frames = 30;
        QList<double> checks;
        QList<double> shares;
        QList<double> pauses;
        QList<double> drags;
        for (const Project& project : gamesToTime()) {
            GameReport checked;
            checks.append(millisecondsFor([&] { checked = checkGame(project, {}, false, never); }));
            if (checked.pairs.isEmpty()) {
                continue;
            }
            GameSession session(never);
            session.setRoom({780, 620});
            session.load(project);
            session.show({checked.pairs.first().evidence.steps});
            pauses.append(millisecondsFor([&] { session.inspect(); }));
            session.pickAny();
            const qsizetype dragged = session.sight().picked[1];
            drags.append(millisecondsFor([&] {
                             for (int step = 0; step < frames; ++step) {
                                 session.moveBy(dragged, {1, 0});
                                 session.sight();
                             }
                         }) /
                         frames);
            session.seek(session.sight().frame);
            double lasting = 0;
            const double spent = millisecondsFor([&] {
                for (int frame = 0; frame < frames; ++frame) {
                    session.play({}, 1);
                    lasting += session.sight().milliseconds;
                }
            });
            shares.append(spent / std::max(1.0, lasting));
        }
        report("a check, in ms", checks);
        report("a painted frame, as a share of its time", shares);
        report("from a pause to its things, in ms", pauses);
        report("a step of a drag, in ms", drags);
    }

    void aLongGame()
    {
        GameSession session(never);
        session.load(sampleGames().first().project());
        for (int minute = 1; minute <= 10; ++minute) {
            session.play({}, 3600);
            if (minute == 1 || minute == 10) {
                qInfo("memory after %d minutes: %d MB", minute, residentMemory());
            }
        }
    }

    void moreThings()
    {
        for (const int count : {4, 16, 64}) {
            Project project = sampleGames().first().project();
            project.files.first().text.replace(u"count < 4"_s, u"count < %1"_s.arg(count));
            qInfo("a check with %d rocks: %.0f ms", count,
                  millisecondsFor([&] { checkGame(project, {}, false, never); }));
        }
    }

    void restoringASnapshot()
    {
        for (const SampleGame& sample : sampleGames().first(2)) {
            games::GameRun run(sample.project(), never);
            run.play(QList<games::Step>(2));
            const EngineSnapshot snapshot = run.save();
            constexpr int turns = 200;
            qInfo("a restore and a frame, %s: %.2f ms", sample.file,
                  millisecondsFor([&] {
                      for (int turn = 0; turn < turns; ++turn) {
                          run.restore(snapshot);
                          run.play({{}});
                      }
                  }) / turns);
        }
    }
};

QTEST_MAIN(GameBench)
#include "game_bench.moc"
