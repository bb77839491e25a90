#include "tests/support/check_page.h"
#include "tests/support/lab_window.h"
#include "tests/support/legibility.h"
#include "tests/support/modal_script.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QString sample(const QString& name)
{
    return QString::fromUtf8(contentsOf(sourcePath(u"tests/attempts/"_s + name + u".txt"_s)));
}

/// In the window. Not valid if no such button is on show.
QRect placeOfButton(LabWindow& lab, const QString& text)
{
    for (const QAbstractButton* button : lab.window().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            return {button->mapTo(&lab.window(), QPoint()), button->size()};
        }
    }
    return {};
}

} // namespace

class CheckTest : public GuiTest {
    Q_OBJECT

private slots:
    void aCounterexampleCanBeDraggedBesideTheTruth()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, sample(u"one-axis.py"_s));
        AWAIT(resultOf(lab).contains(u": Only one axis is tested"));
        AWAIT_EQUAL(lab.verdict(),
                    u"The truth NO COLLISION Your code says COLLISION Here your code is wrong.");
        QVERIFY(
            lab.visible<QLabel>(u"reading"_s)
                ->text()
                .startsWith(
                    u"The function colidiu tests two rectangles. For r1 the lab uses nave, and for r2 it uses pedra."));

        const Scene scene = lab.window().findChildren<Lab*>().last()->scene();
        const Rectangle a = bounds(scene.shapes[0].figure);
        const Rectangle b = bounds(scene.shapes[1].figure);
        AWAIT(lab.canvasLabels().contains(u"here the answer changes"_s));
        awaitBackground();
        lab.drag({b.x + b.width / 2, b.y + b.height / 2}, {a.x + a.width / 2, a.y + a.height / 2});
        AWAIT_EQUAL(lab.verdict(),
                    u"The truth COLLISION Your code says COLLISION Here your code is right.");

        lab.click(u"Open in Explore"_s);
        QCOMPARE(lab.answers(), u"YES YES YES YES YES");
    }

    void theTutorsOffersDoNotMoveTheButtonThatWasThereFirst()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, sample(u"ball-class.js"_s));
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
        awaitBackground();
        const QRect alone = placeOfButton(lab, u"Open in Explore"_s);
        QVERIFY(alone.isValid());

        paste(lab, sample(u"one-axis.py"_s));
        AWAIT(placeOfButton(lab, u"Hint"_s).isValid());
        awaitBackground();
        QCOMPARE(placeOfButton(lab, u"Open in Explore"_s), alone);
    }

    void mixedTabsAreMarkedAndRepairedAndTheCodeIsKept()
    {
        const QTemporaryDir home;
        {
            LabWindow lab(Language::English, home.path());
            lab.pick(u"language"_s, u"English"_s);
            lab.click(u"Check code"_s);
            paste(lab, sample(u"tab-and-spaces.py"_s));
            AWAIT(resultOf(lab).contains(u"Line 3: Some lines are indented with tabs"));
            QVERIFY(resultOf(lab).contains(u"|TabError"));
            QCOMPARE(lab.visible<QPlainTextEdit>()->extraSelections().value(0).cursor.blockNumber(),
                     2);
            lab.click(u"Tabs and spaces are mixed. Use spaces only"_s);
            AWAIT(resultOf(lab).startsWith(u"No fault found"));
        }
        LabWindow lab(Language::English, home.path());
        lab.click(u"Check code"_s);
        QVERIFY(lab.visible<QPlainTextEdit>()->toPlainText().contains(u"\n    return distancia"));
    }

    void anUnclearReadingIsAskedAndThenUsed()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(
            lab,
            u"function hit(a, b) {\n  return dist(a.x, a.y, b.x, b.y) % 1e6 < a.bereik + b.bereik;\n}"_s);
        AWAIT(resultOf(lab).startsWith(u"The lab cannot tell"));
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QTest::keyClicks(dialog->findChild<QComboBox*>(u"bereik"_s), u"rad"_s);
                QTest::keyClick(dialog, Qt::Key_Return);
            }
        });
        answer.start(0);
        lab.click(u"Correct the reading…"_s);
        answer.stop();
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
    }

    void eachTestOfAFragmentCanBePickedDraggedAndAccepted()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, uR"(const ballRadius = 20, coinRadius = 15;
function step() {
  if (dist(ballX, ballY, coinX, coinY) < ballRadius + coinRadius + 15) score++;
  if (dist(mouseX, mouseY, ballX, ballY) < ballRadius) fill(0);
})"_s);
        AWAIT(resultOf(lab).startsWith(u"Did you mean this?"));
        awaitBackground();
        QVERIFY(
            resultOf(lab).contains(u"From every side: a hit up to 14 pixels before they touch."));
        QCOMPARE(lab.verdict().simplified(), u"The shapes NO COLLISION Your code says COLLISION");
        const Scene scene = lab.window().findChildren<Lab*>().last()->scene();
        QCOMPARE(scene.shapes[1].name, u"coin");
        LabWindow::settle();
        lab.drag(position(scene.shapes[1].figure), {290, 100});
        QCOMPARE(lab.verdict().simplified(),
                 u"The shapes NO COLLISION Your code says NO COLLISION");
        lab.click(u"Yes, I meant that"_s);
        QVERIFY(resultOf(lab).startsWith(u"This hitbox is your choice"));

        QTest::keyClick(lab.visible<QComboBox>(u"tests"_s), Qt::Key_Down);
        QVERIFY(resultOf(lab).startsWith(
            u"No fault found|This condition matches the shapes that your names describe"));
        QCOMPARE(lab.visible<QPlainTextEdit>()->extraSelections().value(0).cursor.blockNumber(), 3);

        lab.click(lab.visible<QPlainTextEdit>());
        lab.key(Qt::Key_1);
        QVERIFY(resultOf(lab).startsWith(u"The code has changed since this check."));
        lab.key(Qt::Key_Backspace);
        QVERIFY(resultOf(lab).startsWith(u"No fault found"));
    }

    void noBreakSpacesAreNamedAndRepaired()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab,
              QString::fromUtf8(contentsOf(sourcePath(u"tests/programs/pasted-spaces.py.txt"_s))));
        AWAIT(resultOf(lab).contains(u"Line 2: This line has no-break spaces"));
        lab.click(u"Repair my code"_s);
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
    }

    void anEndlessLoopNeitherFreezesTheWindowNorHoldsUpTheNextAttempt()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, sample(u"endless-loop.js"_s));
        QCOMPARE(resultOf(lab), u"Checking…");
        paste(lab, sample(u"ball-class.js"_s));
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
    }

    void tabIndentsWithSpaces()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, u"a\nb"_s);
        lab.key(Qt::Key_Tab);
        lab.key(Qt::Key_A, Qt::ControlModifier);
        lab.key(Qt::Key_Tab);
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(), u"    a\n    b    ");
    }

    void aClosingBraceGoesUnderTheLineThatOpenedIt()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        for (const char* line : {"f() {", "if (a) {", "b;", "}", "}"}) {
            QTest::keyClicks(lab.visible<QPlainTextEdit>(), QString::fromLatin1(line));
            lab.key(Qt::Key_Return);
        }
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(),
                 u"f() {\n  if (a) {\n    b;\n  }\n}\n");
    }

    void theLanguageFollowsTypedCodeUntilTheLearnerPicksOne()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        const auto shown = lab.window().findChildren<QComboBox*>();
        auto* dialect = *std::ranges::find_if(shown, [](const QComboBox* box) {
            return box->isVisible() && box->findText(u"Python"_s) >= 0;
        });
        const auto retype = [&](const QString& line) {
            QTest::keyClick(lab.visible<QPlainTextEdit>(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(lab.visible<QPlainTextEdit>(), line);
            LabWindow::settle();
            return dialect->currentText();
        };
        QCOMPARE(retype(u"def hit(a, b):"_s), u"Python");
        QCOMPARE(retype(u"if (a.x < b.x)"_s), u"Python");
        QCOMPARE(retype(u"function hit(a, b)"_s), u"JavaScript");
        QTest::keyClick(dialect, Qt::Key_Down);
        QCOMPARE(retype(u"let hit = True"_s), u"Python");
    }

    void anExampleReplacesALearnersCodeOnlyAfterAsking()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, sample(u"one-axis.py"_s));
        AWAIT(resultOf(lab).startsWith(u"It is wrong"));
        const ModalScript script({u"Cancel"_s, u"Replace"_s});
        lab.choose(u"Circles 1"_s);
        QVERIFY(lab.visible<QPlainTextEdit>()->toPlainText().contains(u"colidiu"));
        lab.choose(u"Circles 1"_s);
        QVERIFY(lab.visible<QPlainTextEdit>()->toPlainText().contains(u"one mistake"));
        QVERIFY(resultOf(lab).startsWith(u"Is your collision code right?"));
    }

    void nothingIsClipped()
    {
        for (const Language language : allLanguages) {
            LabWindow lab(language);
            lab.click(phrase("Menu", "Check code").toString());
            QCOMPARE(illegibleTexts(lab.window()), QStringList());
            lab.choose(phrase("Exercise", "Rectangles %1").with(2).toString());
            lab.click(phrase("Check", "&Check").toString().remove(u'&'));
            AWAIT(lab.visible<Canvas>());
            awaitBackground();
            lab.key(Qt::Key_F6);
            QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), QString());
        }
    }
};

QTEST_MAIN(CheckTest)
#include "check_test.moc"
