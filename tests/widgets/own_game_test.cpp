#include "tests/support/check_page.h"
#include "widgets/own_game/game_page.h"
#include "widgets/own_game/game_screen.h"
#include "widgets/workbench/frame_clock.h"

#include <QLabel>
#include <QWindow>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

constexpr QByteArrayView soundTest = "abs(ship_x - rock_x) < 12 and abs(ship_y - rock_y) < 12";

QByteArray gameWith(QByteArrayView test)
{
    return "import pyxel\n"
           "pyxel.init(160, 120)\n"
           "ship_x, ship_y, rock_x, rock_y, lives = 20, 80, 100, 30, 3\n"
           "def update():\n"
           "    global ship_x, ship_y, lives\n"
           "    ship_x += 2 * (pyxel.btn(pyxel.KEY_RIGHT) - pyxel.btn(pyxel.KEY_LEFT))\n"
           "    ship_y += 2 * (pyxel.btn(pyxel.KEY_DOWN) - pyxel.btn(pyxel.KEY_UP))\n"
           "    if " +
           test.toByteArray() +
           ":\n"
           "        lives = 2\n"
           "def draw():\n"
           "    pyxel.cls(0)\n"
           "    pyxel.rect(rock_x, rock_y, 12, 12, 8)\n"
           "    pyxel.rect(ship_x, ship_y, 12, 12, 7)\n"
           "pyxel.run(update, draw)\n";
}

/// Check code, with that game open and checked.
class GameWindow : public LabWindow {
public:
    explicit GameWindow(QByteArrayView test, const QString& home = {})
        : LabWindow(Language::English, home)
    {
        const QString file = home.isEmpty() ? path(u"game.py"_s) : home + u"/game.py"_s;
        writeFile(file, gameWith(test));
        QVERIFY(window().open(file));
        AWAIT(visible<GameScreen>());
        AWAIT(!resultOf(*this).startsWith(u"The lab is trying"));
        AWAIT(screen().sight().pair);
        awaitBackground();
    }

    GameScreen& screen() const { return *visible<GameScreen>(); }

    QPointF placeOf(const QString& name) const
    {
        const auto& things = screen().sight().things;
        return things
            .value(std::ranges::find(things, name, &GameSight::Thing::name) - things.begin())
            .box.center();
    }

    void dragThing(const QString& name, QPointF to)
    {
        const auto pixelAt = [this](QPointF point) {
            return screen().mapTo(&window(), screen().toWidget().map(point).toPoint());
        };
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, pixelAt(placeOf(name)));
        QTest::mouseMove(window().windowHandle(), pixelAt(to));
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, pixelAt(to));
        AWAIT((placeOf(name) - to).manhattanLength() < 2);
    }

    QString rows() const { return resultOf(*this, u"rows"_s); }
};

} // namespace

class OwnGameTest : public GuiTest {
    Q_OBJECT

private slots:
    void aDragIsAnsweredByTheGamesOwnTest()
    {
        GameWindow lab(soundTest);
        QVERIFY(resultOf(lab).startsWith(u"No fault found"));
        lab.dragThing(u"ship"_s, lab.placeOf(u"rock"_s) + QPointF(30, 0));
        QVERIFY2(lab.rows().contains(u"THEY ARE APART") && lab.rows().contains(u"NO HIT"),
                 qPrintable(lab.rows()));
        QVERIFY(lab.rows().contains(u"30 ≮ 12"));
        QVERIFY(lab.rows().contains(u"not reached"));
        lab.dragThing(u"ship"_s, lab.placeOf(u"rock"_s) + QPointF(5, 5));
        QVERIFY(lab.rows().contains(u"THEY OVERLAP") && !lab.rows().contains(u"NO HIT"));
        QVERIFY(lab.rows().contains(u"lives 3 → 2"));
    }

    void theArrowKeysMoveAThingOverTheEdgeOfAHit()
    {
        GameWindow lab(soundTest);
        lab.dragThing(u"ship"_s, lab.placeOf(u"rock"_s) + QPointF(12, 0));
        QVERIFY(lab.rows().contains(u"NO HIT"));
        lab.key(Qt::Key_Left);
        AWAIT(lab.rows().contains(u"11 < 12") && !lab.rows().contains(u"NO HIT"));
    }

    void playGoesOnFromTheDraggedPlaceWithTheLearnersKeys()
    {
        GameWindow lab(soundTest);
        lab.dragThing(u"ship"_s, {40, 100});
        const QPointF dragged = lab.placeOf(u"ship"_s);
        const int first = lab.screen().sight().frame;
        auto* clock = lab.visible<GamePage>()->findChild<FrameClock*>();
        clock->detachFromRealTime();
        lab.key(Qt::Key_F5);
        QTest::keyPress(&lab.screen(), Qt::Key_Right);
        clock->elapse(101ms);
        AWAIT_EQUAL(lab.screen().sight().frame, first + 3);
        lab.key(Qt::Key_F5);
        AWAIT(lab.screen().sight().pair);
        QCOMPARE(lab.placeOf(u"ship"_s), dragged + QPointF(6, 0));
        lab.key(Qt::Key_F7);
        AWAIT_EQUAL(lab.placeOf(u"ship"_s), dragged + QPointF(4, 0));
    }

    void aDisagreementStandsOutAndAHintLeadsToItsRepair()
    {
        GameWindow lab("abs(ship_x - rock_x) < 12 or abs(ship_y - rock_y) < 12");
        QVERIFY(resultOf(lab).contains(u"hit when they are far apart"));
        QVERIFY(lab.rows().contains(u'≠'));
        for (int hint = 0; hint < 3; ++hint) {
            lab.click(u"Hint"_s);
        }
        QVERIFY(resultOf(lab, u"advice"_s).contains(QString::fromUtf8(soundTest)));
        lab.click(u"Make this change"_s);
        AWAIT(resultOf(lab).startsWith(u"No fault found"));
    }

    void whatWasMeantIsRemembered()
    {
        const QByteArrayView forgiving = "abs(ship_x - rock_x) < 6 and abs(ship_y - rock_y) < 6";
        const QTemporaryDir home;
        {
            GameWindow lab(forgiving, home.path());
            QVERIFY(resultOf(lab).contains(u"can overlap without a hit"));
            lab.click(u"I meant it this way"_s);
            AWAIT(resultOf(lab).startsWith(u"No fault found"));
        }
        const GameWindow later(forgiving, home.path());
        QVERIFY(resultOf(later).startsWith(u"No fault found"));
    }

    void anEditOutsideIsShownWithTheThingsWhereTheyWere()
    {
        GameWindow lab(soundTest);
        lab.dragThing(u"ship"_s, lab.placeOf(u"rock"_s) + QPointF(20, 0));
        writeFile(lab.path(u"game.py"_s),
                  gameWith("abs(ship_x - rock_x) < 25 and abs(ship_y - rock_y) < 12"));
        AWAIT(lab.rows().contains(u"20 < 25"));
    }

    void thePairOpensInExplore()
    {
        GameWindow lab(soundTest);
        lab.dragThing(u"ship"_s, lab.placeOf(u"rock"_s) + QPointF(5, 5));
        lab.click(u"Open in Explore"_s);
        AWAIT(lab.visible<Canvas>());
        QVERIFY(lab.verdict().startsWith(u"COLLISION"));
    }

    void theEmptyPageOffersAGameWithAFault()
    {
        LabWindow lab;
        lab.click(u"Check code"_s);
        lab.click(u"Vanishing coins"_s);
        AWAIT(resultOf(lab).startsWith(u"coins[0] is hit, but coins[2] disappears"));
    }
};

QTEST_MAIN(OwnGameTest)
#include "own_game_test.moc"
