#include "core/learning/lesson_file.h"
#include "tests/support/check_page.h"
#include "tests/support/legibility.h"
#include "tests/support/lesson_moves.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QCheckBox>
#include <QJsonDocument>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

using Move = std::function<void(LabWindow&)>;

Move dragTo(Point to, int shape = 1)
{
    return [=](LabWindow& lab) { place(lab, lab.canvas().lab().scene().shapes[shape].figure, to); };
}

void flipRule(LabWindow& lab)
{
    lab.click(lab.visible<QCheckBox>());
}

void thickenAndRun(LabWindow& lab)
{
    lab.drag({26, 10}, {26, 10});
    lab.key(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
    runLoop(lab);
}

void fitTheGhost(LabWindow& lab)
{
    lab.drag({90, 100}, {97, 109});
    lab.drag({122, 132}, {115, 125});
}

/// For the steps whose goal does not tell what to do, in order.
QList<Move> movesByHand()
{
    return {dragTo({10, 7}),     dragTo({12, 6}),  dragTo({11, 9}),   flipRule,
            dragTo({14, 9}),     dragTo({13, 15}), dragTo({13, 2}),   dragTo({21, 8}),
            dragTo({3, 8}),      dragTo({21, 10}), dragTo({15, 9}),   dragTo({3, 1}),
            thickenAndRun,       dragTo({12, 8}),  dragTo({8, 9}),    dragTo({68, 12}),
            dragTo({66, 54}),    fitTheGhost,      dragTo({138, 85}), dragTo({260, 85}, 2),
            dragTo({80, 60}, 2), dragTo({80, 80}), dragTo({200, 130})};
}

QImage pictureOf(const LabWindow& lab)
{
    LabWindow::settle();
    return lab.canvas().grab().toImage();
}

/// A wrong line first, and then the right one. Each has a picture of its own.
void writeLine(LabWindow& lab, const LessonStep& step, Dialect dialect)
{
    awaitBackground();
    const QString field = step.task.text().toString();
    const QImage before = pictureOf(lab);
    const QString right = inLearnersWords(step.line, dialect, false).expression;
    const bool isNumber =
        !step.line.name.isEmpty() && !right.contains(u'<') && !right.contains(u'>');
    lab.type(field, isNumber ? right + u" + 7"_s : u"1 < 2"_s);
    AWAIT(taskText(lab).count(u'|') == 2);
    QVERIFY(!taskText(lab).endsWith(step.done.text().toString()));
    const QImage wrong = pictureOf(lab);
    lab.type(field, right);
    AWAIT(taskText(lab).endsWith(step.done.text().toString()));
    QVERIFY(pictureOf(lab) != before && pictureOf(lab) != wrong && wrong != before);
}

void playTheScene(LabWindow& lab, bool steers)
{
    playOn(lab, 0);
    lab.key(Qt::Key_F5);
    if (steers) {
        QTest::keyPress(lab.window().windowHandle(), Qt::Key_Right);
    }
    playOn(lab, steers ? 20 : 900);
    QTest::keyRelease(lab.window().windowHandle(), Qt::Key_Right);
}

void doStep(LabWindow& lab, const LessonStep& step, Dialect dialect, QList<Move>& byHand)
{
    using enum Goal::Task;
    const Goal& goal = step.goal;
    if (goal.asks()) {
        lab.click(yesOrNo(goal.task == AnswerYes).toString());
    } else if (goal.task == Reveal) {
        revealAll(lab);
    } else if (goal.task == Number) {
        lab.type(phrase("Lesson", "Your answer").toString(), verbatim(goal.number).toString());
    } else if (goal.task == Choose) {
        lab.click(step.choices.at(goal.number.digits - 1).text().toString());
    } else if (goal.task == WriteLine) {
        writeLine(lab, step, dialect);
    } else if (goal.task == OrderLoop) {
        arrange(lab, OrderedLoop::usualOrder());
        runLoop(lab);
    } else if (goal.task == RunLoop) {
        runLoop(lab);
    } else if (goal.runsScene()) {
        playTheScene(lab, goal.task == Steer);
    } else if (goal.runsProgram()) {
        clickOn(lab, "Write", "Show the answer");
        lab.key(Qt::Key_F5);
        AWAIT(taskText(lab).endsWith(step.done.text().toString()));
    } else {
        byHand.takeFirst()(lab);
    }
}

/// What Check code says of the code that the end of a lesson gives.
QString outcomeOfTheCodeOnShow(const LabWindow& lab, Dialect dialect)
{
    const QString path = lab.path(dialect == Dialect::Python ? u"mine.py"_s : u"mine.js"_s);
    writeFile(path, lab.visible<QPlainTextEdit>()->toPlainText().toUtf8());
    return QJsonDocument::fromJson(runLab({u"check"_s, path, u"--json"_s}).out.toUtf8())[u"outcome"]
        .toString();
}

} // namespace

/// Every lesson, from its first step to its end.
class CourseTest : public GuiTest {
    Q_OBJECT

private slots:
    void everyLessonCanBeFinished_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<Course::Library>("library");
        QTest::newRow("p5") << Language::Dutch << Course::Library::P5;
        QTest::newRow("Pyxel") << Language::Portuguese << Course::Library::Pyxel;
        QTest::newRow("pygame") << Language::English << Course::Library::Pygame;
    }

    void everyLessonCanBeFinished()
    {
        QFETCH(Language, language);
        QFETCH(Course::Library, library);
        LabWindow lab(language);
        openMap(lab);
        lab.click(nameOf(library).toString());
        lab.key(Qt::Key_Space);
        QList<Move> byHand = movesByHand();
        for (const Lesson& lesson : builtInLessons()) {
            for (const LessonStep& step : lesson.steps) {
                QVERIFY2(taskText(lab).endsWith(step.task.text().toString()),
                         qPrintable(taskText(lab)));
                doStep(lab, step, dialectOf(library), byHand);
                QVERIFY2(taskText(lab).endsWith(step.done.text().toString()),
                         qPrintable(taskText(lab)));
                QCOMPARE(illegibleTexts(lab.window()).join(u'\n'), u"");
                lab.key(Qt::Key_F8);
            }
            QVERIFY(resultOf(lab, u"summary"_s)
                        .startsWith(phrase("Lesson", "Lesson done!").toString()));
            if (lab.visible<QPlainTextEdit>()) {
                // The checker cannot tell a wall from the floor that it stands on. The lesson has a
                // trial of its own.
                const bool isWalls = lesson.steps.last().goal.task == Goal::Task::MendWalls;
                QCOMPARE(outcomeOfTheCodeOnShow(lab, dialectOf(library)),
                         isWalls ? u"undecided"_s : u"right"_s);
            }
            lab.key(Qt::Key_F8);
        }
        QVERIFY(byHand.isEmpty() && lab.visible<QWidget>(u"coverage"_s));
    }
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
