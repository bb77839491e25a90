#include "core/files/scene_file.h"
#include "core/learning/lesson_file.h"
#include "core/learning/ordered_loop.h"
#include "core/text/language.h"
#include "tests/support/samples.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

OrderedLoop::Ending endingOf(const QList<Instruction>& order, const Scene& scene)
{
    OrderedLoop loop(scene, order);
    while (!loop.ending()) {
        loop.stepLine();
    }
    return loop.ending().value_or(OrderedLoop::Ending::NoHit);
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void wordsFromTheScreenAreUnderstoodAndTheWorldFitsTheShapes()
    {
        const auto lesson = parseLesson("les: A\nstap: B\nrechthoek: 2 2 6 6\nrechthoek: 10 2 8 4\n"
                                        "uitleg: Naast elkaar\nprecies raken telt mee: ja\n",
                                        QDir());
        QVERIFY(lesson);
        const LessonStep& step = lesson->steps.first();
        QCOMPARE(step.topic, u"both-forms");
        QCOMPARE(step.scene.rule, TouchRule::Counts);
        QVERIFY(step.scene.world == (World{30, 20}));
    }
    void init() { installLanguage(Language::English); }

    void theBuiltInLessonsAreInThreeLanguages()
    {
        QCOMPARE(builtInLessons().size(), 8);
        for (const Lesson& lesson : builtInLessons()) {
            QList<Wording> all{lesson.title};
            for (const LessonStep& step : lesson.steps) {
                QVERIFY(!step.hints.isEmpty());
                all << step.task << step.hints << step.done;
            }
            for (const Wording& wording : std::as_const(all)) {
                QVERIFY2(wording.translations.keys() == (QStringList{u"nl"_s, u"pt"_s}),
                         qPrintable(wording.original));
            }
        }
    }

    void aLessonSurvivesBeingWrittenInAnyLanguage()
    {
        for (const Language language : allLanguages) {
            installLanguage(language);
            for (const Lesson& lesson : builtInLessons()) {
                const auto again = parseLesson(lessonText(lesson), {});
                QVERIFY(again && *again == lesson);
            }
        }
    }

    void aTeachersFileReadsTheSameHoweverItIsTypedAndSaved()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"cena é.hitbox"_s),
                  sceneText(startingScene(PairKind::Rectangles)));
        const QString typed =
            u"# Minha lição\r\nLICAO : Colisão <b>\r\n\r\nPasso: Olhe: só a 3\r\n   deve falhar.\r\nencostar conta: Sim\r\n"
            u"Cena: \"cena é.hitbox\"\r\nobjetivo: FALHA 1, 3\r\npasso: Leia.\r\n"_s;
        QVERIFY(parseLesson(typed.toLatin1(), QDir(folder.path()))
                    .problem()
                    .toString()
                    .contains(u"save it as UTF-8"));
        for (const QByteArray& bytes :
             {typed.toUtf8(), QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                                        QStringEncoder::Flag::WriteBom)(typed))}) {
            const auto lesson = parseLesson(bytes, QDir(folder.path()));
            QVERIFY2(lesson, qPrintable(lesson ? QString() : lesson.problem().toString()));
            QCOMPARE(lesson->title.original, u"Colisão <b>");
            QCOMPARE(lesson->steps[0].task.original, u"Olhe: só a 3 deve falhar.");
            QCOMPARE(goalWords(lesson->steps[0].goal), u"fails 1 3");
            QCOMPARE(lesson->steps[1].scene.rule, TouchRule::Counts);
            QVERIFY(lesson->steps[1].scene.shapes == startingScene(PairKind::Rectangles).shapes);
        }
    }

    void aFaultNamesItsStep_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& lines, const QString& message) {
            QTest::newRow(qPrintable(lines)) << lines << message;
        };
        row(u"gaol: touching"_s, u"Step 2, line 6: There is no keyword “gaol”."_s);
        row(u"goal touching"_s, u"Step 2, line 6: Start the line with a keyword"_s);
        row(u"goal: near"_s, u"Step 2, line 6: There is no goal “near”."_s);
        row(u"goal: apart, touching"_s, u"Step 2, line 6: “touching” cannot go together"_s);
        row(u"goal: touching\ngoal: reveal"_s,
            u"Step 2, line 7: “goal” stands here for the second"_s);
        row(u"goal: fails 5"_s, u"Step 2, line 6: 5 is out of range."_s);
        row(u"goal: fails 1 2"_s, u"Step 2: Nobody can reach this goal."_s);
        row(u"goal: overlapping, no collision"_s, u"Step 2: Nobody can reach this goal."_s);
        row(u"goal: distance 5"_s, u"Step 2: This goal needs two circles."_s);
        row(u"goal: apart"_s, u"Step 2: Its goal is reached before"_s);
        row(u"goal: order"_s, u"Step 2: This goal needs a shape with a speed."_s);
        row(u"view: squared"_s, u"Step 2: The view “squared” does not fit"_s);
        row(u"circle: 1 2 3"_s, u"Step 2: It needs a scene with at least two shapes."_s);
        row(u"circle: 1,5 2"_s, u"Step 2, line 6: Give 3 numbers"_s);
        row(u"circle: 1,5 2 3"_s, u"Step 2, line 6: “1,5” is not a whole number."_s);
        row(u"speed: 1 2"_s, u"Step 2, line 6: This line belongs under a shape"_s);
        row(u"scene: nowhere.hitbox"_s, u"nowhere.hitbox: There is no such file."_s);
    }

    void aFaultNamesItsStep()
    {
        QFETCH(QString, lines);
        QFETCH(QString, message);
        const auto lesson =
            parseLesson("lesson: T\nstep: a\nrectangle: 0 0 5 5\nrectangle: 9 9 5 5\nstep: b\n" +
                            lines.toUtf8(),
                        {});
        QVERIFY(!lesson);
        const QString said = lesson.problem().toString();
        QVERIFY2(said.startsWith(u"Step 2") && said.contains(message), qPrintable(said));
    }

    void anOrderIsJudgedByWhatItShows()
    {
        using enum Instruction;
        using enum OrderedLoop::Ending;
        const Lesson lesson = builtInLessons().at(3);
        const Scene& scene = lesson.steps[1].scene;
        QCOMPARE(endingOf(OrderedLoop::usualOrder(), scene), OnTheHit);
        QCOMPARE(endingOf({Wipe, Move, Draw, Test, Stop}, scene), OnTheHit);
        QCOMPARE(endingOf(OrderedLoop::shuffledOrder(), scene), BlankScreen);
        QCOMPARE(endingOf({Wipe, Draw, Move, Test, Stop}, scene), PictureBehind);
        QCOMPARE(endingOf({Test, Move, Stop, Wipe, Draw}, scene), TooLate);
        QCOMPARE(endingOf({Move, Stop, Test, Wipe, Draw}, scene), TooLate);
        QCOMPARE(endingOf(OrderedLoop::usualOrder(), lesson.steps[2].scene), NoHit);
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "lesson_test.moc"
