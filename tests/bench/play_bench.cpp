#include "core/activities/games.h"
#include "core/files/scene_file.h"
#include "tests/support/play_window.h"

#include <QElapsedTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// Linux only.
QByteArray residentMemory()
{
    const QByteArray status = contentsOf(u"/proc/self/status"_s);
    return status.mid(status.indexOf("VmRSS:") + 6, 14).simplified().split(' ').first();
}

} // namespace

/// A thousand balls that fill the canvas. The player stands outside the world, so nothing stops
/// them.
class PlayBench : public GuiTest {
    Q_OBJECT

private slots:
    void thousandBalls()
    {
        Scene scene = dodgeScene({1000, 8, 45, 1});
        scene.shapes[0].figure = Circle{{-150, -150}, 14};
        LabWindow lab;
        QVERIFY(writeSceneFile(lab.path(u"balls.hitbox"_s), scene).isEmpty());
        lab.window().open(lab.path(u"balls.hitbox"_s));
        FrameClock& clock = enterPlay(lab);
        lab.click(u"Start"_s);

        const auto playMinutes = [&](int minutes) {
            for (int second = 0; second < 60 * minutes; second += 5) {
                clock.elapse(5s);
                QCoreApplication::processEvents();
            }
        };
        playMinutes(2); // Until the timeline is full.
        const QByteArray early = residentMemory();
        QList<double> times;
        for (int frame = 0; frame < 600; ++frame) {
            QElapsedTimer timer;
            timer.start();
            clock.elapse(std::chrono::nanoseconds(1s) / 60);
            QCoreApplication::processEvents();
            times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        qInfo("a frame: median %.2f ms, 95th percentile %.2f ms, worst %.2f ms", times[300],
              times[570], times.last());
        playMinutes(58);
        QVERIFY(clock.isRunning());
        qInfo("resident: %s kB after 2 minutes, %s kB after an hour", early.constData(),
              residentMemory().constData());
    }
};

QTEST_MAIN(PlayBench)
#include "play_bench.moc"
