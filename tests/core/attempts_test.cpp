#include "core/checking/answer_limits.h"
#include "core/checking/exercises.h"
#include "core/checking/report_output.h"
#include "core/programs/program.h"
#include "core/projects/tokens.h"
#include "core/text/language.h"
#include "tests/support/samples.h"

#include "core/checking/attempt.h"
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

const std::atomic_bool never = false;

Report check(const QString& source, const Wishes& wishes = {})
{
    return Attempt(source, guessDialect(source), never).check(wishes);
}

QString outcomeOf(const Report& report)
{
    return checkJson({{}, report}).value(u"outcome").toString();
}

} // namespace

class AttemptsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void theSamplesGetTheirKnownOutcomes_data()
    {
        QTest::addColumn<QStringList>("cells");
        const QString table =
            QString::fromUtf8(contentsOf(sourcePath(u"tests/attempts/expected.tsv"_s)));
        for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            QTest::newRow(qPrintable(line.section(u'\t', 0, 0))) << line.split(u'\t');
        }
    }

    void theSamplesGetTheirKnownOutcomes()
    {
        QFETCH(QStringList, cells);
        const Report report =
            check(readSourceFile(sourcePath(u"tests/attempts/"_s + cells[0] + u".txt"_s))->text);
        QCOMPARE(outcomeOf(report), cells[2]);
        QCOMPARE(checkJson({{}, report}).value(u"touching").toString(), cells[3]);
        if (report.finding == Finding::Wrong) {
            const Probe probe = report.counterexample.value_or(Probe());
            QVERIFY2(!report.mistake.isEmpty() && probe.truth() != Relation::Touching &&
                         awkwardness(probe) < 1000,
                     qPrintable(report.mistake));
        }
    }

    /// Each case in kinds.txt starts with "--- title: outcome [mistake, or words of the message]".
    void codeOfEveryKindIsTakenAsItIs_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("source");
        for (const QString& text :
             QString::fromUtf8(contentsOf(sourcePath(u"tests/attempts/kinds.txt"_s)))
                 .split(u"--- "_s, Qt::SkipEmptyParts)) {
            const QString heading = text.section(u'\n', 0, 0);
            QTest::newRow(qPrintable(heading.section(u": "_s, 0, 0)))
                << heading.section(u": "_s, 1) << text.section(u'\n', 1);
        }
    }

    void codeOfEveryKindIsTakenAsItIs()
    {
        QFETCH(QString, expected);
        QFETCH(QString, source);
        if (qEnvironmentVariableIsSet("WINEPREFIX") &&
            qstrcmp(QTest::currentDataTag(), "memory in Python") == 0) {
            QSKIP("Under Wine the job's memory limit has no effect, and the time limit ends this");
        }
        const Report report = check(source);
        const QString seen = u"%1 [%2] line %3 %4 %5 / %6"_s.arg(
            outcomeOf(report), report.mistake, QString::number(report.line),
            report.message.toString(), report.engineMessage(),
            report.reading ? describe(*report.reading).toString() : QString());
        QVERIFY2(outcomeOf(report) == expected.section(u' ', 0, 0) &&
                     seen.contains(expected.section(u' ', 1)),
                 qPrintable(seen));
    }

    void theLabsOwnCodeIsRightAndItsExercisesAreNot()
    {
        for (const Language language : allLanguages) {
            installLanguage(language);
            for (const Dialect dialect : {Dialect::JavaScript, Dialect::Python}) {
                for (const PairKind kind : {PairKind::Circles, PairKind::Rectangles}) {
                    const Report report =
                        check(completeSource(solutionFor(kind, TouchRule::Counts), dialect));
                    QVERIFY2(report.finding == Finding::Right &&
                                 report.touching == Touching::Counts,
                             qPrintable(report.message.toString()));
                }
                for (const Exercise& exercise : exercises()) {
                    QCOMPARE(check(exercise.source(dialect)).namedMistake(), exercise.mistake);
                }
            }
        }
    }

    void theLabsCodeForOtherPairsIsRight()
    {
        for (const Language language : allLanguages) {
            installLanguage(language);
            for (const PairKind kind : {PairKind::CircleAndRectangle, PairKind::CircleAndPoint,
                                        PairKind::RectangleAndPoint}) {
                const Code code = solutionFor(kind, TouchRule::Counts);
                for (const QString& source :
                     {completeSource(code, Dialect::JavaScript),
                      completeSource(code, Dialect::Python), p5Sketch(startingScene(kind)),
                      pyxelProgram(startingScene(kind))}) {
                    QVERIFY2(check(source).finding == Finding::Right, qPrintable(source));
                }
            }
        }
    }

    void theCounterexampleIsOneThatTheWordsAreAbout()
    {
        const Report report = check(
            u"def hit(a, b):\n    return b.left < a.right and a.left < b.right and b.top < a.bottom\n"_s);
        QVERIFY2(report.message.toString().contains(u"r2 is straight above r1, it says YES"),
                 qPrintable(report.message.toString()));
        const Probe probe = report.counterexample.value_or(Probe());
        const Rectangle a = bounds(probe.a);
        const Rectangle b = bounds(probe.b);
        QVERIFY(b.bottom() < a.y && b.x < a.right() && a.x < b.right());
    }

    void whatTheUserSaysComesBeforeAnyGuess()
    {
        const QString corners =
            u"def f(a, b):\n    return a[2] > b[0] and b[2] > a[0] and a[3] > b[1] and b[3] > a[1]\n"_s;
        QCOMPARE(check(corners).finding, Finding::Right);
        QCOMPARE(check(corners, {.form = ArgumentForm::SizeTuples}).finding, Finding::Wrong);
        QCOMPARE(check(corners, {.function = u"g"_s}).finding, Finding::Crashes);

        const Wishes tuples{.form = ArgumentForm::CornerTuples, .function = u"f"_s};
        QCOMPARE(check(u"def f(x, y):\n    return x > y\n"_s, tuples).finding, Finding::Wrong);
        QCOMPARE(check(u"def f(x1, y1, x2, y2):\n    return x1 > x2\n"_s, tuples).finding,
                 Finding::Crashes);
    }

    void theCopiesStandExactlyWhereTheAnswerChanges()
    {
        Attempt attempt(
            u"def hit(x1, y1, w1, h1, x2, y2, w2, h2):\n    return x1 + w1 > x2 and x1 < x2 and y1 < y2 + h2\n"_s,
            Dialect::Python, never);
        attempt.check(Wishes());
        const Rectangle a{10, 10, 10, 10};
        const auto places =
            placesWhereAnswerChanges({a, Rectangle{0, 0, 4, 4}}, [&](const QList<Probe>& probes) {
                QList<std::optional<bool>> answers;
                std::ranges::transform(attempt.ask(probes, workPerSecond).each,
                                       std::back_inserter(answers), &Replies::One::yes);
                return answers;
            });
        // It lacks a width on the left, and is open at the bottom.
        QVERIFY(places == (QList<Figure>{Rectangle{11, 13, 4, 4}, Rectangle{13, 7, 4, 4},
                                         Rectangle{19, 13, 4, 4}}));
    }
};

QTEST_GUILESS_MAIN(AttemptsTest)
#include "attempts_test.moc"
