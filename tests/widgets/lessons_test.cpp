#include "core/learning/lesson_file.h"
#include "core/learning/ordered_loop.h"
#include "tests/support/learn_window.h"
#include "tests/support/legibility.h"
#include "tests/support/lesson_moves.h"
#include "tests/support/modal_script.h"
#include "tests/support/waiting.h"
#include "widgets/learn/loop_editor.h"
#include "widgets/stage/stage.h"
#include "widgets/workbench/frame_clock.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class LessonsTest : public GuiTest {
    Q_OBJECT

private slots:

    void aGoalCountsWhereTheShapeIsPutDownAndNotWhereItPasses()
    {
        LabWindow lab;
        openLesson(lab, 1, 3);
        lab.press({15, 9});
        lab.moveTo({12, 6});
        QCOMPARE(lab.verdict(), u"COLLISION They just touch, and that counts.");
        lab.moveTo({9, 6});
        lab.release();
        QCOMPARE(taskText(lab),
                 u"Step 3 of 12|Now make the circles just touch: no gap and no overlap.");
    }

    void aWrongOrderShowsWhatItDoes()
    {
        using enum Instruction;
        LabWindow lab;
        openLesson(lab, 4, 2);
        runLoop(lab);
        QVERIFY(taskText(lab).contains(u"The screen stays empty") && lab.canvasLabels().isEmpty());
        arrange(lab, {Wipe, Draw, Move, Test, Stop});
        runLoop(lab);
        QVERIFY(taskText(lab).contains(u"drawn before they moved"));
        QVERIFY(lab.canvasLabels().contains(u"tested here"));
    }

    void thePanelAlwaysAgreesWithTheLoopsHit()
    {
        using enum Instruction;
        LabWindow lab;
        openLesson(lab, 4, 2);
        for (const QList<Instruction>& order :
             {QList{Test, Stop, Move, Wipe, Draw}, OrderedLoop::usualOrder()}) {
            arrange(lab, order);
            int hits = 0;
            for (int line = 0; line < 30; ++line) {
                lab.key(Qt::Key_F9);
                const bool hit =
                    lab.visible<LoopEditor>()->findChild<QLabel*>()->text().endsWith(u"true");
                QVERIFY(!hit || lab.verdict().startsWith(u"COLLISION"));
                hits += hit ? 1 : 0;
            }
            QVERIFY(hits > 2);
        }
    }

    void theBallCanBeSlowedUntilItHitsTheWall()
    {
        LabWindow lab;
        openLesson(lab, 4, 5);
        lab.type(u"vx of c1"_s, u"1"_s);
        runLoop(lab);
        QVERIFY2(taskText(lab).contains(u"Caught!"), qPrintable(taskText(lab)));
    }

    void theWallCanBeMadeThickerUntilTheBallHitsIt()
    {
        LabWindow lab;
        openLesson(lab, 4, 5);
        lab.type(u"width of r2"_s, u"8"_s);
        runLoop(lab);
        QVERIFY2(taskText(lab).contains(u"Caught!"), qPrintable(taskText(lab)));
    }

    void aGuessIsAnsweredOnceTheRowsAreRevealed()
    {
        LabWindow lab;
        lab.click(u"New here? Start lesson 1"_s);
        lab.click(u"Collision"_s);
        QVERIFY(taskText(lab).endsWith(u"You expect a collision. Now find out.") &&
                !lab.codeText().contains(u"false"));
        lab.click(lab.cards().last());
        QVERIFY(taskText(lab).contains(u"That is not what you expected. A near miss!"));
    }

    void aClassCodeBringsItsCourseToLessonsAndExplore()
    {
        LabWindow teacher;
        teacher.click(u"Class"_s);
        teacher.pick(u"classRule"_s, u"Never counts"_s);
        teacher.pick(u"library"_s, u"pygame"_s);
        teacher.pick(u"form"_s, u"NOT apart"_s);
        teacher.pick(u"radiusName"_s, u"straal"_s);
        const QString code = teacher.visible<QLabel>(u"classCode"_s)->text();
        teacher.window().hide();

        LabWindow lab;
        lab.click(u"Learn"_s);
        const ModalScript script({code});
        lab.choose(u"Enter a class code"_s);
        openLesson(lab, 1);
        QVERIFY(lab.panelText().contains(u"distance < straal1") &&
                lab.codeText().startsWith(u"def ") && !lab.visible<QCheckBox>()->isEnabled());
        openLesson(lab, 1, 6);
        QVERIFY(lab.visible<QCheckBox>()->isEnabled()); // This step is about the switch.
        lab.click(u"Explore"_s);
        QVERIFY(lab.panelText().contains(u"distance < straal1"));
        lab.click(u"Rectangles"_s);
        QVERIFY2(lab.codeText().contains(u"return not ("), qPrintable(lab.codeText()));
    }

    void circlesCanFollowAStepWithALamp()
    {
        LabWindow lab;
        openLesson(lab, 7, 3);
        QVERIFY(lab.verdict().startsWith(u"NO GAP"));
        openLesson(lab, 1);
        QVERIFY(lab.panelText().contains(u"Pythagoras"));
    }

    void theLibraryIsAskedForOnce()
    {
        LabWindow lab;
        openMap(lab);
        lab.click(u"Pyxel"_s);
        QCOMPARE(lab.visible<QLabel>(u"summary"_s)->text(), u"0 of 8 lessons done · Pyxel");
        QVERIFY(std::ranges::none_of(lab.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().startsWith(u"What do you make");
        }));
    }

    void theLearnerTypesTheCallOfLessonFourAndIsToldOfASlip()
    {
        LabWindow lab;
        openLesson(lab, 4, 6);
        lab.click(u"Show the answer"_s);
        lab.key(Qt::Key_F8);
        auto* editor = lab.visible<QPlainTextEdit>();
        QTest::keyClicks(editor, u"ball.collidesWith(playerx)"_s);
        lab.key(Qt::Key_F5);
        AWAIT(taskText(lab).contains(u"Your game stops with an error on line %1."_s.arg(
            editor->textCursor().blockNumber() + 1)));
        QTest::keyClick(editor, Qt::Key_End);
        QTest::keyClick(editor, Qt::Key_Left);
        QTest::keyClick(editor, Qt::Key_Backspace);
        lab.key(Qt::Key_F5);
        AWAIT(taskText(lab).startsWith(u"Step 7 of 8 · done"));
        lab.key(Qt::Key_F8);
        QTest::keyClicks(editor, u"noLoop();"_s);
        lab.key(Qt::Key_F5);
        AWAIT(taskText(lab).startsWith(u"Step 8 of 8 · done"));
        lab.key(Qt::Key_F8);
        QVERIFY(
            lab.visible<QPlainTextEdit>()->toPlainText().contains(u"ball.collidesWith(player)\n"));
    }

    void theTwoFormsStandRowAgainstOppositeRow()
    {
        LabWindow lab;
        openLesson(lab, 3);
        QVERIFY(lab.codeText().contains(u"return !( true x2 > x1 + w1 false || x1 > x2 + w2"));
        lab.click(u"Skip"_s);
        QCOMPARE(lab.answers(), u"NO YES YES NO YES NO YES NO NO NO");
    }

    void progressIsKeptUntilThereIsANewLearner()
    {
        const QTemporaryDir home;
        {
            LabWindow lab(Language::English, home.path());
            lab.preferences().setLanguage(Language::English);
            lab.click(u"Check code"_s);
            QTest::keyClicks(lab.visible<QPlainTextEdit>(), u"mine"_s);
            openLesson(lab, 1);
            revealAll(lab);
        }
        LabWindow lab(Language::English, home.path());
        lab.click(u"Learn"_s);
        lab.click(u"Go on: lesson 1, step 2"_s);
        QVERIFY(taskText(lab).startsWith(u"Step 2 of 12|"));
        lab.click(u"Back"_s);
        QVERIFY(taskText(lab).startsWith(u"Step 1 of 12 · done|"));

        lab.click(u"Check code"_s);
        lab.click(u"Learn"_s);
        const ModalScript script({u"Clear"_s});
        lab.choose(u"New learner"_s);
        QCOMPARE(progressOnTheMap(lab, 1), u"not begun");
        lab.click(u"Check code"_s);
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(), u"");
    }

    void aTeacherMakesALessonAndTriesIt()
    {
        LabWindow lab;
        lab.click(u"Class"_s);
        lab.click(u"Lessons"_s);
        QString refusal;
        whenModal(this, [&](QWidget* editor) {
            const auto save = [editor] {
                for (QPushButton* button : editor->findChildren<QPushButton*>()) {
                    if (button->text() == u"Save and try it…") {
                        QTest::mouseClick(button, Qt::LeftButton);
                    }
                }
            };
            QTest::keyClicks(editor->focusWidget(), u"Mine & <b>"_s);
            save();
            refusal = lab.notice();
            QTest::keyClicks(editor->findChild<QPlainTextEdit*>(), u"<i>Push</i> them %1"_s);
            for (auto* goal = editor->findChild<QComboBox*>(u"goal"_s);
                 goal->currentText() != u"Make them overlap";) {
                QTest::keyClick(goal, Qt::Key_Down);
            }
            const ModalScript script({lab.path(u"mine"_s)});
            save();
        });
        lab.click(u"Make a lesson…"_s);
        lab.activate();
        QCOMPARE(refusal, u"Step 1: It has no text for the learner.");
        QCOMPARE(lab.visible<QLabel>(u"title"_s)->text(), u"Mine & <b>");
        place(lab, lab.canvas().lab().scene().shapes[1].figure, {90, 90});
        QCOMPARE(taskText(lab), u"Step 1 of 1 · done|<i>Push</i> them %1|Well done!");

        writeFile(lab.path(u"bad.lesson"_s),
                  contentsOf(lab.path(u"mine.lesson"_s)) + "step: x\ngoal: fails 1");
        QVERIFY(!lab.window().open(lab.path(u"bad.lesson"_s)));
        QVERIFY(lab.notice().endsWith(u"bad.lesson: Step 2: This goal needs two rectangles."));
        QVERIFY(taskText(lab).endsWith(u"Well done!"));
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
