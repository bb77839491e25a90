#include "core/checking/games/running/painting.h"
#include "core/checking/games/running/timeline.h"
#include "tests/outside/programs.h"
#include "tests/support/process.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

const std::atomic_bool never = false;

QImage pictureInLab(const QString& source, Dialect dialect)
{
    games::Timeline game({{{source, dialect}}}, never);
    game.seek(2);
    return games::painted(game.screen().draws, QRectF({}, game.screen().size));
}

/// Debian's pygame belongs to Debian's own Python.
Outcome runRealPygame(const QString& source)
{
    return run(u"env"_s, {u"SDL_VIDEODRIVER=dummy"_s, u"PYGAME_HIDE_SUPPORT_PROMPT=1"_s,
                          u"/usr/bin/python3"_s, u"-c"_s, source});
}

/// The pixels whose colour the other picture has neither there nor beside it. Edges are smoothed
/// differently, so a faint difference does not count.
int strayPixels(const QImage& picture, const QImage& other)
{
    constexpr int faint = 130; // A smoothed pixel is at most halfway between two colours.
    int count = 0;
    for (int y = 1; y + 1 < picture.height(); ++y) {
        for (int x = 1; x + 1 < picture.width(); ++x) {
            bool isNear = false;
            for (int beside = 0; beside < 9; ++beside) {
                const QRgb own = picture.pixel(x, y);
                const QRgb theirs = other.pixel(x + beside % 3 - 1, y + beside / 3 - 1);
                isNear |=
                    std::max({qAbs(qRed(own) - qRed(theirs)), qAbs(qGreen(own) - qGreen(theirs)),
                              qAbs(qBlue(own) - qBlue(theirs))}) < faint;
            }
            count += isNear ? 0 : 1;
        }
    }
    return count;
}

void compare(const QImage& lab, const QImage& real)
{
    constexpr int mostStray = 25;
    QCOMPARE(lab.size(), real.size());
    QImage blank = real;
    blank.fill(real.pixel(0, 0));
    QCOMPARE_GT(strayPixels(real, blank), 10 * mostStray);
    QCOMPARE_LT(strayPixels(lab, real) + strayPixels(real, lab), mostStray);
}

} // namespace

/// Holds the lab's browser, and its stand-in for pygame, against the real ones.
class StandInTest : public QObject {
    Q_OBJECT

private slots:
    void aSketchLooksAsInABrowser_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::newRow("shapes")
            << u"rect(10, 20, 30, 12); circle(100, 60, 40); triangle(20, 150, 90, 190, 10, 190); square(150, 100, 40, 10)"_s;
        QTest::newRow("modes")
            << u"rectMode(CENTER); rect(40, 30, 30, 12); ellipseMode(RADIUS); ellipse(100, 100, 30, 20)"_s;
        QTest::newRow("transforms")
            << u"translate(100, 50); rotate(0.5); scale(2, 1); rect(0, 0, 30, -20); arc(0, 80, 40, 40, 0, 2)"_s;
        QTest::newRow("strokes")
            << u"stroke('blue'); strokeWeight(6); line(10, 10, 190, 40); noFill(); bezier(10, 60, 90, 200, 120, 0, 190, 190)"_s;
        QTest::newRow("a layer")
            << u"const layer = createGraphics(40, 40); layer.background('blue'); layer.circle(20, 20, 30); image(layer, 30, 40, 120, 80)"_s;
    }

    void aSketchLooksAsInABrowser()
    {
        QFETCH(QString, drawing);
        const QString sketch =
            u"async function setup() { createCanvas(200, 200); pixelDensity(1); noLoop(); }\n"
            "function draw() { background(255); noStroke(); fill(255, 0, 0); %1; }"_s.arg(drawing);
        compare(pictureInLab(sketch, Dialect::JavaScript),
                QImage::fromData(QByteArray::fromBase64(
                    runInBrowser(sketch, u"picture_driver.js"_s).toLatin1())));
    }

    void aFrameLooksAsInPygame_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::newRow("shapes")
            << u"draw.rect(screen, 'red', (10, 20, 30, 12)); draw.circle(screen, (0, 0, 255), (100, 60), 20); draw.polygon(screen, 'black', [(20, 150), (90, 190), (10, 190)])"_s;
        QTest::newRow("outlines")
            << u"draw.rect(screen, 'red', (10, 20, 80, 60), 4); draw.ellipse(screen, 'blue', (100, 100, 80, 40), 5); draw.line(screen, 'black', (10, 180), (190, 180), 5)"_s;
        QTest::newRow("parts")
            << u"screen.blit(tile, (20, 20)); screen.blit(tile, (120, 20), (10, 0, 25, 30)); screen.blit(tile.subsurface((0, 10, 30, 20)), (20, 120))"_s;
        QTest::newRow("transforms")
            << u"screen.blit(transform.scale(tile, (90, 90)), (5, 5)); screen.blit(transform.flip(tile, True, False), (120, 5)); screen.blit(transform.rotate(tile, 90), (120, 120))"_s;
        QTest::newRow("a colour key") << u"tile.set_colorkey('red'); screen.blit(tile, (20, 20))"_s;
    }

    void aFrameLooksAsInPygame()
    {
        QFETCH(QString, drawing);
        const QString game =
            u"import pygame\nfrom pygame import draw, transform\n"
            "screen = pygame.display.set_mode((200, 200))\nscreen.fill('white')\n"
            "tile = pygame.Surface((60, 40))\ntile.fill('blue')\ntile.fill('red', (0, 0, 20, 20))\n"
            "%1\npygame.display.flip()\n"_s.arg(drawing);
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"real.bmp"_s);
        QCOMPARE(runRealPygame(game + u"pygame.image.save(screen, '%1')"_s.arg(file)).error,
                 QString());
        compare(pictureInLab(game, Dialect::Python), QImage(file));
    }

    void pygameAnswersAndRefusesAlike_data()
    {
        QTest::addColumn<QString>("expression");
        for (const char* expression : {"a.colliderect(b)",
                                       "a.collidepoint(b.topleft)",
                                       "a.contains(b)",
                                       "a.collidelist([b, a])",
                                       "(a.center, a.midtop, a.right)",
                                       "a.move(1.7, -1.7)",
                                       "a.inflate(3, -3)",
                                       "a.clip(b)",
                                       "a.union(b)",
                                       "a.clamp(b)",
                                       "Rect(a.x / 2, a.y / 2, 1.9, 2)",
                                       "a.colliderect(1)",
                                       "a.middle",
                                       "Rect('1', 2, 3, 4)",
                                       "Vector2(a.size).distance_to(b.size)",
                                       "round(Vector2(a.topleft).normalize().x, 9)",
                                       "round(Vector2(a.size).rotate(30).y, 9)",
                                       "Vector2(a.size) * Vector2(b.size)",
                                       "tuple(Color(a.x, 2, 3))",
                                       "Surface(a.size).get_rect(center=b.center)",
                                       "draw.circle(Surface((9, 9)), 'red', a.x, 3)",
                                       "draw.rect(Surface((9, 9)), 'reddish', a)",
                                       "pygame.collide(a, b)"}) {
            QTest::newRow(expression) << QString::fromLatin1(expression);
        }
    }

    void pygameAnswersAndRefusesAlike()
    {
        QFETCH(QString, expression);
        // One frame for each pair of rectangles, so that each has its own output.
        const QString program =
            u"import pygame, random\nfrom pygame import *\ndisplay.set_mode((9, 9))\nnumbers = random.Random(5)\n"
            "for turn in range(200):\n"
            "    a, b = (Rect([numbers.randint(least, 6) for least in (-3, -3, 1, 1)]) for _ in 'ab')\n"
            "    event.pump()\n    try:\n        answer = %1\n        print(int(answer) if isinstance(answer, bool) else answer)\n"
            "    except Exception as problem:\n        print(type(problem).__name__)\n    display.flip()\n"_s
                .arg(expression);
        QString printed;
        for (const games::Frame& frame : games::GameRun({{{program, Dialect::Python}}}, never)
                                             .play(QList<games::Step>(200))
                                             .frames) {
            printed += frame.printed;
        }
        QCOMPARE(printed.count(u'\n'), 200);
        QCOMPARE(printed.split(u'\n'), runRealPygame(program).out.split(u'\n'));
    }
};

QTEST_GUILESS_MAIN(StandInTest)
#include "stand_in_test.moc"
