#include "core/learning/lesson_file.h"
#include "core/learning/ordered_loop.h"
#include "tests/support/learn_window.h"
#include "tests/support/legibility.h"
#include "tests/support/modal_script.h"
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
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

using Move = std::function<void(LabWindow&)>;

Move dragTo(Point to)
{
    return [to](LabWindow& lab) {
        place(lab, lab.window().findChild<Stage*>()->scene().shapes[1].figure, to);
    };
}

Move answering(bool yes)
{
    return [yes](LabWindow& lab) { lab.click(yesOrNo(yes).toString()); };
}

void revealAll(LabWindow& lab)
{
    for (int row = 0; row < 6; ++row) {
        lab.key(Qt::Key_Space);
    }
}

void runLoop(LabWindow& lab)
{
    auto* clock = lab.window().findChild<FrameClock*>();
    clock->detachFromRealTime();
    clickOn(lab, "Loop", "Run");
    for (int tick = 0; tick < 400 && clock->isRunning(); ++tick) {
        clock->elapse(std::chrono::milliseconds(100));
    }
    LabWindow::settle();
}

void arrange(LabWindow& lab, const QList<Instruction>& order)
{
    const auto* list = lab.visible<QListWidget>();
    for (int place = 0; place < order.size(); ++place) {
        const QListWidgetItem* line =
            list->findItems(pseudocodeOf(order[place]).toString(), Qt::MatchEndsWith).first();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(line).center());
        for (int row = list->row(line); row > place; --row) {
            clickOn(lab, "Loop", "Move up");
        }
    }
}

QList<QList<Move>> waysThroughTheLessons()
{
    const Move flipRule = [](LabWindow& lab) { lab.click(lab.visible<QCheckBox>()); };
    const Move orderAndRun = [](LabWindow& lab) {
        arrange(lab, OrderedLoop::usualOrder());
        runLoop(lab);
    };
    const Move thickenAndRun = [](LabWindow& lab) {
        lab.drag({26, 10}, {26, 10});
        lab.key(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        runLoop(lab);
    };
    return {
        {revealAll, dragTo({10, 7}), dragTo({12, 6}), dragTo({11, 9}), flipRule, answering(true)},
        {dragTo({14, 9}), dragTo({13, 15}), dragTo({13, 2}), dragTo({21, 8}), dragTo({3, 8}),
         answering(false), answering(true)},
        {dragTo({21, 10}), dragTo({15, 9}), dragTo({3, 1}), answering(false), answering(false)},
        {orderAndRun, runLoop, answering(false), thickenAndRun},
        {dragTo({12, 8}), dragTo({8, 9}), answering(false), answering(false)},
        {dragTo({68, 12}), dragTo({66, 54}), answering(true)},
        {dragTo({138, 85}), answering(false), dragTo({80, 80})}};
}

/// The last step of lesson 4.
void skipToCatchingTheBall(LabWindow& lab)
{
    lab.click(u"Learn"_s);
    lab.pick(u"lesson"_s, u"4. Collisions in a game (0/4)"_s);
    for (int step = 0; step < 3; ++step) {
        lab.click(u"Skip"_s);
    }
}

} // namespace

class LessonsTest : public GuiTest {
    Q_OBJECT

private slots:
    void eachLessonCanBePlayedFromStartToEnd_data()
    {
        QTest::addColumn<int>("language");
        for (const Language language : allLanguages) {
            QTest::newRow(qPrintable(languageCode(language))) << static_cast<int>(language);
        }
    }

    void eachLessonCanBePlayedFromStartToEnd()
    {
        QFETCH(int, language);
        LabWindow lab(static_cast<Language>(language));
        clickOn(lab, "Menu", "Learn");
        QList<QList<Move>> ways = waysThroughTheLessons();
        for (const Lesson& lesson : builtInLessons()) {
            QList<Move> moves = ways.takeFirst();
            for (const LessonStep& step : lesson.steps) {
                QVERIFY2(taskText(lab).endsWith(step.task.text().toString()),
                         qPrintable(taskText(lab)));
                clickOn(lab, "Check", "&Hint");
                QVERIFY(taskText(lab).endsWith(step.hints[0].text().toString()));
                QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                moves.takeFirst()(lab);
                QVERIFY2(taskText(lab).endsWith(step.done.text().toString()),
                         qPrintable(taskText(lab)));
                QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                clickOn(lab, "Lesson", "&Next");
            }
            QVERIFY(lab.visible<QComboBox>(u"lesson"_s)
                        ->currentText()
                        .endsWith(u"(%1/%1)"_s.arg(lesson.stepCount())));
            clickOn(lab, "Lesson", "&Next");
        }
        QVERIFY(lab.visible<QComboBox>(u"coverage"_s));
    }

    void aGoalCountsWhereTheShapeIsPutDownAndNotWhereItPasses()
    {
        LabWindow lab;
        lab.click(u"Learn"_s);
        lab.click(u"Skip"_s);
        lab.click(u"Skip"_s);
        lab.press({15, 9});
        lab.moveTo({12, 6});
        QCOMPARE(lab.verdict(), u"COLLISION They just touch, and that counts.");
        lab.moveTo({9, 6});
        lab.release();
        QCOMPARE(taskText(lab),
                 u"Step 3 of 6|Now make the circles just touch: no gap and no overlap.");
    }

    void aWrongOrderShowsWhatItDoes()
    {
        using enum Instruction;
        LabWindow lab;
        lab.click(u"Learn"_s);
        lab.pick(u"lesson"_s, u"4. Collisions in a game (0/4)"_s);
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
        lab.click(u"Learn"_s);
        lab.pick(u"lesson"_s, u"4. Collisions in a game (0/4)"_s);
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
        skipToCatchingTheBall(lab);
        lab.type(u"vx of c1"_s, u"1"_s);
        runLoop(lab);
        QVERIFY2(taskText(lab).contains(u"Caught!"), qPrintable(taskText(lab)));
        lab.click(u"Next"_s);
        QVERIFY(taskText(lab).contains(u"What you have learned|• In every frame") &&
                taskText(lab).endsWith(u"Up next: “Walls and floors”."));
    }

    void theWallCanBeMadeThickerUntilTheBallHitsIt()
    {
        LabWindow lab;
        skipToCatchingTheBall(lab);
        lab.type(u"width of r2"_s, u"8"_s);
        runLoop(lab);
        QVERIFY2(taskText(lab).contains(u"Caught!"), qPrintable(taskText(lab)));
    }

    void aGuessIsAnsweredOnceTheRowsAreRevealed()
    {
        LabWindow lab;
        lab.click(u"Learn"_s);
        lab.click(u"Collision"_s);
        QVERIFY(taskText(lab).endsWith(u"You expect a collision. Now find out.") &&
                !lab.codeText().contains(u"false"));
        revealAll(lab);
        QVERIFY(taskText(lab).contains(u"That is not what you expected. A near miss!"));
    }

    void aClassCodeBringsItsRuleToTheLessons()
    {
        LabWindow teacher;
        teacher.click(u"Learn"_s);
        teacher.click(u"Teacher"_s);
        teacher.pick(u"classRule"_s, u"Touching never counts"_s);
        const QString code = teacher.visible<QLabel>(u"classCode"_s)->text();
        teacher.window().hide();

        LabWindow lab;
        lab.click(u"Learn"_s);
        const ModalScript script({code});
        lab.choose(u"Enter a class code"_s);
        lab.click(u"Lessons"_s);
        QVERIFY(lab.panelText().contains(u"distance < radius1") &&
                !lab.visible<QCheckBox>()->isEnabled());
        for (int step = 0; step < 4; ++step) {
            lab.click(u"Skip"_s);
        }
        QVERIFY(lab.visible<QCheckBox>()->isEnabled()); // This step is about the switch.
    }

    void theTwoFormsStandRowAgainstOppositeRow()
    {
        LabWindow lab;
        lab.click(u"Learn"_s);
        lab.pick(u"lesson"_s, u"3. Not apart (0/5)"_s);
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
            lab.click(u"Learn"_s);
            revealAll(lab);
        }
        LabWindow lab(Language::English, home.path());
        lab.click(u"Learn"_s);
        QVERIFY(taskText(lab).startsWith(u"Step 2 of 6|"));
        lab.click(u"Back"_s);
        QVERIFY(taskText(lab).startsWith(u"Step 1 of 6 · done|"));

        lab.click(u"Check code"_s);
        lab.click(u"Learn"_s);
        const ModalScript script({u"Clear"_s});
        lab.click(u"New learner…"_s);
        QVERIFY(taskText(lab).startsWith(u"Step 1 of 6|"));
        lab.click(u"Check code"_s);
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(), u"");
    }

    void aTeacherMakesALessonAndTriesIt()
    {
        LabWindow lab;
        lab.click(u"Learn"_s);
        lab.click(u"Teacher"_s);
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
        QCOMPARE(lab.visible<QComboBox>(u"lesson"_s)->currentText(), u"8. Mine & <b> (0/1)");
        dragTo({90, 90})(lab);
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
