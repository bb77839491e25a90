#include "core/activities/games.h"
#include "core/files/scene_file.h"
#include "tests/support/legibility.h"
#include "tests/support/modal_script.h"
#include "tests/support/play_window.h"
#include "tests/support/process.h"
#include "widgets/play/timeline.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString shownIn(const LabWindow& lab, const QString& name)
{
    return LabWindow::textOf(lab.visible<DrawingWidget>(name));
}

QString frameOf(const LabWindow& lab)
{
    return shownIn(lab, u"counter"_s).section(u' ', -1);
}

QString markedLine(const LabWindow& lab)
{
    return LabWindow::textOf(lab.cardWith(u"→"_s, u"loop"_s)).sliced(2);
}

} // namespace

class PlayTest : public GuiTest {
    Q_OBJECT

private slots:
    void dodgeFreezesOnTheFrameThatRunReports_data()
    {
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("fast screen") << 7;
        QTest::newRow("slow screen") << 83;
    }

    void dodgeFreezesOnTheFrameThatRunReports()
    {
        QFETCH(int, milliseconds);
        LabWindow lab;
        FrameClock& clock = enterPlay(lab);
        lab.type(u"balls"_s, u"20"_s);
        const ModalScript script({lab.path(u"dodge"_s)});
        lab.key(Qt::Key_S, Qt::ControlModifier);
        lab.click(u"Start"_s);
        for (int tick = 0; tick < 9000 && clock.isRunning(); ++tick) {
            clock.elapse(std::chrono::milliseconds(milliseconds));
        }
        QVERIFY(lab.verdict().startsWith(u"COLLISION") &&
                lab.panelText().contains(u"Shape 1 is player, shape 2 is ball"));
        QCOMPARE(markedLine(lab), u"stop the game");
        QVERIFY(lab.cardWith(u"tests: 20"_s, u"loop"_s));
        QVERIFY(shownIn(lab, u"time"_s).contains(u"best"));
        const QString out =
            runLab({u"run"_s, lab.path(u"dodge.hitbox"_s), u"--frames=9000"_s, u"--json"_s}).out;
        QVERIFY2(out.contains(u"\"firstHit\":%1,"_s.arg(frameOf(lab))), qPrintable(out));

        lab.click(u"Again"_s);
        QCOMPARE(frameOf(lab) + u' ' + lab.field(u"game no."_s), u"0 2");
    }

    void aGameHasTheRoomUntilTheViewClosesInOnAHit()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab);
        lab.click(u"Start"_s);
        QCOMPARE(lab.canvas().width(), lab.window().width());
        const double scale = lab.canvas().viewport().scale();
        while (clock.isRunning()) {
            clock.elapse(50ms);
        }
        LabWindow::settle();
        const Viewport& view = lab.canvas().viewport();
        QVERIFY(view.scale() > 2 * scale && lab.verdict().startsWith(u"COLLISION"));

        const Lab& game = lab.canvas().lab();
        const Pair pair = pairAt(game.scene(), game.pair());
        int names = 0;
        for (const item::Words& words : lab.canvas().drawing().words()) {
            if (words.text() == pair.first.name || words.text() == pair.second.name) {
                const Shape& other = words.text() == pair.first.name ? pair.second : pair.first;
                QCOMPARE(relation(other.figure, rounded(view.toWorld(words.rect().center()))),
                         Relation::Apart);
                ++names;
            }
        }
        QCOMPARE(names, 2);
    }

    void thePlayerIsSteeredByMouseKeysAndTouch()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab);
        lab.type(u"balls"_s, u"1"_s);
        const QColor ghost(0xa4, 0x87, 0xd8);
        lab.drag({300, 200}, {300, 200});
        lab.moveTo({260, 200});
        clock.elapse(100ms);
        QCOMPARE(lab.colourAt({260, 200}), ghost);

        QTest::keyPress(lab.window().windowHandle(), Qt::Key_Up);
        clock.elapse(100ms);
        QTest::keyRelease(lab.window().windowHandle(), Qt::Key_Up);
        clock.elapse(100ms);
        QCOMPARE(lab.colourAt({260, 170}), ghost);

        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(lab.window().windowHandle(), screen.get())
            .press(0, lab.pixelOf({300, 130}));
        clock.elapse(100ms);
        QCOMPARE(lab.colourAt({300, 130}), ghost);
        QTest::touchEvent(lab.window().windowHandle(), screen.get())
            .release(0, lab.pixelOf({300, 130}));
        QVERIFY(shownIn(lab, u"time"_s).startsWith(u"0.4 s"));
    }

    void theLoopIsSteppedLineByLine()
    {
        LabWindow lab;
        enterPlay(lab);
        lab.type(u"balls"_s, u"2"_s);
        QStringList lines;
        for (int step = 0; step < 5; ++step) {
            lab.click(u"Next line"_s);
            lines.append(frameOf(lab) + u' ' + markedLine(lab).section(u' ', 0, 0) +
                         LabWindow::textOf(lab.cardWith(u"tests"_s, u"loop"_s)).right(1));
            QVERIFY(step != 2 || lab.panelText().contains(u"shape 2 is ball 2"));
        }
        QCOMPARE(lines.join(u';'), u"1 move,0;1 if1;1 if2;1 draw2;2 move,0");
    }

    void twoRectanglesPlayPauseSlowAndScrub()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab, u"Two rectangles"_s);
        QCOMPARE(lab.answers(), u"NO YES NO YES NO");
        lab.click(u"Slow"_s);
        lab.key(Qt::Key_Space);
        clock.elapse(1s);
        QCOMPARE(frameOf(lab), u"6");
        lab.click(u"Pause"_s);
        clock.elapse(1s);
        QCOMPARE(lab.positionOf(u"r1"_s), u"42 36");
        lab.click(u"Go on"_s);
        clock.elapse(1h);
        QCOMPARE(lab.answers(), u"YES YES YES YES YES");
        QVERIFY(lab.cardWith(u"if x1 + w1 > x2"_s, u"loop"_s));
        const int hit = frameOf(lab).toInt();
        lab.click(u"Previous frame"_s);
        QVERIFY(frameOf(lab).toInt() == hit - 1 && lab.verdict().startsWith(u"NO COLLISION"));

        auto* timeline = lab.visible<Timeline>();
        QVERIFY(LabWindow::textOf(timeline).contains(u"4 YES"));
        lab.click(timeline);
        QCOMPARE(lab.positionOf(u"r1"_s), u"30 30");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 2, 10});
        QCOMPARE(frameOf(lab).toInt(), hit);
    }

    void passingThroughIsShownAndExplained()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab, u"Passing through"_s);
        lab.click(u"Start"_s);
        clock.elapse(1s);
        QCOMPARE(frameOf(lab), u"4");
        QVERIFY(lab.verdict().endsWith(u"The test per frame missed this hit."));
        QVERIFY(lab.panelText().endsWith(u"After 24% of the step, with c1 at (182, 100)."));
        for (const QString& label : {u"0"_s, u"3"_s, u"met here"_s}) {
            QVERIFY(lab.canvasLabels().contains(label));
        }
    }

    void anySceneCanMoveAndAFrameOpensInExplore()
    {
        LabWindow lab({Circle{{40, 100}, 20}, Circle{{160, 100}, 20}}, TouchRule::Counts);
        FrameClock& clock = enterPlay(lab, u"My own scene"_s);
        lab.drag({40, 100}, {70, 100});
        QCOMPARE(lab.field(u"vx of c1"_s), u"3");
        lab.type(u"vx of c2"_s, u"-1"_s);
        lab.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readSceneFile(lab.path(u"scene.hitbox"_s))->scene.shapes[1].speed, (Point{-1, 0}));
        lab.click(u"Start"_s);
        clock.elapse(1s);
        QCOMPARE(frameOf(lab), u"20");
        lab.drag({150, 110}, {150, 150});
        QCOMPARE(lab.positionOf(u"c2"_s), u"140 100");

        lab.click(u"Explore this frame"_s);
        QVERIFY(!lab.visible<Timeline>());
        QCOMPARE(lab.positionOf(u"c1"_s), u"100 100");
        QCOMPARE(lab.verdict(), u"COLLISION They just touch, and that counts.");
    }

    void theClockStopsWhenPlayIsOutOfSight()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab);
        lab.click(u"Start"_s);
        QVERIFY(clock.isRunning());
        lab.click(u"Explore"_s);
        QVERIFY(!clock.isRunning());
        lab.click(u"Play"_s);
        lab.key(Qt::Key_F5);
        QVERIFY(clock.isRunning());
        lab.window().showMinimized();
        LabWindow::settle();
        QVERIFY(!clock.isRunning());
    }

    void nothingIsClipped()
    {
        QStringList faults;
        for (const Language language : allLanguages) {
            LabWindow lab(language);
            FrameClock& clock = enterPlay(lab);
            for (const char* tab : {"Dodge", "Two rectangles", "Passing through", "My own scene"}) {
                openGame(lab, Text("Play", tab).toString());
                faults += illegibleTexts(lab.window());
                lab.key(Qt::Key_F5);
                clock.elapse(20s);
                LabWindow::settle();
                faults += illegibleTexts(lab.window());
                lab.preferences().set(Preferences::Switch::LargeText, true);
                LabWindow::settle();
                QCOMPARE(lab.window().size(), QSize(1024, 736));
                lab.preferences().set(Preferences::Switch::LargeText, false);
                LabWindow::settle();
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
