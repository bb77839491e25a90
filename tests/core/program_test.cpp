#include "core/activities/games.h"
#include "core/activities/motion.h"
#include "core/files/program.h"
#include "core/text/language.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// Names and a title that would break a careless generator.
Scene awkwardScene(const Figure& player, TouchRule rule)
{
    Scene scene = sceneOf({Circle{{12, 12}, 6}, player, Rectangle{20, 22, 9, 5}}, rule);
    scene.world = {40, 40};
    scene.title = u"coding: nope \"\"\" \\\n*/ </script> $player %1 😀\\"_s;
    scene.shapes[0].name = u"class\rexit()"_s;
    scene.shapes[1].name = u"a\u2028throw 1"_s;
    scene.shapes[2].name = u"?circle \\"_s;
    scene.shapes[2].colour = 0xd4186c; // Pyxel's red, which is for collisions.
    return scene;
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void theProgramGivesTheLabsVerdictAtEveryPosition_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<bool>("circle");
        QTest::addColumn<bool>("counts");
        QTest::newRow("en circle, counts") << Language::English << true << true;
        QTest::newRow("nl rectangle, counts") << Language::Dutch << false << true;
        QTest::newRow("pt circle, does not") << Language::Portuguese << true << false;
        QTest::newRow("pt rectangle, does not") << Language::Portuguese << false << false;
    }

    void theProgramGivesTheLabsVerdictAtEveryPosition()
    {
        QFETCH(Language, language);
        QFETCH(bool, circle);
        QFETCH(bool, counts);
        installLanguage(language);
        const Figure player = circle ? Figure(Circle{{}, 4}) : Figure(Rectangle{0, 0, 5, 3});
        const Scene scene =
            awkwardScene(player, counts ? TouchRule::Counts : TouchRule::DoesNotCount);
        QList<Point> positions;
        QString expected;
        int touches = 0;
        for (Coord cell = 0; cell < 1600; ++cell) {
            positions.append({cell % 40, cell / 40});
            const Figure at = movedTo(player, positions.last());
            const Relation how = std::max(relation(at, scene.shapes[0].figure),
                                          relation(at, scene.shapes[2].figure));
            expected += collides(how, scene.rule) ? u'1' : u'0';
            touches += how == Relation::Touching ? 1 : 0;
        }
        QVERIFY(touches > 30);
        QCOMPARE(runPyxel(pyxelProgram(scene), positions), expected);
        QCOMPARE(runSketch(p5Sketch(scene), positions), expected);
    }

    void theGameStopsAtTheSameFrameAsTheLab_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<bool>("dodge");
        QTest::newRow("nl dodge") << Language::Dutch << true;
        QTest::newRow("pt rectangles") << Language::Portuguese << false;
        QTest::newRow("en both kinds") << Language::English << false;
    }

    void theGameStopsAtTheSameFrameAsTheLab()
    {
        QFETCH(Language, language);
        QFETCH(bool, dodge);
        installLanguage(language);
        Scene scene = dodge ? dodgeScene({4, 9, 12, 3}) : twoMovingRectangles();
        if (language == Language::English) {
            scene.shapes.prepend({u"ball"_s, Circle{{400, 280}, 5}, {7, 3}});
        }
        const Coord hit = runScene(scene, 2000).firstHit.value_or(0);
        QVERIFY(hit > 30);
        // The first answer is about frame 1. Once stopped, the game stays red.
        const QString expected = QString(hit - 1, u'0') + QString(60, u'1');
        const QList<Point> frames(expected.size());
        QCOMPARE(runPyxel(pyxelProgram(scene), frames), expected);
        QCOMPARE(runSketch(p5Sketch(scene), frames), expected);
    }

    void aSceneOfOneShapeStillRuns()
    {
        const Scene scene = sceneOf({Circle{{5, 5}, 3}}, TouchRule::Counts);
        QCOMPARE(runPyxel(pyxelProgram(scene), {{5, 5}}), u"0");
        QCOMPARE(runSketch(p5Sketch(scene), {{5, 5}}), u"0");
    }

    void twoCirclesMakeAShortProgram()
    {
        installLanguage(Language::Dutch);
        const QString sketch = p5Sketch(startingScene(PairKind::Circles));
        QVERIFY(sketch.count(u'\n') < 70 &&
                sketch.contains(u"let speler = new Cirkel(140, 130, 30,") &&
                !sketch.contains(u"Rechthoek"));
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
