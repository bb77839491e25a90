#include "tests/support/lab_window.h"

#include <QElapsedTimer>

using namespace hitbox;
using namespace hitbox::test;

/// The time from a mouse move until the whole window is painted. No position comes twice, so no
/// cache can flatter it.
class DragBench : public GuiTest {
    Q_OBJECT

private slots:
    void step_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {2, 10, 100, 1000}) {
            QTest::addRow("%d shapes", count) << count;
        }
    }

    void step()
    {
        QFETCH(int, count);
        RandomFigures random(12);
        QList<Figure> figures{Circle{{-40, -40}, 30}, Circle{{500, 500}, 150}};
        while (figures.size() < count) {
            figures.append(
                movedTo(random.figure(25), {random.between(0, 1000), random.between(0, 1000)}));
        }
        LabWindow lab(figures);
        lab.press({-40, -40});
        QList<double> times;
        for (Coord step = 0; step < 300; ++step) {
            QElapsedTimer timer;
            timer.start();
            lab.moveTo({50 + 2 * step, 150 + 3 * std::abs(step - 150)});
            QCoreApplication::processEvents();
            times.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        QVERIFY(lab.canvas().viewport().shows(figures[0]));
        QVERIFY(lab.field(QStringLiteral("x of c1")).toInt() > 600);
        lab.release();
        std::ranges::sort(times);
        qInfo("median %.2f ms, 95th percentile %.2f ms, worst %.2f ms", times[150], times[285],
              times.last());
    }
};

QTEST_MAIN(DragBench)
#include "drag_bench.moc"
