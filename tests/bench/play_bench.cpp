#include "core/activities/games.h"
#include "core/files/scene_file.h"
#include "tests/support/check_page.h"
#include "tests/support/play_window.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QTimer>

#include <ctime>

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

void timeFrames(FrameClock& clock)
{
    QList<double> times;
    for (int frame = 0; frame < 600; ++frame) {
        QElapsedTimer timer;
        timer.start();
        clock.elapse(std::chrono::nanoseconds(1s) / 60);
        QCoreApplication::processEvents();
        times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    qInfo("a frame: median %.2f ms, 95th percentile %.2f ms, worst %.2f ms", times[300], times[570],
          times.last());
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
        QVERIFY(saveScene(lab.path(u"balls.hitbox"_s), scene));
        QVERIFY(lab.window().open(lab.path(u"balls.hitbox"_s)));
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
        timeFrames(clock);
        playMinutes(58);
        QVERIFY(clock.isRunning());
        qInfo("resident: %s kB after 2 minutes, %s kB after an hour", early.constData(),
              residentMemory().constData());
    }

    void thousandWalls()
    {
        Scene scene{.world = {1000, 620},
                    .shapes = {{u"player"_s, Rectangle{30, 30, 14, 18}, {3, 0}}},
                    .gravity = 1,
                    .onHit = OnHit::Slide};
        for (Coord tile = 0; tile < 1000; ++tile) {
            scene.shapes.append(
                {u"wall"_s, Rectangle{tile % 50 * 20, 220 + tile / 50 * 20, 20, 20}});
        }
        LabWindow lab;
        QVERIFY(saveScene(lab.path(u"walls.hitbox"_s), scene));
        QVERIFY(lab.window().open(lab.path(u"walls.hitbox"_s)));
        FrameClock& clock = enterPlay(lab);
        lab.click(u"Start"_s);
        timeFrames(clock);
        QVERIFY(clock.isRunning());

        lab.click(u"Pause"_s);
        QTest::qWait(500);
        const std::clock_t before = std::clock();
        QEventLoop idle;
        QTimer::singleShot(2s, &idle, &QEventLoop::quit);
        idle.exec();
        qInfo("paused: %.1f ms of CPU in 2 s",
              1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }

    void aLearnersGameOfAHundredBalls()
    {
        LabWindow lab;
        writeFile(
            lab.path(u"sketch.js"_s),
            "let balls = [], lives = 3;\n"
            "function setup() { createCanvas(600, 400);\n"
            "  for (let i = 0; i < 100; i++) balls.push({x: random(600), y: random(400), r: 8}); }\n"
            "function hit(x1, y1, r1, x2, y2, r2) { return dist(x1, y1, x2, y2) < r1 + r2; }\n"
            "function draw() { background(220); circle(mouseX, mouseY, 20);\n"
            "  for (let b of balls) { b.x = (b.x + 2) % 600; circle(b.x, b.y, 2 * b.r);\n"
            "    if (hit(mouseX, mouseY, 10, b.x, b.y, b.r)) lives--; } text(lives, 9, 9); }\n");
        QVERIFY(lab.window().open(lab.path(u"sketch.js"_s)));
        AWAIT(resultOf(lab).contains(u"again and again"));
        awaitBackground();
        lab.key(Qt::Key_F5);
        const auto frame = [&] {
            return lab.visible<QLabel>(u"frame"_s)->text().section(u' ', 1).toInt();
        };
        const int first = frame();
        QEventLoop playing;
        QTimer::singleShot(5s, Qt::PreciseTimer, &playing, &QEventLoop::quit);
        playing.exec();
        qInfo("played in real time: %.1f frames a second", (frame() - first) / 5.0);
    }
};

QTEST_MAIN(PlayBench)
#include "play_bench.moc"
