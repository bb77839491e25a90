#include "core/checking/report_output.h"
#include "core/learning/class_code.h"
#include "core/marking/class_file.h"
#include "core/marking/intake.h"
#include "core/programs/lesson_programs.h"
#include "core/text/language.h"
#include "tests/support/hand_ins.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// The criteria that do not hold, each with a "?" if the lab cannot tell.
QString criteriaMissedBy(const QByteArray& source, const QString& name, const QString& assignment)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(name), source);
    const Outcome outcome = runLab({u"check"_s, u"--projects"_s, folder.filePath(name),
                                    u"--assignment"_s, assignment, u"--json"_s});
    const QJsonObject criteria =
        QJsonDocument::fromJson(outcome.out.toUtf8())[u"criteria"].toObject();
    QStringList missed;
    for (const QString& id : criteria.keys()) {
        if (!criteria[id].toBool()) {
            missed.append(criteria[id].isNull() ? id + u'?' : id);
        }
    }
    return criteria.isEmpty() ? u"no criteria: "_s + outcome.error : missed.join(u' ');
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void eachCriterionIsJudgedByItself_data()
    {
        QTest::addColumn<QByteArray>("sketch");
        QTest::addColumn<QString>("missed");
        QTest::newRow("sound") << dodgeSketch() << QString();
        QTest::newRow("one ball") << dodgeSketch("i < 4", "i < 1") << QString();
        QTest::newRow("a corner, and only a log") << dodgeSketch("x: 200, y: 150", "x: 20, y: 280")
                                                         .replace("noLoop()", "console.log('hit')")
                                                  << u"playerInMiddle stops"_s;
        QTest::newRow("first ball only")
            << dodgeSketch("of balls) {\n    if", "of [balls[0]]) {\n    if") << u"everyShape"_s;
        QTest::newRow("hits too soon") << dodgeSketch("<= ball.radius +", "<= 3 * ball.radius +")
                                       << u"everyShape? hitsWhenTouching"_s;
    }

    void eachCriterionIsJudgedByItself()
    {
        QFETCH(QByteArray, sketch);
        QFETCH(QString, missed);
        QCOMPARE(criteriaMissedBy(sketch, u"sketch.js"_s, u"dodge"_s), missed);
    }

    void theGameOfLessonFourMeetsTheAssignmentInEveryLibrary()
    {
        for (const Course::Library library : courseLibraries) {
            QCOMPARE(
                criteriaMissedBy(dodgeToBuild(library, 3).toUtf8(),
                                 library == Course::Library::P5 ? u"sketch.js"_s : u"game.py"_s,
                                 u"dodge"_s),
                QString());
        }
    }

    void whatTheLabCannotTellCostsNothing()
    {
        MarkBook book{.scale = {1, 10}, .learners = {{.name = u"Ana"_s, .work = u"a"_s}}};
        const QList<Assignment::Column> columns = book.assignment.columns();
        CheckedWorks works;
        works[u"a"_s].cells[columns.first().id].holds = true;
        const auto proposal = [&] {
            return MarkedLearner(book, book.learners[0], works)
                .proposedMark()
                .value_or(Decimal())
                .toDouble();
        };
        QCOMPARE(proposal(), 10.0);
        QVERIFY(MarkedLearner(book, book.learners[0], works).needsTheTeachersEye());
        works[u"a"_s].cells[columns.last().id].holds = false;
        QCOMPARE(proposal(), 8.2);
        book.learners[0].rulings[columns.last().id] = true;
        QCOMPARE(proposal(), 10.0);
    }

    void aLateHandInLosesNothingOfTheMarking()
    {
        const QTemporaryDir folder;
        writeFolder(folder.filePath(u"first"_s),
                    {{u"Ana/sketch.js"_s, dodgeSketch()}, {u"Bas/sketch.js"_s, dodgeSketch()}});
        MarkBook book = withArrivals({}, *readIntake(folder.filePath(u"first"_s)));
        for (Learner& learner : book.learners) {
            learner.mark = Decimal{75, 1};
            learner.comment = u"For "_s + learner.name;
        }
        writeFile(
            folder.filePath(u"late.zip"_s),
            zipOf({{u"Ana/sketch.js"_s, dodgeSketch()},
                   {u"Bas/sketch.js"_s, dodgeSketch("220", "0")},
                   {u"Cas/sketch.js"_s, dodgeSketch()},
                   {u"Cas/mine.hitbox-result"_s,
                    submissionText({.set = {1, 5}, .name = u"Cas de Wit"_s, .attempt = u"c"_s})}}));
        book = withArrivals(book, *readIntake(folder.filePath(u"late.zip"_s)));
        QStringList rows;
        for (const Learner& learner : std::as_const(book.learners)) {
            rows.append(u"%1,%2,%3,%4,%5"_s.arg(learner.name, learner.comment)
                            .arg(learner.mark.value_or(Decimal()).toDouble())
                            .arg(learner.hasNewVersion)
                            .arg(learner.results.size()));
        }
        QCOMPARE(rows.join(u'|'), u"Ana,For Ana,7.5,0,0|Bas,For Bas,7.5,1,0|Cas,,0,0,1");
        const auto stored = parseClass(classText({book}));
        QVERIFY(stored);
        QCOMPARE(classText(*stored), classText({book}));
    }

    void aCommentIsNoFormulaInTheCsv()
    {
        const MarkBook book{
            .learners = {{.name = u"Zoë"_s, .mark = Decimal{65, 1}, .comment = u"=1+1\n\"x\""_s}}};
        const QString csv = QString::fromUtf8(marksCsv(book, {}));
        QVERIFY2(csv.endsWith(u"\"6.5\",\"'=1+1 \"\"x\"\"\"\r\n"), qPrintable(csv));
    }

    void aFileThatIsNoClassOrAssignmentIsRefusedWithItsCause()
    {
        const auto refusal = [](const QByteArray& bytes) {
            return parseClass(bytes).problem().toString();
        };
        QCOMPARE(refusal("{}"), u"This is not the file of a class.");
        QVERIFY(refusal(classText({}).replace("\"version\": 1", "\"version\": 2"))
                    .contains(u"newer version"));
        QCOMPARE(runLab({u"check"_s, u"--class"_s, u"."_s, u"--assignment"_s, u"pong"_s}).status,
                 2);
    }
};

QTEST_GUILESS_MAIN(MarkingTest)
#include "marking_test.moc"
