#include "core/files/scene_file.h"
#include "core/learning/class_code.h"
#include "core/learning/class_results.h"
#include "core/learning/lesson_file.h"
#include "core/learning/result_file.h"
#include "tests/support/check_page.h"
#include "tests/support/hand_ins.h"
#include "tests/support/learn_window.h"
#include "tests/support/process.h"
#include "tests/support/released.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

// What release 0.2.0 stored and promised. Neither these files nor the expectations may change.

namespace {

QString storedBySecond(const QString& name)
{
    return sourcePath(u"tests/released/0.2.0/"_s + name);
}

void verifyKeys(const QJsonValue& object, const QString& keys)
{
    for (const QString& key : keys.split(u' ')) {
        QVERIFY2(object.toObject().contains(key), qPrintable(key));
    }
}

} // namespace

class SecondReleaseTest : public GuiTest {
    Q_OBJECT

private slots:
    void theSceneOpensWholeAndIsWrittenBackAsItWas()
    {
        const auto reading = readSceneFile(storedBySecond(u"saved.hitbox"_s));
        QVERIFY(reading && reading->warnings.isEmpty());
        QCOMPARE(sceneText(reading->scene), contentsOf(storedBySecond(u"saved.hitbox"_s)));
    }

    void theLessonOpensWholeAndIsWrittenBackAsItWas()
    {
        installLanguage(Language::Dutch);
        const auto lesson = readLessonFile(storedBySecond(u"made.lesson"_s));
        QVERIFY(lesson);
        QCOMPARE(lessonText(*lesson), contentsOf(storedBySecond(u"made.lesson"_s)));
    }

    void theClassCodeGivesTheSameQuestions()
    {
        QStringList summaries;
        std::ranges::transform(readClassCode(u"6MT-GSW"_s)->questions(),
                               std::back_inserter(summaries), summaryOf);
        QCOMPARE(
            summaries.join(u"; "_s),
            u"39 24 9, 51 36 8, ≤ yes; 180 120 160 80, 220 199 210 90, ≤ yes; 16 16 4, 22 8 2, ≤ 10; 150 180 145 155, 294 64 155 115, ≤ 4; 6 14 3, 15 7 6, ≤ no");
    }

    void theResultIsMarkedAsItWas()
    {
        const ResultFolder folder = readResultFolder(storedBySecond({}));
        QVERIFY(folder.problems.isEmpty());
        const MarkedSubmission learner = folder.sets.value(0).learners.value(0);
        QCOMPARE(submissionText(learner.submission),
                 contentsOf(storedBySecond(u"handed-in.hitbox-result"_s)));
        QCOMPARE(marksOf(learner), u"-----");
    }

    void theSettingsAndTheKeptWorkComeBack()
    {
        const QTemporaryDir home;
        restoreHome(storedBySecond(u"home"_s), home.path());
        LabWindow lab(Language::English, home.path());
        lab.click(u"Check code"_s);
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(), u"let keptFromSecondRelease = 2;");
        KeptWork& work = lab.preferences().work();
        QVERIFY(work.progress(writtenFunctionKey).startsWith(u"function botsCheck(xpos1"));
        // Of the two windows' progress in lesson 1, the later counts.
        QCOMPARE(progressOnTheMap(lab, 7),
                 u"1 of 12, 7 of 12, not begun, not begun, 4 of 7, 3 of 6, 3 of 6");
        lab.click(u"Class"_s);
        QCOMPARE(lab.visible<QLabel>(u"classCode"_s)->text(), u"6MT-GSW");
        QVERIFY(lab.preferences().course().rule == TouchRule::Counts);
        const auto kept = parseKeptAnswers(work.answers().contents()).value_or(KeptAnswers());
        QCOMPARE(submissionText(kept.submission),
                 contentsOf(storedBySecond(u"handed-in.hitbox-result"_s)));

        // The lines that were written for two circles are those of its last steps.
        openMap(lab);
        lab.click(u"p5.js"_s);
        lab.preferences().setLanguage(Language::Dutch);
        openLesson(lab, 1, 7);
        QCOMPARE(lab.visible<QLineEdit>(u"line"_s)->text(), u"xpos2 - xpos1");
    }

    void whatItMovedOutOfTheFirstReleasesSettingsComesBack()
    {
        const QTemporaryDir home;
        writeFolder(home.filePath(u"hitbox-lab/recovery"_s),
                    {{u"a.code"_s, R"({"typed": "def hit(): pass"})"},
                     {u"b.progress"_s, R"({"currentLesson": [1, "2"]})"}});
        LabWindow lab(Language::English, home.path());
        lab.click(u"Check code"_s);
        QCOMPARE(lab.visible<QPlainTextEdit>()->toPlainText(), u"def hit(): pass");
        lab.click(u"Learn"_s);
        lab.click(u"Start lesson 3"_s);
        QCOMPARE(lab.visible<QLabel>(u"title"_s)->text(), u"3 Not apart");
    }

    void everyDocumentedFlagAndKeyIsThere()
    {
        const QTemporaryDir folder;
        writeFolder(folder.filePath(u"class"_s), sampleProject(u"first-ball-only"_s, u"Ana/"_s));
        for (const auto& [flag, path] :
             {std::pair(u"--class"_s, u"class"_s), {u"--projects"_s, u"class/Ana"_s}}) {
            const Outcome outcome =
                runLab({u"check"_s, flag, folder.filePath(path), u"--json"_s, u"--repair"_s});
            const QJsonValue json = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
            verifyKeys(json, u"file outcome message reading line lineFile engineMessage mistake "
                             u"touching counterexample tests game repair freshStart hints"_s);
            verifyKeys(json[u"tests"][0],
                       u"file line lastLine pair verdict assumes message mistake counterexample"_s);
            verifyKeys(json[u"game"], u"frames message findings"_s);
            verifyKeys(json[u"game"][u"findings"][0], u"kind file line message"_s);
        }
        const Outcome run = runLab(
            {u"run"_s, storedBySecond(u"saved.hitbox"_s), u"--frames"_s, u"9"_s, u"--json"_s});
        verifyKeys(QJsonDocument::fromJson(run.out.toUtf8()).object(),
                   u"file firstHit passedThrough shapes"_s);
        for (const QString& rule : {u"counts"_s, u"does-not-count"_s, u"either"_s}) {
            QCOMPARE(runLab({u"worksheet"_s, u"--touching"_s, rule, u"--to"_s,
                             folder.filePath(u"a.pdf"_s)})
                         .status,
                     0);
        }
    }
};

QTEST_MAIN(SecondReleaseTest)
#include "second_release_test.moc"
