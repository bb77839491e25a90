#include "core/files/scene_file.h"
#include "core/scene/corners.h"
#include "core/scene/reshape.h"
#include "core/topics/parts/laser.h"
#include "core/topics/topic.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

Result<SceneReading> withPoints(const QByteArray& points)
{
    return parseScene(QByteArray("{'shapes': [{'type': 'polygon', 'points': " + points + "}]}")
                          .replace('\'', '"'));
}

} // namespace

class CornersTest : public QObject {
    Q_OBJECT

private slots:
    void theRowsAloneGiveTheVerdict()
    {
        RandomFigures random(3);
        for (int round = 0; round < 6000; ++round) {
            const PairKind kind = std::array{PairKind::Cornered, PairKind::Segments,
                                             PairKind::PointAndSegment, PairKind::CircleAndPolygon}
                                      .at(round / 2 % 4);
            const Pair pair =
                random.pair(kind, round % 7 == 0 ? coordLimit : 5, bothRules.at(round % 2));
            QList<Step> rows = topicsFor(kind).first().explain(pair).steps;
            rows.removeLast();
            const bool concluded = kind == PairKind::CircleAndPolygon
                                       ? std::ranges::count(rows, true, &Step::answer) > 0
                                       : std::ranges::count(rows, false, &Step::answer) == 0;
            QCOMPARE(concluded,
                     collides(relation(pair.first.figure, pair.second.figure), pair.rule));
        }
    }

    void aTurnedRectangleKeepsTwoAxesAndComesBackAsItWas()
    {
        RandomFigures random(5);
        for (int round = 0; round < 2000; ++round) {
            const AnyFigure box = Rectangle{random.between(-99, 99), random.between(-99, 99),
                                            random.between(3, 90), random.between(3, 90)};
            const AnyFigure once = *turnedTo(box, random.between(1, 359));
            const std::vector<Point> corners = once.corners();
            QVERIFY(corners.size() == 4 && corners[0] + corners[2] == corners[1] + corners[3]);
            QVERIFY(*turnedTo(movedBy(*turnedTo(once, 77), {5, 6}), 360) == movedBy(box, {5, 6}));
            const Scene scene = sceneOf({once}, TouchRule::Counts);
            QVERIFY(parseScene(sceneText(scene))->scene == scene);
        }
        QCOMPARE(bounds(*turnedTo(Rectangle{0, 0, 40, 10}, 90)), (Rectangle{15, -15, 10, 40}));
    }

    void noPullMakesADentOrAFileThatWillNotOpen()
    {
        RandomFigures random(6);
        int changes = 0;
        for (const Coord range : {Coord{12}, coordLimit}) {
            Scene scene = sceneOf({random.polygon(range)}, TouchRule::Counts);
            for (int round = 0; round < 400; ++round) {
                const Handle handle{.grip = round % 5 == 0 ? Handle::Grip::NewCorner
                                                           : Handle::Grip::Corner,
                                    .corner = round % 31};
                const Point pull{random.between(-range, range), random.between(-range, range)};
                const AnyFigure next =
                    round % 7 == 0 ? moved(scene, 0, pull * 2) : resized(scene, 0, handle, pull);
                changes += std::exchange(scene.shapes[0].figure, next) == next ? 0 : 1;
                const auto again = parseScene(sceneText(scene));
                QVERIFY(again && again->scene == scene);
            }
        }
        QVERIFY(changes > 300);
    }

    void aBadPolygonIsRefusedWithItsCorner()
    {
        for (const auto& [points, cause] :
             {std::pair{"[[0,0],[40,0],[20,10],[40,40],[0,40]]", u"dent at corner 3. Split it"},
              {"[[0,0],[0,0],[40,0],[20,10],[40,40],[0,40]]", u"dent at corner 4"},
              {"[[0,0],[40,40],[40,0],[0,40]]", u"cross after corner 1"},
              {"[[0,0],[5,5],[9,9]]", u"not on one line"},
              {"[]", u"three corners"},
              {"[[0,0],[4,0],[1.5,3]]", u"Corner 3"},
              {"[[0,0],4,[1,3]]", u"Corner 2"}}) {
            const auto reading = withPoints(points);
            QVERIFY(!reading);
            QVERIFY2(reading.problem().toString().contains(QStringView(cause)),
                     qPrintable(reading.problem().toString()));
        }
        QVERIFY(!parseScene(
            "{\"shapes\": [{\"type\": \"segment\", \"x\": 1, \"y\": 1, \"x2\": 1, \"y2\": 1}]}"));
    }

    void aPolygonMayBeClosedAndGoEitherWayRound()
    {
        QVERIFY(withPoints("[[0,0],[40,0],[20,30],[0,0]]")->scene ==
                withPoints("[[0,0],[40,0],[20,30]]")->scene);
        QVERIFY(withPoints("[[20,30],[40,0],[20,0],[0,0]]"));
    }

    void aLaserStopsAtTheNearestThingThatItMeets()
    {
        Scene scene = sceneOf({Rectangle{80, 0, 10, 40}, Segment{{0, 20}, {100, 20}},
                               Circle{{50, 23}, 5}, Circle{{20, 40}, 5}},
                              TouchRule::Counts);
        scene.shapes[1].role = ShapeRole::Laser;
        QCOMPARE(beamOf(scene).value_or(Beam()).target, 2);
        QCOMPARE(beamOf(scene).value_or(Beam()).end, QPointF(46, 20));
        scene.shapes.removeAt(2);
        QCOMPARE(beamOf(scene).value_or(Beam()).end, QPointF(80, 20));
    }
};

QTEST_GUILESS_MAIN(CornersTest)
#include "corners_test.moc"
