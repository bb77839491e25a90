#include "core/learning/class_results.h"
#include "core/text/language.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

constexpr QuestionSet threeQuestions{.seed = 8, .count = 3, .firstEdition = true};

Submission allRight(const QString& name)
{
    Submission submission{threeQuestions, name, name.toLower()};
    std::ranges::transform(threeQuestions.questions(), std::back_inserter(submission.answers),
                           &Question::key);
    return submission;
}

Submission firstWrong(const QString& name)
{
    Submission submission = allRight(name);
    submission.answers[0] = submission.answers[0] == u"yes" ? u"no"_s : u"yes"_s;
    return submission;
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        installLanguage(Language::English);
        m_folder = std::make_unique<QTemporaryDir>();
    }

    void answersAreMarkedAfreshWhateverTheFileClaims()
    {
        handIn(u"z"_s, submissionText(firstWrong(u"Ána"_s)).replace("{", R"({"score": 3,)"));
        handIn(u"a"_s, submissionText(allRight(u"Bo"_s)));
        handIn(u"m"_s, submissionText(firstWrong(u"Cas"_s)));
        const ClassResults results = read().sets.first();
        QCOMPARE(results.learners[0].submission.name, u"Ána");
        QCOMPARE(results.learners[0].score(), 2);
        QCOMPARE(results.learners[1].score(), 3);
        QCOMPARE(results.rightAnswersTo(0), 1);
        QVERIFY(results.learners[0].markings[0].mistake);
        QCOMPARE(results.commonMistakes().size(), 0); // It was only one wrong yes or no.
    }

    void aMistakeIsReportedAfterTwoWrongVerdictsOrOneTellingAnswer()
    {
        const Question yesOrNo = questionAbout(startingScene(PairKind::Circles));
        const ClassResults results{.questions = {yesOrNo, yesOrNo, yesOrNo, Question{}}};
        const MarkedSubmission learner{.markings = {{false, Mistake::Diameter},
                                                    {false, Mistake::OneAxis},
                                                    {false, Mistake::Diameter},
                                                    {false, Mistake::DxPlusDy}}};
        QCOMPARE(results.mistakesOf(learner), (QList{Mistake::Diameter, Mistake::DxPlusDy}));
    }

    void damagedFilesAndCopiesAreReportedAndTheRestIsRead()
    {
        Submission early = allRight(u"Ana"_s);
        early.answers.removeLast();
        Submission borrowed = allRight(u"Ana"_s);
        borrowed.name = u"Bo"_s;
        Submission namesake = firstWrong(u"ana"_s);
        namesake.attempt = u"other"_s;
        Submission unfit = allRight(u"Eva"_s);
        unfit.answers[1] = u"maybe"_s;
        handIn(u"1"_s, submissionText(early));
        handIn(u"2"_s, submissionText(allRight(u"Ana"_s)));
        handIn(u"3"_s, submissionText(borrowed));
        handIn(u"4"_s, submissionText(namesake));
        handIn(u"5"_s, submissionText(allRight(u"Dirk"_s)).left(60));
        handIn(u"6"_s, submissionText(unfit));
        handIn(u"7"_s, submissionText({{9, 5}, u"Fem"_s}));

        const ResultFolder folder = read();
        QCOMPARE(folder.sets.size(), 2);
        QCOMPARE(folder.sets[0].learners.size(), 2);
        QCOMPARE(folder.sets[0].learners[0].score(), 3);
        const QStringList expected{u"1.hitbox-result: It is the same work as 2."_s,
                                   u"3.hitbox-result: It is the same work as 2."_s,
                                   u"4.hitbox-result: Another result has the name ana"_s,
                                   u"5.hitbox-result: "_s,
                                   u"6.hitbox-result: Answer 2 does not fit"_s};
        QCOMPARE(folder.problems.size(), expected.size());
        for (qsizetype index = 0; index < expected.size(); ++index) {
            QCOMPARE(folder.problems[index].toString().left(expected[index].size()),
                     expected[index]);
        }
    }

    void aNameIsNeitherAFormulaNorAPath()
    {
        installLanguage(Language::Dutch);
        const Submission submission = firstWrong(u"=../\"Zoë\";1"_s);
        QVERIFY(resultFileName(submission).startsWith(u"Zoë 1 "));
        handIn(u"a"_s, submissionText(submission));
        const QString row = QString::fromUtf8(read().sets[0].csv()).section(u"\r\n"_s, 1, 1);
        QVERIFY2(row.startsWith(u"\"'=../\"\"Zoë\"\";1\";") &&
                     row.contains(u";\"2\";\"0\";\"1\";\"1\";"),
                 qPrintable(row));
    }

private:
    void handIn(const QString& name, const QByteArray& bytes) const
    {
        writeFile(m_folder->filePath(name + u".hitbox-result"_s), bytes);
    }
    ResultFolder read() const { return readResultFolder(m_folder->path()); }

    std::unique_ptr<QTemporaryDir> m_folder;
};

QTEST_GUILESS_MAIN(ResultsTest)
#include "results_test.moc"
