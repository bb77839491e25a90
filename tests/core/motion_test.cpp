#include "core/activities/games.h"
#include "core/activities/run.h"
#include "core/geometry/sweep.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace hitbox;
using namespace hitbox::test;

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeTurnsOnlyWhenPastAWallAndHeadingOut()
    {
        const World world{100, 100};
        Shape ball{.figure = Circle{{85, -20}, 10}, .speed = {5, 3}};
        advance(ball, world);
        QCOMPARE(ball.speed,
                 (Point{5, 3})); // Against the right wall; past the top one, heading in.
        advance(ball, world);
        QCOMPARE(position(ball.figure), (Point{95, -14}));
        QCOMPARE(ball.speed, (Point{-5, 3}));
    }

    void aGrazeBetweenFramesFollowsTheRuleForTouching()
    {
        for (const TouchRule rule : bothRules) {
            Scene scene = sceneOf({Circle{{20, 50}, 5}, Circle{{40, 60}, 5}}, rule);
            scene.shapes[0].speed = {40, 0};
            QCOMPARE(runScene(scene, 1).passedThrough.has_value(), rule == TouchRule::Counts);
        }
    }

    void eachKindOfPairCanPassThrough()
    {
        for (const PairKind kind : allKinds) {
            const RunResult result = runScene(passingScene(kind), 4);
            QVERIFY(result.passedThrough == 4 && !result.firstHit);
        }
    }

    void theFirstContactIsTheFirst()
    {
        QCOMPARE(
            firstContact(outlineOf(Circle{{0, 0}, 3}), outlineOf(Circle{{-10, 3}, 2}), {20, 0}),
            0.3);
        QCOMPARE(firstContact(outlineOf(Rectangle{0, 0, 4, 4}), outlineOf(Rectangle{10, 1, 2, 2}),
                              {-24, 0}),
                 0.25);
        QCOMPARE(firstContact(outlineOf(Rectangle{0, 0, 4, 4}), outlineOf(Circle{{-13, -4}, 5}),
                              {40, 0}),
                 0.25); // At a corner.
    }

    void dodgeStartsFairAndTheSameOnEveryMachine()
    {
        for (Coord seed = 1; seed <= 60; ++seed) {
            const DodgeSettings settings{seed % 20 == 0 ? 1000 : seed, 1 + seed % 30, 3 + seed % 43,
                                         seed};
            const Scene scene = dodgeScene(settings);
            QCOMPARE(scene.count(), settings.balls + 1);
            QCOMPARE(position(scene.shapes[0].figure),
                     (Point{scene.world.width / 2, scene.world.height / 2}));
            QVERIFY(!runScene(scene, 60).firstHit);
        }
        // From the standard's std::mt19937 with seed 1, whose first numbers are 1791095845,
        // 4282876139 and 3093770124.
        constexpr Coord radius = 11 + 1791095845 % 11;
        QVERIFY(dodgeScene({}).shapes[1].figure ==
                Figure(Circle{{radius + 4282876139 % (601 - 2 * radius),
                               radius + 3093770124 % (401 - 2 * radius)},
                              radius}));
    }

    void everyFrameIsTheSameWhenItIsVisitedAgain()
    {
        RandomFigures random(18);
        Run run(dodgeScene({5, 8, 10, 7}));
        QList<Scene> seen{run.scene()};
        for (int round = 0; round < 2000; ++round) {
            const Coord choice = random.between(0, 99);
            if (choice < 2) {
                run.seek(
                    static_cast<int>(random.between(run.lastFrame() * 3 / 4, run.lastFrame())));
            } else if (choice < 10) {
                seen.resize(run.frame() + 1);
                run.step(Point{random.between(-90, 90), random.between(-90, 90)});
            } else {
                run.step();
            }
            if (run.frame() == seen.size()) {
                seen.append(run.scene());
            }
            QCOMPARE(run.lastFrame(), seen.size() - 1);
            QVERIFY(run.scene() == seen[run.frame()]);
            QVERIFY(run.previousScene().shapes == seen[std::max(0, run.frame() - 1)].shapes);
        }
        QVERIFY(seen.size() > 130);
        for (const int index : {0, 3}) {
            QVERIFY(
                std::ranges::equal(run.track(index, 0), seen, {}, {}, [index](const Scene& scene) {
                    return scene.shapes[index].figure;
                }));
        }
    }

    void anHourOfPlayKeepsOnlyTheLastMinute()
    {
        Run run(twoMovingRectangles());
        while (run.frame() < 3600 * framesPerSecond) {
            run.step();
            QVERIFY(run.lastFrame() - run.firstFrame() <= Run::keptFrames + framesPerSecond);
        }
        const Scene end = run.scene();
        run.seek(0);
        QCOMPARE(run.frame(), 3540 * framesPerSecond);
        run.seek(run.lastFrame());
        QVERIFY(run.scene() == end);
    }
};

QTEST_GUILESS_MAIN(MotionTest)
#include "motion_test.moc"
