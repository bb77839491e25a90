#include "tests/support/class_window.h"

#include <QElapsedTimer>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

/// The time from dropping a class on the window until every row is filled in, and the longest that
/// the window did not answer meanwhile.
class ClassBench : public GuiTest {
    Q_OBJECT

private slots:
    void markingAClass_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("30 games") << 30;
        QTest::newRow("300 games") << 300;
    }

    void markingAClass()
    {
        QFETCH(int, count);
        LabWindow lab;
        const QByteArrayList sketches{dodgeSketch(), dodgeSketch("noLoop()", "print(1)"),
                                      dodgeSketch("<= ball", "<= 3 * ball")};
        Files files;
        for (int learner = 0; learner < count; ++learner) {
            files.insert(u"Learner %1/sketch.js"_s.arg(learner),
                         sketches[learner % 3] + "// " + QByteArray::number(learner));
        }
        writeFolder(lab.path(u"class"_s), files);
        lab.key(Qt::Key_5, Qt::ControlModifier);

        QElapsedTimer whole;
        QElapsedTimer sinceTick;
        qint64 longestPause = 0;
        QTimer ticks;
        QEventLoop loop;
        connect(&ticks, &QTimer::timeout, this, [&] {
            longestPause = std::max(longestPause, sinceTick.restart());
            if (labelText(lab, u"status"_s).startsWith(u"Marked")) {
                loop.quit();
            }
        });
        whole.start();
        sinceTick.start();
        lab.drop(lab.path(u"class"_s), {400, 300});
        ticks.start(10);
        loop.exec();
        qInfo("%lld ms; longest pause %lld ms", whole.elapsed(), longestPause);
        QCOMPARE(markTable(lab).count(u"(10)"), count / 3);
    }
};

QTEST_MAIN(ClassBench)
#include "class_bench.moc"
