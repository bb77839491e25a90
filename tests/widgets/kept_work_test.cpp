#include "core/learning/class_code.h"
#include "core/learning/class_results.h"
#include "core/learning/lesson_file.h"
#include "tests/support/lab_window.h"
#include "tests/support/modal_script.h"
#include "tests/support/samples.h"
#include "widgets/teach/step_form.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// What a kill at this moment would leave behind: the copies, and no process that holds their
/// locks.
void copyWork(LabWindow& from, const QTemporaryDir& home)
{
    const QDir folder(from.preferences().work().folder());
    const QDir there(home.filePath(u"hitbox-lab/recovery"_s));
    there.mkpath(u"."_s);
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (!name.endsWith(u".lock")) {
            QFile::copy(folder.filePath(name), there.filePath(name));
        }
    }
    writeFile(home.filePath(u"hitbox-lab/hitbox-lab.ini"_s), "[General]\nlanguage=en\n");
}

QString typedCode(LabWindow& lab)
{
    lab.click(u"Check code"_s);
    return lab.visible<QPlainTextEdit>()->toPlainText();
}

void answerOne(LabWindow& lab, Coord seed)
{
    lab.click(u"Learn"_s);
    lab.click(u"Practice"_s);
    const ModalScript script({classCode({.seed = seed, .count = 5})});
    lab.click(u"Enter a class code…"_s);
    lab.click(u"YES"_s);
}

} // namespace

class KeptWorkTest : public GuiTest {
    Q_OBJECT

private slots:
    void steadyTypingIsOnDiskWhileItGoesOn()
    {
        const QTemporaryDir home;
        {
            LabWindow lab;
            lab.click(u"Check code"_s);
            const QDeadlineTimer deadline(patience());
            while (lab.preferences().work().code().everyCopy().isEmpty() &&
                   !deadline.hasExpired()) {
                QTest::keyClicks(lab.visible<QPlainTextEdit>(), u"abc "_s, {}, 20);
            }
            copyWork(lab, home);
        }
        LabWindow after(Language::English, home.path());
        QVERIFY(typedCode(after).startsWith(u"abc abc"));
    }

    void aProjectComesBackAsItsFiles()
    {
        const QTemporaryDir home;
        const QTemporaryDir game;
        writeFile(game.filePath(u"main.py"_s), "import ball\n");
        writeFile(game.filePath(u"ball.py"_s), "x = 1\n");
        {
            LabWindow lab(Language::English, home.path());
            lab.preferences().setLanguage(Language::English);
            QVERIFY(lab.window().open(game.path()));
            AWAIT(lab.visible<QTabBar>(u"files"_s));
            QTest::keyClicks(lab.visible<QPlainTextEdit>(), u"y = 2;"_s);
        }
        LabWindow lab(Language::English, home.path());
        QVERIFY(typedCode(lab).startsWith(u"y = 2;import ball"));
        QCOMPARE(lab.visible<QTabBar>(u"files"_s)->count(), 2);
        lab.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentsOf(game.filePath(u"main.py"_s)).startsWith("y = 2;"));
    }

    void theAnswersOfTwoWindowsBothStay()
    {
        const QTemporaryDir home;
        for (const Coord seed : {11, 12}) {
            LabWindow lab;
            answerOne(lab, seed);
            copyWork(lab, home);
        }
        LabWindow lab(Language::English, home.path());
        const ModalScript script({u"Restore"_s});
        lab.click(u"Learn"_s);
        QVERIFY2(script.said().contains(u"answers so far: 1"), qPrintable(script.said()));
        const QByteArray all = lab.preferences().work().answers().everyCopy().join();
        QCOMPARE(all.count("\"answers\""), 2);
        QVERIFY(all.contains(classCode({.seed = 11, .count = 5}).toUtf8()) &&
                all.contains(classCode({.seed = 12, .count = 5}).toUtf8()));
    }

    void progressFromTwoWindowsIsPutTogether()
    {
        const QTemporaryDir folder;
        {
            KeptWork one(folder.path());
            KeptWork other(folder.path());
            one.setProgress(u"circles"_s, u"110"_s);
            other.setProgress(u"walls"_s, u"100"_s);
        }
        KeptWork later(folder.path());
        QCOMPARE(later.progress(u"circles"_s) + later.progress(u"walls"_s), u"110100");
        QCOMPARE(QDir(folder.path()).entryList({u"*.progress"_s}).size(), 1);
    }

    void aHalfWrittenLessonIsOfferedBackAndADragInItCanBeUndone()
    {
        const QTemporaryDir home;
        {
            LabWindow lab;
            lab.click(u"Class"_s);
            lab.click(u"Lessons"_s);
            whenModal(this, [&](QWidget* editor) {
                const auto close = qScopeGuard(
                    [editor] { static_cast<QDialog*>(editor)->done(QDialog::Rejected); });
                const StepForm* form = editor->findChild<StepForm*>();
                LabWindow::settle();
                editor->activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(editor, patience()));
                QTest::keyClicks(editor->findChild<QPlainTextEdit*>(), u"Drag it"_s);
                const Scene before = form->lab().scene();
                QTest::mouseClick(&form->canvas(), Qt::LeftButton);
                form->canvas().setFocus();
                AWAIT(form->canvas().hasFocus());
                QTest::keyClick(editor->windowHandle(), Qt::Key_Right);
                QVERIFY(form->lab().scene() != before);
                QTest::keyClick(editor->windowHandle(), Qt::Key_Z, Qt::ControlModifier);
                QVERIFY(form->lab().scene() == before);
                AWAIT(!lab.preferences().work().lesson().everyCopy().isEmpty());
                copyWork(lab, home);
            });
            lab.click(u"Make a lesson…"_s);
        }
        const ModalScript script({u"Restore"_s, u"Cancel"_s, u"Do not save"_s});
        LabWindow lab(Language::English, home.path());
        AWAIT(script.isDone());
        QVERIFY2(script.said().contains(u"before a lesson was saved") &&
                     script.said().contains(u"Drag it"),
                 qPrintable(script.said()));
    }

    void workThatCannotBeKeptIsSaidAtOnceAndAgainBeforeQuitting()
    {
        LabWindow lab;
        QDir().mkpath(lab.path(u"hitbox-lab"_s));
        writeFile(lab.preferences().work().folder(), "A file, where the folder should be.");
        answerOne(lab, 11);
        QVERIFY2(lab.notice().contains(u"cannot keep a spare copy"), qPrintable(lab.notice()));
        const ModalScript script({u"Go back"_s, u"Quit and lose them"_s});
        QVERIFY(!lab.window().close());
        QVERIFY(lab.window().close());
    }

    void fileOpenTakesALesson()
    {
        LabWindow lab;
        writeFile(lab.path(u"mine.lesson.txt"_s),
                  "lesson: Mine\nstep: Look.\ncircle: 1 1 1\ncircle: 5 5 1\n");
        const ModalScript script({lab.path(u"mine.lesson.txt"_s)});
        lab.key(Qt::Key_O, Qt::ControlModifier);
        AWAIT(lab.visible<QLabel>(u"title"_s));
        QCOMPARE(lab.visible<QLabel>(u"title"_s)->text(), u"Mine");
    }

    void renamedResultsAreReadWithTheirLessonsAndFunction()
    {
        const QTemporaryDir folder;
        for (const QString& name :
             {u"a.hitbox-result.json"_s, u"b.txt"_s, u"c.hitbox-result (1)"_s}) {
            Submission handed{{.seed = 3, .count = 5}, name.first(1), name};
            handed.lessons = {u"Circles"_s};
            handed.function = u"def hit(a, b): ..."_s;
            writeFile(folder.filePath(name), submissionText(handed));
        }
        writeFile(folder.filePath(u"comments.txt"_s), "Here is my work.");
        writeFile(folder.filePath(u"d.hitbox-result.txt"_s), "{");
        const ResultFolder read = readResultFolder(folder.path());
        QCOMPARE(read.sets.value(0).learners.size(), 3);
        QCOMPARE(read.problems.size(), 1);
        QVERIFY(read.sets[0].csv().contains("\"Circles\",\"def hit(a, b): ...\""));
    }
};

QTEST_MAIN(KeptWorkTest)
#include "kept_work_test.moc"
