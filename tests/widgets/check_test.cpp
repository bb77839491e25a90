#include "core/checking/confinement.h"
#include "tests/support/lab_window.h"
#include "tests/support/legibility.h"
#include "tests/support/modal_script.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

constexpr int patience = 10'000;

QString sample(const QString& name)
{
    return QString::fromUtf8(contentsOf(sourcePath(u"tests/attempts/"_s + name + u".txt"_s)));
}

QString resultOf(const LabWindow& lab)
{
    QStringList parts;
    std::ranges::transform(lab.cards(u"result"_s), std::back_inserter(parts), LabWindow::textOf);
    return parts.join(u'|');
}

void paste(LabWindow& lab, const QString& source)
{
    lab.click(lab.visible<QPlainTextEdit>());
    QGuiApplication::clipboard()->setText(source);
    lab.key(Qt::Key_A, Qt::ControlModifier);
    lab.key(Qt::Key_V, Qt::ControlModifier);
    lab.key(Qt::Key_F5);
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
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"It is wrong|Only one axis is tested"),
                                 patience);
        QTRY_COMPARE(lab.verdict(),
                     u"The truth NO COLLISION Your code says COLLISION Here your code is wrong.");
        QVERIFY(
            lab.visible<QLabel>(u"reading"_s)
                ->text()
                .startsWith(u"The function colidiu tests two rectangles. r1: nave. r2: pedra."));

        const Scene scene = lab.window().findChildren<Lab*>().last()->scene();
        const Rectangle a = bounds(scene.shapes[0].figure);
        const Rectangle b = bounds(scene.shapes[1].figure);
        QTRY_VERIFY_WITH_TIMEOUT(lab.colourAt({a.x + 3, 195}) != lab.colourAt({197, 195}),
                                 patience); // The error map.
        lab.drag({b.x + b.width / 2, b.y + b.height / 2}, {a.x + a.width / 2, a.y + a.height / 2});
        QTRY_COMPARE(lab.verdict(),
                     u"The truth COLLISION Your code says COLLISION Here your code is right.");

        QVERIFY(!resultOf(lab).contains(u"Hint"));
        lab.click(u"Hint"_s);
        lab.click(u"Hint"_s);
        QVERIFY(resultOf(lab).endsWith(
            u"Hint 2: Shapes collide only if they overlap in x and also in y."));
        lab.click(u"Open in Explore"_s);
        QCOMPARE(lab.answers(), u"YES YES YES YES YES");
    }

    void mixedTabsAreMarkedAndRepairedAndTheCodeIsKept()
    {
        const QTemporaryDir home;
        {
            LabWindow lab(Language::English, home.path());
            lab.pick(u"language"_s, u"English"_s);
            lab.click(u"Check code"_s);
            paste(lab, sample(u"tab-and-spaces.py"_s));
            QTRY_VERIFY_WITH_TIMEOUT(
                resultOf(lab).contains(u"Line 3: Some lines are indented with tabs"), patience);
            QVERIFY(resultOf(lab).contains(u"|TabError"));
            QCOMPARE(lab.visible<QPlainTextEdit>()->extraSelections().value(0).cursor.blockNumber(),
                     2);
            lab.click(u"Tabs and spaces are mixed. Use spaces only"_s);
            QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"No fault found"), patience);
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
            u"function hit(a, b) {\n  return dist(a.x, a.y, b.x, b.y) < a.bereik + b.bereik;\n}"_s);
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"Help the lab"), patience);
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
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"No fault found"), patience);
    }

    void anEndlessLoopNeitherFreezesTheWindowNorHoldsUpTheNextAttempt()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        paste(lab, sample(u"endless-loop.js"_s));
        QCOMPARE(resultOf(lab), u"Checking…");
        paste(lab, sample(u"ball-class.js"_s));
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"No fault found"), patience);
    }

    void aClassIsGroupedByMistakeAndARowOpensItsScene()
    {
        LabWindow lab;
        QDir(lab.path({})).mkdir(u"class"_s);
        for (const auto& [name, file] : {std::pair{u"ana.py"_s, u"one-axis.py"_s},
                                         {u"bas.py"_s, u"one-axis.py"_s},
                                         {u"caio.js"_s, u"ball-class.js"_s}}) {
            writeFile(lab.path(u"class/"_s + name), sample(file).toUtf8());
        }
        lab.click(u"Check code"_s);
        const ModalScript script({lab.path(u"class"_s), u"Run it anyway"_s});
        lab.choose(u"Check a folder"_s);
        QCOMPARE(script.isDone(), !Confinement::isAvailable());
        auto* tree = lab.visible<QTreeWidget>();
        QTRY_COMPARE_WITH_TIMEOUT(tree->topLevelItemCount(), 2, patience);
        const QTreeWidgetItem* group = tree->topLevelItem(0);
        QCOMPARE(group->text(0) + group->text(1), u"Only one axis is tested2");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          tree->visualItemRect(group->child(0)).center());
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"It is wrong") &&
                                     lab.verdict().endsWith(u"wrong."),
                                 patience);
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
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(lab).startsWith(u"It is wrong"), patience);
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
            QTRY_VERIFY_WITH_TIMEOUT(lab.visible<Canvas>(), patience);
            lab.key(Qt::Key_F6);
            QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), QString());
        }
    }
};

QTEST_MAIN(CheckTest)
#include "check_test.moc"
