#include "tests/support/check_page.h"
#include "tests/support/legibility.h"

#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString wrongHeight()
{
    return u"def hit(x1, y1, w1, h1, x2, y2, w2, h2):\n    return (x1 + w1 > x2\n        and x1 < x2 + w2\n        and y1 + h2 > y2\n        and y1 < y2 + h2)\n"_s;
}

} // namespace

class TutoringTest : public GuiTest {
    Q_OBJECT

private slots:
    void theTraceFollowsADragAndLightsItsRow()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, wrongHeight());
        AWAIT(
            resultOf(lab, u"advice"_s).contains(u"3  Bottom edge against top edge almost, line 4"));
        awaitBackground();
        const Rectangle second = bounds(lab.canvas().lab().scene().shapes[1].figure);
        const Point grip{second.x + second.width / 2, second.y + second.height / 2};
        const Rectangle first = bounds(lab.canvas().lab().scene().shapes[0].figure);
        lab.drag(grip, grip + Point{first.right() + 20 - second.x, 0});
        AWAIT(resultOf(lab, u"trace"_s).contains(u"False|3 x1 < x2 + w2 not reached"));
        awaitBackground();
        lab.hover(lab.cardWith(u"y1 + h2 > y2"_s, u"trace"_s));
        QVERIFY(LabWindow::isLit(lab.cardWith(u"Bottom edge against"_s, u"advice"_s)));
        lab.moveTo({first.right(), first.y + 2});
        QVERIFY(LabWindow::isLit(lab.cardWith(u"x1 + w1 > x2"_s, u"trace"_s)));
    }

    void theShapesAreShownCloseUpAndStayWithinReach()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, wrongHeight().replace(u"y1 + h2 > y2"_s, u"y1 + h1 < y2"_s));
        AWAIT(resultOf(lab, u"advice"_s).contains(u"almost"));
        awaitBackground();
        const Scene scene = lab.canvas().lab().scene();
        const auto isOnCanvas = [&](Point at) {
            return lab.canvas().viewport().area().contains(
                lab.canvas().viewport().toScreen(toPointF(at)));
        };
        const Rectangle second = bounds(scene.shapes[1].figure);
        const Point grip{second.x + second.width / 2, second.y + second.height / 2};
        const Point farDown{grip.x, scene.world.height};
        QVERIFY(isOnCanvas({second.right(), second.bottom()}));
        QVERIFY(!isOnCanvas(farDown));

        while (!isOnCanvas(farDown + Point{0, second.height})) {
            const QPoint before = lab.pixelOf(farDown);
            lab.key(Qt::Key_Minus, Qt::ControlModifier);
            QVERIFY(lab.pixelOf(farDown) != before);
        }
        lab.drag(grip, farDown);
        awaitBackground();
        lab.key(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(isOnCanvas(farDown));
    }

    void hintsStayAndLeadToAChangeThatCanBeUndone()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, wrongHeight());
        AWAIT(resultOf(lab, u"advice"_s).contains(u"almost"));
        awaitBackground();
        for (int hint = 0; hint < 3; ++hint) {
            lab.key(Qt::Key_F6);
        }
        QCOMPARE(
            resultOf(lab, u"advice"_s).section(u"Hint 1: "_s, 1),
            u"A small change at line 4 is enough.|Hint 2: Look closely at “y1 + h2 > y2”.|Hint 3: On line 4, change “h2” to “h1”."_s);
        QCOMPARE(lab.visible<QPlainTextEdit>()->extraSelections().last().cursor.selectedText(),
                 u"h2");
        lab.click(u"Make this change"_s);
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        lab.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(), wrongHeight());
    }
};

QTEST_MAIN(TutoringTest)
#include "tutoring_test.moc"
