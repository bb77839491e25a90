#include "core/marking/class_file.h"
#include "tests/support/check_page.h"
#include "tests/support/class_window.h"
#include "tests/support/legibility.h"
#include "tests/support/modal_script.h"
#include "tests/support/samples.h"
#include "widgets/own_game/game_screen.h"

#include <QComboBox>
#include <QDir>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// Ana's game is right. Those of Bas and Cas do not stop.
QString threeLearners(const LabWindow& lab)
{
    const QByteArray logs = dodgeSketch("noLoop()", "console.log('hit')");
    writeFile(lab.path(u"class.zip"_s),
              zipOf({{u"Ana.zip"_s, zipOf({{u"sketch.js"_s, dodgeSketch()}})},
                     {u"Bas/sketch.js"_s, logs},
                     {u"Cas/sketch.js"_s, logs + "// mine"}}));
    return lab.path(u"class.zip"_s);
}

} // namespace

class ClassTest : public GuiTest {
    Q_OBJECT

private slots:
    void aClassIsMarkedFromTheKeyboardSavedAndHandedBack()
    {
        LabWindow lab;
        dropHandIns(lab, threeLearners(lab));
        QCOMPARE(
            markTable(lab),
            u"Ana YES YES YES YES YES (10)|Bas YES YES YES YES NO (8)|Cas YES YES YES YES NO (8)");
        lab.key(Qt::Key_Return);
        QCOMPARE(labelText(lab, u"learner"_s) + u": "_s + labelText(lab, u"symptom"_s),
                 u"Bas: The game goes on after a hit");
        QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
        lab.key(Qt::Key_7);
        lab.key(Qt::Key_Return);
        for (int column = 0; column < 5; ++column) {
            lab.key(Qt::Key_Right);
        }
        lab.key(Qt::Key_Space);
        QCOMPARE(
            markTable(lab),
            u"Ana YES YES YES YES YES 10|Bas YES YES YES YES NO 7|Cas YES YES YES YES YES (10)");
        lab.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(markTable(lab).endsWith(u"NO (8)"));

        auto* comment = lab.visible<QPlainTextEdit>(u"comment"_s);
        lab.click(comment);
        QTest::keyClicks(comment, u"<b>Stop</b> it"_s);
        lab.click(u"Comment for all 2"_s);
        QDir().mkdir(lab.path(u"sheets"_s));
        const ModalScript script({lab.path(u"4b"_s), u"Go on anyway"_s, lab.path(u"sheets"_s)});
        lab.key(Qt::Key_S, Qt::ControlModifier);
        const MarkBook saved = readClassFile(lab.path(u"4b.hitbox-class"_s))->book;
        QCOMPARE(saved.learners[0].comment + u'|' + saved.learners[1].comment, u"|<b>Stop</b> it");
        lab.choose(u"A feedback sheet for each learner"_s);
        QCOMPARE(QDir(lab.path(u"sheets"_s)).entryList(QDir::Files).join(u' '),
                 u"Ana.pdf Bas.pdf Cas.pdf");
        QVERIFY(script.said().contains(u"Not marked yet: Cas"));
    }

    void aSharedFaultIsAFilterAndIsDiscussedWithoutNames()
    {
        LabWindow lab;
        dropHandIns(lab, threeLearners(lab));
        lab.pick(u"filter"_s, u"The game does not stop (2)"_s);
        QVERIFY(markTable(lab).startsWith(u"Bas ") && markTable(lab).contains(u"|Cas "));
        lab.click(u"Discuss"_s);
        QCOMPARE(lab.visible<QTreeWidget>()->topLevelItem(0)->text(0), u"The game does not stop");
        for (const QLabel* label : lab.window().findChildren<QLabel*>()) {
            QVERIFY(!label->isVisible() || !label->text().contains(u"Bas"));
        }
        lab.click(u"Open it as a paused game"_s);
        AWAIT(lab.visible<GameScreen>());
        awaitBackground();
        lab.click(u"Close the game"_s);
        QVERIFY(lab.visible<QTreeWidget>());
    }

    void marksComeBackAfterACrashAndGoWithTheLearner()
    {
        const QTemporaryDir home;
        {
            LabWindow lab(Language::English, home.path());
            lab.preferences().setLanguage(Language::English);
            dropHandIns(lab, threeLearners(lab));
            lab.key(Qt::Key_6);
            lab.key(Qt::Key_Return);
            AWAIT(lab.preferences().work().marks().contents().contains("\"mark\""));
        }
        const ModalScript script({u"Restore"_s, u"Clear"_s, u"Do not save"_s});
        LabWindow lab(Language::English, home.path());
        AWAIT(markTable(lab).startsWith(u"Ana YES YES YES YES YES 6|"));
        lab.choose(u"New learner"_s);
        lab.key(Qt::Key_5, Qt::ControlModifier);
        lab.click(u"Mark"_s);
        QCOMPARE(markTable(lab), u"");
    }

    void theTeacherPicksTheAssignmentAndTheVersion()
    {
        LabWindow lab;
        writeFile(lab.path(u"class.zip"_s),
                  zipOf({{u"Ana/Hits/Version 1/a.js"_s, "function draw( {"},
                         {u"Ana/Hits/Version 2/a.js"_s, dodgeSketch()},
                         {u"Bas/Hits/Version 1/b.js"_s, dodgeSketch()},
                         {u"Bas/Hello/Version 1/c.js"_s, "print(1)"}}));
        const ModalScript script({u"OK"_s});
        QVERIFY(lab.window().open(lab.path(u"class.zip"_s)));
        AWAIT_EQUAL(markTable(lab),
                    u"Ana · 2 programs YES YES YES YES YES (10)|Bas YES YES YES YES YES (10)");
        QVERIFY(script.said().contains(u"several assignments"));
        lab.activate();
        lab.pick(u"program"_s, u"Hits/Version 1/a.js"_s);
        AWAIT(markTable(lab).startsWith(u"Ana · 2 programs NO ? ? ? ?|"));
    }

    void theFunctionInAResultGetsAVerdictAndOpensWhole()
    {
        LabWindow lab;
        Submission result{.set = {1, 5}, .name = u"Ana"_s, .attempt = u"a"_s};
        // As release 0.2 wrote it, without its last brace.
        result.function =
            u"function hit(x1, y1, r1, x2, y2, r2) {\n  return dist(x1, y1, x2, y2) <= r1 + r2;"_s;
        writeFolder(lab.path(u"in"_s), {{u"a.hitbox-result"_s, submissionText(result)}});
        dropHandIns(lab, lab.path(u"in"_s));
        QVERIFY2(markTable(lab).startsWith(u"Ana 0/5 YES"), qPrintable(markTable(lab)));
        QString shown;
        whenModal(this, [&](QWidget* dialog) {
            shown = dialog->findChild<QPlainTextEdit*>()->toPlainText().trimmed();
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        lab.click(u"Open the function"_s);
        QCOMPARE(shown, result.function + u"\n}"_s);
    }

    void aMethodInAResultOfRelease02GetsAVerdict()
    {
        LabWindow lab;
        dropHandIns(lab, sourcePath(u"tests/released/0.2.0/handed-in.hitbox-result"_s));
        QVERIFY2(markTable(lab).contains(u" 0/5 YES"), qPrintable(markTable(lab)));
    }

    void aLearnerChecksAgainstTheTeachersAssignment()
    {
        LabWindow lab;
        lab.click(u"Class"_s);
        const ModalScript script({lab.path(u"week 4"_s)});
        lab.click(u"Save it for the learners…"_s);
        lab.activate();
        QVERIFY(lab.window().open(lab.path(u"week 4.hitbox-assignment"_s)));
        paste(lab, QString::fromUtf8(dodgeSketch("x: 200, y: 150", "x: 20, y: 280")));
        AWAIT(resultOf(lab, u"criteria"_s).contains(u"half the width"));
        AWAIT(resultOf(lab).startsWith(u"The assignment is not finished"));
    }
};

QTEST_MAIN(ClassTest)
#include "class_test.moc"
