#include "core/activities/games.h"
#include "core/activities/motion.h"
#include "core/activities/problems.h"
#include "core/programs/program.h"
#include "core/text/language.h"
#include "core/topics/code/listing.h"
#include "tests/outside/programs.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

/// Names and a title that would break a careless generator.
Scene awkwardScene(const AnyFigure& player, TouchRule rule)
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

/// The place of every shape in each frame, until the game is over.
QString placesInTheLab(const Scene& start, int frames)
{
    Scene scene = start;
    QString places;
    bool over = false;
    for (int frame = 0; frame < frames; ++frame) {
        if (!over) {
            const bool hit = !stepWorld(scene).isEmpty();
            over = (hit && endsAtAHit(scene.onHit)) || scene.lives == 0;
        }
        for (const Shape& shape : scene.shapes.mid(1) + scene.shapes.first(1)) {
            places += u"%1,%2;"_s.arg(position(shape.figure).x).arg(position(shape.figure).y);
        }
    }
    return places;
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void theProgramGivesTheLabsVerdictAtEveryPosition_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<int>("kind");
        QTest::addColumn<bool>("counts");
        QTest::newRow("en circle, counts") << Language::English << 0 << true;
        QTest::newRow("nl rectangle, counts") << Language::Dutch << 1 << true;
        QTest::newRow("pt circle, does not") << Language::Portuguese << 0 << false;
        QTest::newRow("nl point, counts") << Language::Dutch << 2 << true;
        QTest::newRow("pt point, does not") << Language::Portuguese << 2 << false;
        QTest::newRow("pt rectangle, does not") << Language::Portuguese << 1 << false;
        QTest::newRow("pt segment, counts") << Language::Portuguese << 3 << true;
        QTest::newRow("nl polygon, does not") << Language::Dutch << 4 << false;
        QTest::newRow("en polygon, counts") << Language::English << 4 << true;
    }

    void theProgramGivesTheLabsVerdictAtEveryPosition()
    {
        QFETCH(Language, language);
        QFETCH(int, kind);
        QFETCH(bool, counts);
        installLanguage(language);
        const AnyFigure player =
            QList<AnyFigure>{Circle{{}, 4}, Rectangle{0, 0, 5, 3}, Point{}, Segment{{}, {6, 0}},
                             Polygon{{{0, 0}, {6, 0}, {3, 5}}}}
                .at(kind);
        const Scene scene =
            awkwardScene(player, counts ? TouchRule::Counts : TouchRule::DoesNotCount);
        QList<Point> positions;
        QString expected;
        int touches = 0;
        for (Coord cell = 0; cell < 1600; ++cell) {
            positions.append({cell % 40, cell / 40});
            const AnyFigure at = movedTo(player, positions.last());
            const Relation how = std::max(relation(at, scene.shapes[0].figure),
                                          relation(at, scene.shapes[2].figure));
            expected += collides(how, scene.rule) ? u'1' : u'0';
            touches += how == Relation::Touching ? 1 : 0;
        }
        QVERIFY(touches > 30);
        QCOMPARE(runPyxel(pyxelProgram(scene), positions), expected);
        QCOMPARE(runPygame(pygameProgram(scene), positions), expected);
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
        QCOMPARE(runPygame(pygameProgram(scene), frames), expected);
        QCOMPARE(runSketch(p5Sketch(scene), frames), expected);
    }

    void aSceneOfOneShapeStillRuns()
    {
        const Scene scene = sceneOf({Circle{{5, 5}, 3}}, TouchRule::Counts);
        QCOMPARE(runPyxel(pyxelProgram(scene), {{5, 5}}), u"0");
        QCOMPARE(runPygame(pygameProgram(scene), {{5, 5}}), u"0");
        QCOMPARE(runSketch(p5Sketch(scene), {{5, 5}}), u"0");
    }

    void twoCirclesMakeAShortProgram()
    {
        installLanguage(Language::Dutch);
        const QString sketch = p5Sketch(startingScene(PairKind::Circles));
        QVERIFY(sketch.count(u'\n') < 75 &&
                sketch.contains(u"let speler = new Cirkel(140, 130, 30,") &&
                !sketch.contains(u"Rechthoek"));
    }

    void eachGameIsAtTheLabsPlacesInEveryFrame_data()
    {
        QTest::addColumn<int>("way");
        for (int way = static_cast<int>(OnHit::SmallSteps); way <= static_cast<int>(OnHit::Mark);
             ++way) {
            QTest::addRow("way %d", way) << way;
        }
    }

    void eachGameIsAtTheLabsPlacesInEveryFrame()
    {
        QFETCH(int, way);
        installLanguage(allLanguages.at(way % 3));
        Scene scene = problemOf(static_cast<OnHit>(way)).scene();
        scene.onHit = static_cast<OnHit>(way);
        if (scene.gravity != 0) {
            scene.shapes[0].speed = {4, -13}; // Into a coin and a wall.
        }
        QVERIFY(checkProgram(scene));
        constexpr int frames = 400;
        const QString expected = placesInTheLab(scene, frames);

        // Every shape is shown once in a frame, so showing is made to note its place.
        const QString show = listingWords().value(u"show"_s);
        const QString colour = listingWords().value(u"colour"_s);
        const QString python = pyxelProgram(scene).replace(
            u"def %1(self, %2):"_s.arg(show, colour),
            u"def %1(self, %2):\n        print(f'{self.x},{self.y}', end=';')"_s.arg(show, colour));
        QCOMPARE(runPyxel(python, QList<Point>(frames))
                     .remove(QRegularExpression(u"(?<=;)0(?=\\d|-|$)"_s)),
                 expected);
        const QString sketch = p5Sketch(scene).replace(
            u"  %1(%2) {"_s.arg(show, colour),
            u"  %1(%2) { window.places += `${this.x},${this.y};`;"_s.arg(show, colour));
        QCOMPARE(runInBrowser(sketch, u"frames_driver.js"_s, QList<Point>(frames)), expected);
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
