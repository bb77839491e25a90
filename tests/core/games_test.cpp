#include "core/activities/games.h"
#include "core/activities/problems.h"
#include "core/checking/report_output.h"
#include "core/programs/program.h"
#include "core/text/language.h"
#include "tests/support/hand_ins.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

FileReport checked(const Result<Project>& project)
{
    return checkHandIns({{u"game"_s, {{{}, project}}}}, {}).result();
}

FileReport checked(const Files& files)
{
    const QTemporaryDir folder;
    writeFolder(folder.path(), files);
    return checked(readHandIn(folder.path()).project());
}

/// The outcome, and then each finding with its file and line.
QString summaryOf(const FileReport& file)
{
    if (!file.report) {
        return file.report.problem().toString();
    }
    const QJsonObject json = checkJson(file);
    QString summary = json[u"outcome"].toString();
    for (const auto& entry : json[u"game"][u"findings"].toArray()) {
        const QJsonObject finding = entry.toObject();
        summary += u" %1 %2:%3"_s.arg(finding[u"kind"].toString(), finding[u"file"].toString())
                       .arg(finding[u"line"].toInt());
    }
    return summary;
}

/// A sound game, with one piece of a file replaced.
Files changed(const QString& file, const QByteArray& from, const QByteArray& to)
{
    Files files = sampleProject(u"returns-the-answer"_s);
    files[file].replace(from, to);
    return files;
}

} // namespace

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage(Language::English); }

    void theSamplesGetTheirOutcomesAsFoldersAndAsZips()
    {
        const QString table =
            QString::fromUtf8(contentsOf(sourcePath(u"tests/projects/expected.tsv"_s)));
        for (const QString& line : table.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.split(u'\t');
            const QString summary = summaryOf(checked(sampleProject(cells[0])));
            const bool isExpected = cells[1] == u"right" && cells[2].isEmpty()
                                        ? summary == u"right"
                                        : summary.startsWith(cells[1] + u' ' + cells[2]);
            QVERIFY2(isExpected, qPrintable(cells[0] + u": "_s + summary));
            QCOMPARE(summaryOf(checked(
                         Files{{u"game.zip"_s, zipOf(sampleProject(cells[0], u"game/"_s))}})),
                     summary);
        }
    }

    void aChangeToASoundGameIsPlaced_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("summary");
        const QString sketch = u"sketch.js"_s;
        QTest::newRow("the answer is dropped")
            << changed(sketch, "if (bal.botsCheck(speler)){", "bal.botsCheck(speler); if (false){")
            << u"wrong answer-lost ball.js:25"_s;
        QTest::newRow("the first ball is skipped")
            << changed(sketch, "if (bal.bots", "if (i > 0 && bal.bots")
            << u"wrong not-for-every sketch.js:20"_s;
        QTest::newRow("a misspelt name")
            << changed(sketch, "speler.teken()", "speeler.teken()") << u"crashes"_s;
        QTest::newRow("an endless frame")
            << changed(sketch, "background(220);", "while (frameCount > 2) {}") << u"crashes"_s;
        QTest::newRow("a menu that Enter leaves")
            << changed(
                   sketch, "function draw() {",
                   "let on; function keyPressed() { on = keyCode === ENTER || on; } function draw() { if (!on) return;")
            << u"right"_s;
        QTest::newRow("a menu that the lab cannot leave")
            << changed(sketch, "background(220);", "if (key !== '#') return;") << u"undecided"_s;
        QTest::newRow("async setup, and a loop that retries")
            << changed(
                   sketch, "function setup() {",
                   "async function setup() { await loadSound('a.mp3'); while (random() < 0.9) {}")
            << u"right"_s;
        QTest::newRow("a margin") << changed(u"ball.js"_s, "+ speler.radius", "+ speler.radius - 8")
                                  << u"undecided"_s;
        Files otherLibrary = changed(sketch, "background(220);", "drawSprites();");
        otherLibrary[u"index.html"_s].replace("p5.sound.min.js", "p5.play.js");
        QTest::newRow("a library that the lab lacks") << otherLibrary << u"undecided"_s;
    }

    void aChangeToASoundGameIsPlaced()
    {
        QFETCH(Files, files);
        QFETCH(QString, summary);
        QCOMPARE(summaryOf(checked(files)), summary);
    }

    void aGameThatIsNotPlayedGetsNoGreen()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"game.py"_s),
                  "import pygame\nscreen = pygame.display.set_mode((99, 99))\n"
                  "def hit(x1, y1, r1, x2, y2, r2):\n"
                  "    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2\n");
        QCOMPARE(summaryOf(checked(readHandIn(folder.path()).project())), u"undecided");
        QCOMPARE(summaryOf(checkFiles({folder.filePath(u"game.py"_s)}, {}).result()), u"undecided");
    }

    void anErrorNamesItsFileAndLine()
    {
        const QJsonObject json = checkJson(checked(changed(u"speler.js"_s, "fill(", "fil(")));
        QCOMPARE(json[u"lineFile"].toString() + json[u"line"].toVariant().toString(),
                 u"speler.js8");
        QVERIFY(json[u"message"].toString().startsWith(u"The name fil is unknown."));
    }

    void pythonModulesImportEachOtherAndMayFlip()
    {
        const FileReport file = checked(Files{
            {u"maths.py"_s,
             "def hit(x1, y1, r1, x2, y2, r2):\n    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2\n"},
            {u"main.py"_s,
             "from pyxel import *\nimport maths\ninit(100, 100)\nx, y, lives = 50, 50, 99\nwhile True:\n"
             "    x += btn(KEY_RIGHT) - btn(KEY_LEFT)\n    y += btn(KEY_DOWN) - btn(KEY_UP)\n"
             "    if maths.hit(x, y, 4, 21, 33, 6):\n        lives -= 1\n"
             "    circ(x, y, 4, 7)\n    circ(21, 33, 6, 8)\n    text(0, 0, str(lives), 7)\n    flip()\n"}});
        QCOMPARE(summaryOf(file), u"right every-frame maths.py:2");
    }

    void theLabsOwnGamesAreRight()
    {
        for (const Language language : {Language::Dutch, Language::Portuguese}) {
            installLanguage(language);
            for (const Scene& scene : {dodgeScene({}), twoMovingRectangles(),
                                       startingScene(PairKind::CircleAndRectangle),
                                       startingScene(PairKind::CircleAndPoint),
                                       startingScene(PairKind::RectangleAndPoint)}) {
                for (const SourceFile& file : {SourceFile{p5Sketch(scene), Dialect::JavaScript},
                                               SourceFile{pyxelProgram(scene), Dialect::Python},
                                               SourceFile{pygameProgram(scene), Dialect::Python}}) {
                    const FileReport result = checked(Project{{file}});
                    QVERIFY2(summaryOf(result) == u"right",
                             qPrintable(summaryOf(result) + result.report->message.toString() +
                                        file.text.right(600)));
                    QVERIFY(result.report->game.value_or(GameReport()).frames > 100);
                }
            }
        }
    }

    void noCureIsAccused()
    {
        installLanguage(Language::English);
        QStringList faults;
        for (const Problem& problem : problems()) {
            const Scene cured = problem.written(problem.scene(), true);
            if (problem.isAboutHitboxes()) {
                continue; // A smaller hitbox is copied as a function.
            }
            const Course::Library library = courseLibraries.at(static_cast<int>(cured.onHit) % 3);
            const QString summary =
                summaryOf(checked(Project{{{programFor(cured, library), dialectOf(library)}}}));
            if (!summary.startsWith(u"right") && !summary.startsWith(u"undecided")) {
                faults.append(symbols("%1: %2", problem.title, summary).toString());
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theLabsOwnDrainOfLivesIsRemarkedOnAndItsCureIsNot()
    {
        installLanguage(Language::English);
        Scene cured = livesScene();
        cured.onHit = OnHit::Hurt;
        QCOMPARE(summaryOf(checked(Project{{{pyxelProgram(cured), Dialect::Python}}})), u"right");
        QVERIFY(summaryOf(checked(Project{{{p5Sketch(livesScene()), Dialect::JavaScript}}}))
                    .startsWith(u"right every-frame"));
    }
};

QTEST_GUILESS_MAIN(GamesTest)
#include "games_test.moc"
