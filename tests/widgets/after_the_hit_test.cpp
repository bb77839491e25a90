#include "core/files/picture_file.h"
#include "tests/support/legibility.h"
#include "tests/support/play_window.h"
#include "tests/support/samples.h"
#include "widgets/motion/game.h"

#include <QClipboard>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

void play(FrameClock& clock, int frames)
{
    for (int frame = 0; frame < frames; ++frame) {
        clock.elapse(std::chrono::nanoseconds(std::chrono::seconds(1)) / framesPerSecond);
    }
    LabWindow::settle();
}

QString score(const LabWindow& lab)
{
    return LabWindow::textOf(lab.visible<DrawingWidget>(u"score"_s));
}

QString litCode(const LabWindow& lab)
{
    QStringList lines;
    for (const DrawingWidget* card : lab.cards(u"reaction"_s)) {
        if (LabWindow::textOf(card).startsWith(u'→')) {
            lines.append(LabWindow::textOf(card));
        }
    }
    return lines.join(u'\n');
}

bool says(const LabWindow& lab, QStringView words)
{
    return lab.canvasLabels().join(u'\n').contains(words);
}

} // namespace

class AfterTheHitTest : public GuiTest {
    Q_OBJECT

private slots:
    void thePlayerIsStuckWithTheBugAndFetchesACoinWithTheCure()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab, u"Stuck to the wall"_s);
        for (const auto& [way, coins] :
             {std::pair{u"The usual bug"_s, u"coins: 0 of"_s}, {u"The cure"_s, u"coins: 1 of"_s}}) {
            lab.click(way);
            QTest::keyPress(lab.window().windowHandle(), Qt::Key_Right);
            play(clock, 60);
            QTest::keyRelease(lab.window().windowHandle(), Qt::Key_Right);
            QVERIFY2(score(lab).startsWith(coins), qPrintable(score(lab)));
        }
    }

    void theCodeStaysInViewWhileAGameRunsAndAPausedOneIsExplained()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab, u"Stuck to the wall"_s);
        lab.click(u"Start"_s);
        clock.elapse(std::chrono::milliseconds(100));
        QVERIFY(!lab.cards(u"reaction"_s).isEmpty());
        lab.click(u"Pause"_s);
        QVERIFY(lab.verdict().contains(u"COLLISION"));
    }

    void steppingShowsEachAxisWithItsTestItsCorrectionAndTheSide()
    {
        LabWindow lab;
        enterPlay(lab, u"Stuck to the wall"_s);
        lab.click(u"The cure"_s);
        lab.click(u"Step through a hit"_s);
        for (const auto& [words, code] : {std::pair{u"Gravity adds 1", u"+= gravity"},
                                          {u"First only x", u"player.x +="},
                                          {u"its right side hit wall", u"firstHit"},
                                          {u"Only x is put back", u"backOut(player.vx, 0)"},
                                          {u"Then only y", u"player.y +="},
                                          {u"its bottom hit floor", u"firstHit"},
                                          {u"Only y is put back", u"player.vy = 0"}}) {
            QVERIFY2(says(lab, words), qPrintable(lab.canvasLabels().join(u'\n')));
            QVERIFY2(litCode(lab).contains(QStringView(code)), qPrintable(litCode(lab)));
            lab.key(Qt::Key_F9);
        }
    }

    void twoBallsShowTheirSpeedsBeforeAndAfter()
    {
        LabWindow lab;
        enterPlay(lab, u"Balls bounce wrongly"_s);
        lab.click(u"The cure"_s);
        lab.click(u"Step through a hit"_s);
        lab.key(Qt::Key_F9);
        lab.key(Qt::Key_F9);
        QVERIFY(says(lab, u"before (5, 0)") && says(lab, u"after (1, −2)") &&
                says(lab, u"after (4, 2)"));
    }

    void theGameEndsWhenTheLivesHaveDrained()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab, u"One hit costs every life"_s);
        lab.click(u"Start"_s);
        play(clock, 120);
        QVERIFY(score(lab).startsWith(u"lives: 0") && says(lab, u"No lives left") &&
                !clock.isRunning());
        lab.click(u"Again"_s);
        QVERIFY(score(lab).startsWith(u"lives: 5"));
    }

    void everyProblemIsLegibleInEveryLanguage()
    {
        for (const Language language : allLanguages) {
            LabWindow lab(language);
            enterPlay(lab);
            for (const Problem& problem : problems().mid(1)) {
                openGame(lab, problem.title.toString());
                QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                lab.click(phrase("Play", "The cure").toString());
                lab.key(Qt::Key_F9, Qt::ShiftModifier);
                for (int line = 0; line < 3; ++line) {
                    lab.key(Qt::Key_F9);
                    QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                }
            }
        }
    }

    void aCureIsCopiedAsAWholeGameForTheCoursesLibrary()
    {
        LabWindow lab;
        lab.preferences().setCourse({.library = Course::Library::Pygame});
        enterPlay(lab, u"Stuck to the wall"_s);
        lab.click(u"Copy the cure"_s);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.contains(u"import pygame") && copied.contains(u"def backOut("),
                 qPrintable(copied));
    }

    void aRockThatMissesStopsTheGameUntilTheHitboxIsSmaller()
    {
        LabWindow lab;
        FrameClock& clock = enterPlay(lab, u"Hit without being touched"_s);
        for (const bool isCured : {false, true}) {
            lab.click(isCured ? u"The cure"_s : u"The usual bug"_s);
            lab.click(u"Start"_s);
            play(clock, 150);
            QCOMPARE(clock.isRunning(), isCured);
        }
    }

    void aDroppedPictureLandsOnItsShapeAndTheHitboxFitsIt()
    {
        LabWindow lab({Rectangle{10, 10, 20, 20}, Rectangle{100, 100, 32, 32}});
        writeFile(lab.path(u"my ship.PNG"_s), stockPictures().first().load()->png);
        lab.drop(lab.path(u"my ship.PNG"_s), lab.pixelOf({110, 110}));
        AWAIT(lab.panelText().contains(u"picture of r2"));

        lab.drag({20, 20}, {92, 92});
        QVERIFY(lab.panelText().contains(u"A hit without touching"));
        lab.click(u"Fit to the pixels"_s); // r1 has no picture, so this does nothing.
        lab.drag({120, 120}, {120, 120});
        lab.click(u"Fit to the pixels"_s);
        const Rectangle visible = stockPictures().first().load()->visible;
        QCOMPARE(lab.field(u"width of r2"_s), QString::number(visible.width));

        lab.click(u"Move only the hitbox"_s);
        lab.type(u"x of r2"_s, u"109"_s);
        QVERIFY2(lab.panelText().contains(u"(9, %1)"_s.arg(visible.y)),
                 qPrintable(lab.panelText()));
    }

    void aDamagedPictureChangesNothing()
    {
        LabWindow lab;
        const QString before = lab.panelText();
        writeFile(lab.path(u"photo.png"_s), "GIF89a, under another name");
        QVERIFY(!lab.window().open(lab.path(u"photo.png"_s)));
        QVERIFY(lab.notice().contains(u"The picture is damaged"));
        QCOMPARE(lab.panelText(), before);
    }
};

QTEST_MAIN(AfterTheHitTest)
#include "after_the_hit_test.moc"
