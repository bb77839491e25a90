#include "core/checking/project_check.h"
#include "core/checking/report_output.h"
#include "core/projects/tokens.h"
#include "core/text/language.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

const std::atomic_bool never = false;

Report check(const QString& source, Dialect dialect = Dialect::JavaScript)
{
    return checkProject({{{source, dialect}}}, {}, {}, {}, never).report;
}

Report checkSample(const QString& name)
{
    const QString source =
        QString::fromUtf8(contentsOf(sourcePath(u"tests/programs/"_s + name + u".txt"_s)));
    return check(source, name.endsWith(u".py") ? Dialect::Python : Dialect::JavaScript);
}

/// A fragment about a ship of 40 × 20 and a rock of 10 × 10.
QString shipAndRock(const QString& condition)
{
    return u"const shipWidth = 40, shipHeight = 20;\nconst rockWidth = 10, rockHeight = 10;\nfunction step() {\n if (%1) lives--;\n}"_s
        .arg(condition);
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void theSamplesGetTheirVerdicts_data()
    {
        QTest::addColumn<QStringList>("cells");
        const QString table =
            QString::fromUtf8(contentsOf(sourcePath(u"tests/programs/expected.tsv"_s)));
        for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            QTest::newRow(qPrintable(line.section(u'\t', 0, 0))) << line.split(u'\t');
        }
    }

    void theSamplesGetTheirVerdicts()
    {
        QFETCH(QStringList, cells);
        const QJsonObject json = checkJson({{}, checkSample(cells[0])});
        const QJsonObject test = json[u"tests"].toArray().at(0).toObject();
        const QString verdict =
            test[u"verdict"] == u"differs"_s ? u"differs"_s : json[u"outcome"].toString();
        QVERIFY2(cells[1].split(u'|').contains(verdict), qPrintable(verdict));
        if (!cells[2].isEmpty() && verdict != u"crashes") {
            QCOMPARE(test[u"pair"].toString(), cells[2]);
        }
    }

    void aMarginDiffersAndEachSideIsMeasured()
    {
        const Report report = check(shipAndRock(
            u"rockX < shipX + shipWidth + 5 && shipX < rockX + rockWidth && rockY < shipY + shipHeight && shipY + 6 < rockY + rockHeight"_s));
        QCOMPARE(report.finding, Finding::Undecided);
        QCOMPARE(report.tests.size(), 1);
        QCOMPARE(report.tests[0].verdict, TestVerdict::Differs);
        QCOMPARE(report.tests[0].line, 4);
        QCOMPARE(
            report.message.toString().split(u'\n'),
            (QStringList{
                u"The hitbox in this test is not the same as the shapes. When “ship” comes closer:"_s,
                u"From the left: a hit up to 4 pixels before they touch."_s,
                u"From below: no hit until 7 pixels after they touch."_s}));
    }

    void onlyWhatIsProvedIsWrong_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("mistake");
        QTest::newRow("x against y")
            << shipAndRock(
                   u"rockX < shipX + 40 && shipX < rockY + 10 && rockY < shipY + 20 && shipY < rockY + 10"_s)
            << entryOf(Mistake::XWithY).id;
        QTest::newRow("a square against a length")
            << u"function step() { if (sq(mouseX - x) + sq(mouseY - y) < radius) fill(0); }"_s
            << entryOf(Mistake::SquareOneSide).id;
        QTest::newRow("a threshold")
            << shipAndRock(u"dist(shipX, shipY, rockX, rockY) < 25"_s) << QString();
        QTest::newRow("a width for a height")
            << u"function step() { if (a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.w) fill(0); }"_s
            << entryOf(Mistake::WidthAsHeight).id;
    }

    void onlyWhatIsProvedIsWrong()
    {
        QFETCH(QString, source);
        QFETCH(QString, mistake);
        const Report report = check(source);
        QCOMPARE(report.mistake, mistake);
        QCOMPARE(report.tests.value(0).verdict,
                 mistake.isEmpty() ? TestVerdict::Differs : TestVerdict::Wrong);
    }

    void waysOfWritingAreRead_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("verdicts");
        const auto row = [](const char* name, const char* verdicts, const char* source) {
            QTest::newRow(name) << QString::fromUtf8(source) << QString::fromUtf8(verdicts);
        };
        row("a drawing is not held against a fragment", "differs", R"(function step() {
  circle(x, y, 40);
  if (dist(mouseX, mouseY, x, y) < 40) fill(0);
})");
        row("a loop over a copy of the list", "differs", R"(import pyxel
def update():
    for rock in rocks[:]:
        if abs(rock[0] - pyxel.mouse_x) < 4 and abs(rock[1] - pyxel.mouse_y) < 4:
            rocks.remove(rock)
)");
        row("two comparisons that rule each other out", "wrong", R"(function step() {
  if (rockX > shipX + 40 && rockX + 10 < shipX && rockY < shipY + 20 && shipY < rockY + 10) lives--;
})");
        row("a player that is kept at the mouse", "right", R"(function step() {
  player.x = mouseX; player.y = mouseY;
  if (dist(mouseX, mouseY, coin.x, coin.y) < player.size / 2 + coin.size / 2) score++;
})");
        row("a button", "differs", R"(function mousePressed() {
  if (mouseX > 100 && mouseX < 180 && mouseY > 20 && mouseY < 50) start();
})");
        row("sizes in constants", "right", R"(BOAT_SIZE = 40
BUOY_SIZE = 30
def hits(boat, buoy):
    (boat_x, boat_y), (buoy_x, buoy_y) = boat, buoy
    return boat_x < buoy_x + BUOY_SIZE and buoy_x < boat_x + BOAT_SIZE and boat_y < buoy_y + BUOY_SIZE and buoy_y < boat_y + BOAT_SIZE
)");
        row("a length and a width for both", "right", R"(function step() {
  if (!(x2 > x1 + lengte || x1 > x2 + lengte || y2 > y1 + breedte || y1 > y2 + breedte)) lives--;
})");
        row("a size in the place of a far edge", "differs",
            R"(def hits(ball_x, ball_y, radius, x, y, width, height):
    near_x, near_y = max(x, min(ball_x, width)), max(y, min(ball_y, height))
    return (ball_x - near_x) ** 2 + (ball_y - near_y) ** 2 <= radius ** 2
)");
        row("p5.Vector's own functions", "right",
            "function hits(a, b) { return p5.Vector.dist(a.pos, b.pos) < a.r + b.r; }");
    }

    void waysOfWritingAreRead()
    {
        QFETCH(QString, source);
        QFETCH(QString, verdicts);
        QStringList found;
        const QJsonArray tests =
            checkJson({{}, check(source, guessDialect(source))}).value(u"tests").toArray();
        for (const auto& test : tests) {
            found.append(test[u"verdict"].toString());
        }
        QCOMPARE(found.join(u' '), verdicts);
    }

    void aRightConditionDoesNotPassAWrongAnswer_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<Finding>("finding");
        const QString opposite = u"        return False\n    return True\n"_s;
        QTest::newRow("the opposite") << u"hit"_s << opposite << Finding::Wrong;
        QTest::newRow("always yes")
            << u"check"_s << u"        return True\n    return True\n"_s << Finding::Wrong;
        QTest::newRow("the answer is dropped")
            << u"hit"_s << u"        answer = True\n    return False\n"_s << Finding::Wrong;
        QTest::newRow("the name leaves it open") << u"check"_s << opposite << Finding::Right;
        QTest::newRow("the caller makes up for it")
            << u"hit"_s << opposite + u"if not hit(1, 2, 3, 4, 5, 6, 7, 8):\n    lives = 0\n"_s
            << Finding::Right;
    }

    void aRightConditionDoesNotPassAWrongAnswer()
    {
        QFETCH(QString, name);
        QFETCH(QString, rest);
        QFETCH(Finding, finding);
        const QString source =
            u"def %1(x1, y1, w1, h1, x2, y2, w2, h2):\n"
            "    if x1 + w1 > x2 and x1 < x2 + w2 and y1 + h1 > y2 and y1 < y2 + h2:\n%2"_s.arg(
                name, rest);
        const std::atomic_bool cancelled = false;
        QCOMPARE(Attempt(source, Dialect::Python, cancelled).check(Wishes()).finding, finding);
    }

    void aModuleMayBeImportedInAnyUsualWay_data()
    {
        QTest::addColumn<QString>("main");
        const QString head = u"def collides(ball, other):\n    return "_s;
        const QString rest = u"(ball.x, ball.y, other.x, other.y) < ball.r + other.r\n"_s;
        const QString call = u"collides(%1(0, 0, 1), %1(1, 1, 1))\n"_s;
        QTest::newRow("under another name") << u"from ball import Ball, distance as far # m\n"_s +
                                                   head + u"far"_s + rest + call.arg(u"Ball");
        QTest::newRow("a parameter has its name")
            << u"import ball\nfrom math import hypot\n"_s + head +
                   u"hypot(ball.x - other.x, ball.y - other.y) < ball.r + other.r\n"_s +
                   call.arg(u"ball.Ball");
        QTest::newRow("a variable takes its name")
            << u"import ball\nfar = ball.distance\nball = ball.Ball(0, 0, 1)\nball.x += 1\ndef collides(x1, y1, r1, x2, y2, r2):\n    return far(x1, y1, x2, y2) < r1 + r2\n"_s;
    }

    void aModuleMayBeImportedInAnyUsualWay()
    {
        QFETCH(QString, main);
        const QString ball =
            u"class Ball:\n    def __init__(self, x, y, r):\n        self.x, self.y, self.r = x, y, r\n"
            "def distance(x1, y1, x2, y2):\n    return ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5\n"_s;
        const Project project{
            {{ball, Dialect::Python, u"ball.py"_s}, {main, Dialect::Python, u"main.py"_s}}};
        const std::atomic_bool never = false;
        QCOMPARE(checkProject(project, {}, {}, {}, never).report.finding, Finding::Right);
    }

    void eachModuleHasItsOwnNames()
    {
        const Project project{
            {{u"SIZE = 0\n"_s, Dialect::Python, u"other.py"_s},
             {u"SIZE = 2\nimport other\ndef hit(x1, y1, r1, x2, y2, r2):\n    return (x1 - x2) ** SIZE + (y1 - y2) ** SIZE < (r1 + r2 + other.SIZE) ** SIZE\n"_s,
              Dialect::Python, u"main.py"_s}}};
        const std::atomic_bool never = false;
        QCOMPARE(checkProject(project, {}, {}, {}, never).report.finding, Finding::Right);
    }

    void aValueTooLargeToFollowGivesNoVerdict_data()
    {
        QTest::addColumn<QString>("use");
        QTest::newRow("a vector")
            << u"v = pygame.Vector2(t8, t8)\n    return v.distance_squared_to(v) < 9"_s;
    }

    void aValueTooLargeToFollowGivesNoVerdict()
    {
        QFETCH(QString, use);
        QString source = u"import pygame\ndef hit(x, y):\n    t0 = x + y\n"_s;
        for (int doubling = 1; doubling <= 8; ++doubling) {
            source += u"    t%1 = t%2 + t%2\n"_s.arg(doubling).arg(doubling - 1);
        }
        const Finding finding = check(source + u"    "_s + use, Dialect::Python).finding;
        QVERIFY(finding != Finding::Right && finding != Finding::Wrong);
    }

    void earlyExitsAndModulesAreReadAndTheScreensEdgeIsNoTest()
    {
        const Report report = check(uR"(import { sound } from "./sound.js";
export function step(ball, rocks) {
  if (ball.x < 0 || ball.x > 600 || ball.y < 0 || ball.y > 400) sound();
  for (const rock of rocks) {
    if (ball.x + ball.w < rock.x || ball.x > rock.x + rock.w) continue;
    if (ball.y + ball.h < rock.y || ball.y > rock.y + rock.h) continue;
    sound();
  }
})"_s);
        QCOMPARE(report.finding, Finding::Right);
        QCOMPARE(report.tests.size(), 1);
        QCOMPARE(std::pair(report.tests[0].line, report.tests[0].lastLine), std::pair(5, 6));
    }

    void whatPastingDidIsNamedAndRepaired()
    {
        for (const auto& [name, words] : {std::pair{u"pasted-spaces.py"_s, u"no-break"_s},
                                          {u"pasted-line-numbers.py"_s, u"line numbers"_s},
                                          {u"pasted-dash.js"_s, u"dash"_s}}) {
            const Report report = checkSample(name);
            QVERIFY2(report.message.toString().contains(words), qPrintable(name));
            QCOMPARE(check(report.repaired, guessDialect(report.repaired)).finding, Finding::Right);
        }
        const Report fenced =
            check(u"```js\nlet a = 1 \u2013 2; // 3 \u2013 4\nlet b\u200b = '\u2013';\n```"_s);
        QCOMPARE(fenced.repaired, u"\nlet a = 1 - 2; // 3 \u2013 4\nlet b = '\u2013';\n"_s);
    }

    void aNameWithAnAccentIsNamed()
    {
        QVERIFY(checkSample(u"accented-name.py"_s).message.toString().contains(u"colisão"));
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
