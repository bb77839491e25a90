#include "core/files/result_json.h"
#include "core/files/scene_file.h"
#include "core/learning/lesson_file.h"
#include "core/programs/program.h"
#include "tests/support/lab_window.h"
#include "tests/support/legibility.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

class PointTest : public GuiTest {
    Q_OBJECT

private slots:
    void theMouseIsThePointOnTheButton()
    {
        LabWindow lab;
        lab.choose(u"Point in a rectangle"_s);
        lab.moveTo({100, 100});
        QVERIFY(lab.verdict().startsWith(u"COLLISION"));
        QCOMPARE(lab.positionOf(u"mouse"_s), u"100 100");
        lab.moveTo({170, 100});
        QCOMPARE(lab.answers(), u"YES NO YES YES NO");
        QVERIFY(lab.codeText().contains(u"px <= x1 + w1 false"));
        QVERIFY(lab.canvasLabels().contains(u"gap 20"));
        lab.moveTo({150, 100});
        QVERIFY(lab.verdict().contains(u"just touch"));
    }

    void aPointInsideACircleCanBeTakenHoldOf()
    {
        LabWindow lab({Point{100, 100}, Circle{{90, 90}, 50}}, TouchRule::Counts);
        lab.drag({100, 100}, {120, 130});
        QCOMPARE(lab.positionOf(u"p1"_s), u"120 130");
        QVERIFY(lab.panelText().contains(u"50 ≤ 50"));
        QCOMPARE(lab.positionOf(u"c2"_s), u"90 90");
    }

    void twoPointsGetAVerdictAndNoProgram()
    {
        LabWindow lab;
        lab.click(u"My scene"_s);
        lab.click(u"Add a point"_s);
        lab.click(u"Duplicate"_s);
        QVERIFY(lab.verdict().startsWith(u"NO COLLISION"));
        QVERIFY(lab.panelText().contains(u"no working or code"));
        QVERIFY(checkProgram(lab.canvas().lab().scene())
                    .problem()
                    .toString()
                    .contains(u"p2 against p1"));
    }

    void bothTopicsFitInEveryLanguage()
    {
        for (const Language language : allLanguages) {
            for (const AnyFigure& target :
                 {AnyFigure(Circle{{90, 90}, 50}), AnyFigure(Rectangle{50, 70, 100, 50})}) {
                LabWindow lab({target, Point{170, 150}}, TouchRule::Counts, language);
                QCOMPARE(illegibleTexts(lab.window()), QStringList());
            }
        }
    }

    void onlyASceneWithAPointIsVersion2()
    {
        const Scene scene = startingScene(PairKind::RectangleAndPoint);
        QVERIFY(sceneText(scene).contains("\"version\": 2"));
        QVERIFY(parseScene(sceneText(scene))->scene == scene);
        QVERIFY(sceneText(startingScene(PairKind::Circles)).contains("\"version\": 1"));
        QCOMPARE(explainJson({}, pairAt(scene, {0, 1}))[u"conditions"].toArray(),
                 QJsonArray({true, true, true, false}));
    }

    void aLessonAsksToPutThePointOnTheButton()
    {
        LabWindow lab;
        const QByteArray text =
            "les: Knop\nstap: Click it.\nrechthoek: 20 20 60 40\npunt: 110 90\ndoel: botsing\nklaar: That is a click.";
        const auto lesson = parseLesson(text, {});
        QVERIFY(*parseLesson(lessonText(*lesson), {}) == *lesson);
        writeFile(lab.path(u"button.lesson"_s), text);
        QVERIFY(lab.window().open(lab.path(u"button.lesson"_s)));
        LabWindow::settle();
        lab.drag({110, 90}, {50, 40});
        QCOMPARE(lab.answers(), u"YES YES YES YES YES");
    }
};

QTEST_MAIN(PointTest)
#include "point_test.moc"
