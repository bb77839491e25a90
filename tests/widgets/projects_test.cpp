#include "tests/support/check_page.h"
#include "tests/support/hand_ins.h"
#include "tests/support/modal_script.h"
#include "widgets/workbench/frame_clock.h"

#include <QLabel>
#include <QPushButton>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

void openSample(LabWindow& lab, const QString& name)
{
    writeFolder(lab.path(name), sampleProject(name));
    QVERIFY(lab.window().open(lab.path(name)));
}

QString labelOf(const LabWindow& lab, const QString& name)
{
    return lab.visible<QLabel>(name)->text();
}

} // namespace

class ProjectsTest : public GuiTest {
    Q_OBJECT

private slots:
    void aGameIsMendedInItsOwnFileAndSaved()
    {
        LabWindow lab;
        openSample(lab, u"never-called"_s);
        AWAIT(
            resultOf(lab).startsWith(u"It is wrong|sketch.js, line 20: The test is never called"));
        const auto* tabs = lab.visible<QTabBar>(u"files"_s);
        QCOMPARE(tabs->count(), 4);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), u"sketch.js");

        lab.key(Qt::Key_End);
        lab.key(Qt::Key_Left);
        lab.key(Qt::Key_Left);
        QTest::keyClicks(lab.visible<QPlainTextEdit>(), u"(speler)"_s);
        lab.key(Qt::Key_F5);
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        lab.choose(u"Save code"_s);
        QVERIFY(contentsOf(lab.path(u"never-called/sketch.js"_s)).contains("botsCheck(speler)"));
    }

    void codeThatIsOpenedOnAnotherTabIsShownAndChecked()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        lab.click(u"Write it step by step"_s);
        openSample(lab, u"never-called"_s);
        AWAIT(lab.visible<QTabBar>(u"files"_s));
        AWAIT(resultOf(lab).startsWith(u"It is wrong|sketch.js, line 20"));
    }

    void theFrameOfAFaultIsExplainedAndCanBeSteppedBackFrom()
    {
        LabWindow lab;
        openSample(lab, u"drawn-half-size"_s);
        AWAIT(resultOf(lab).contains(u"A hit without touching"));
        awaitBackground();
        lab.click(u"Watch my game"_s);
        lab.click(u"Go to the fault"_s);
        AWAIT_EQUAL(labelOf(lab, u"status"_s),
                    u"Your test of these two says YES. Your game has stopped itself.");
        QVERIFY(lab.verdict().startsWith(u"NO COLLISION"));
        lab.key(Qt::Key_F7);
        QCOMPARE(labelOf(lab, u"status"_s), u"Your test of these two says NO.");
        lab.key(Qt::Key_Escape);
        QVERIFY(lab.visible<QPlainTextEdit>());
    }

    void theLearnersOwnKeysSteerTheirGame()
    {
        LabWindow lab;
        openSample(lab, u"stops-in-the-test"_s);
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        awaitBackground();
        lab.click(u"Watch my game"_s);
        const auto playerX = [&] {
            return lab.canvas().lab().scene().count() > 0
                       ? position(lab.canvas().lab().scene().shapes[0].figure).x
                       : 0;
        };
        AWAIT_EQUAL(playerX(), 300);
        auto* clock = lab.canvas().lab().findChild<FrameClock*>();
        clock->detachFromRealTime();
        lab.key(Qt::Key_F5);
        QTest::keyPress(&lab.canvas(), Qt::Key_Left);
        clock->elapse(std::chrono::milliseconds(51));
        AWAIT_EQUAL(labelOf(lab, u"frame"_s), u"frame 3");
        QCOMPARE(playerX(), 291);
    }

    void anExportedProgramIsShownAndCanBeCopied()
    {
        LabWindow lab;
        whenModal(this, [](QWidget* dialog) {
            const auto buttons = dialog->findChildren<QPushButton*>();
            QTest::mouseClick(*std::ranges::find(buttons, u"Copy"_s, &QPushButton::text),
                              Qt::LeftButton);
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        lab.choose(u"p5.js sketch"_s);
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"other.collidesWith(player)"));
    }
};

QTEST_MAIN(ProjectsTest)
#include "projects_test.moc"
