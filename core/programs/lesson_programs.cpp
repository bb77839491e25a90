#include "core/programs/lesson_programs.h"

#include "core/programs/program_parts.h"
#include "core/topics/code/listing.h"
#include "core/topics/vocabulary.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QStringView lessonHeading = uR"(
# $madeWith $howToRun
# $howToSteer
?root from math import sqrt
?pyxel import pyxel
?pygame import pygame
)";

constexpr QStringView dodgeListing = uR"(
class $Player:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.$radius = 14
?py         self.$alive = True

    def $move(self):
        if $leftKey:
            self.x -= 3
        if $rightKey:
            self.x += 3
        if $upKey:
            self.y -= 3
        if $downKey:
            self.y += 3

    def $show(self):
?js         fill($blue)
?js         circle(self.x, self.y, 2 * self.$radius)
?pyxel         pyxel.circ(self.x, self.y, self.$radius, $blue)
?pygame         pygame.draw.circle($screen, $blue, (self.x, self.y), self.$radius)

class $Ball:
    def __init__(self, x, y, $radius, vx, vy):
        self.x = x
        self.y = y
        self.$radius = $radius
        self.vx = vx
        self.vy = vy
        self.$colour = $beige

    def $move(self):
        self.x += self.vx
        self.y += self.vy
        if self.x < 0 or self.x > 400:
            self.vx = -self.vx
        if self.y < 0 or self.y > 300:
            self.vy = -self.vy

    def $show(self):
?js         fill(self.$colour)
?js         circle(self.x, self.y, 2 * self.$radius)
?pyxel         pyxel.circ(self.x, self.y, self.$radius, self.$colour)
?pygame         pygame.draw.circle($screen, self.$colour, (self.x, self.y), self.$radius)

    def $hits(self, $player):
        let dx = $player.x - self.x
        let dy = $player.y - self.y
        self.$colour = $beige
        if sqrt(dx * dx + dy * dy) $less self.$radius + $player.$radius:
            self.$colour = $hitColour
?js             # $task3 $stopInP5
?py             # $task3 $stopInPython
?stops             $stop

# $task1 $startInMiddle
let $player = new $Player($start)
let $balls = []
$balls.append(new $Ball(40, 30, 20, 2, 1))
$balls.append(new $Ball(150, 50, 16, -1, 1))
$balls.append(new $Ball(300, 30, 24, 1, 2))
$balls.append(new $Ball(360, 90, 18, -2, -1))

def update():
?py     if not $player.$alive:
?py         return
    $player.$move()
    for $ball in $balls:
        $ball.$move()
        # $task2 $testEveryBall
?tests         $ball.$hits($player)

def draw():
?js     update()
    $clearScreen
    $player.$show()
    for $ball in $balls:
        $ball.$show()
)";

constexpr QStringView wallsListing = uR"(
class $Block:
    def __init__(self, x, y, $width, $height, $colour):
        self.x = x
        self.y = y
        self.$width = $width
        self.$height = $height
        self.$colour = $colour
        self.vx = 0
        self.vy = 0
        self.$standing = False

    def $show(self):
?js         fill(self.$colour)
?js         rect(self.x, self.y, self.$width, self.$height)
?pyxel         pyxel.rect(self.x, self.y, self.$width, self.$height, self.$colour)
?pygame         pygame.draw.rect($screen, self.$colour, (self.x, self.y, self.$width, self.$height))

let $player = new $Block($playerBox, $blue)
let $walls = []
$walls.append(new $Block($floorBox, $brown))
$walls.append(new $Block($wallBox, $brown))
$walls.append(new $Block(0, 0, 10, 260, $brown))
$walls.append(new $Block(390, 0, 10, 260, $brown))

def $areHit(a, b):
?questions     let $inX = a.x + a.$width $greater b.x and a.x $less b.x + b.$width
?questions     let $inY = a.y + a.$height $greater b.y and a.y $less b.y + b.$height
?questions     return $inX and $inY
?apart     let $apartX = b.x $beyond a.x + a.$width or a.x $beyond b.x + b.$width
?apart     let $apartY = b.y $beyond a.y + a.$height or a.y $beyond b.y + b.$height
?apart     return not ($apartX or $apartY)

def $isHit():
    for $wall in $walls:
        if $areHit($player, $wall):
            return True
    return False

def $steer():
    $player.vx = 3 * ($rightKey - $leftKey)
    if $upKey and $player.$standing:
        $player.vy = -13
        $player.$standing = False
    $player.vy += 1

def update():
    $steer()
    # $task1 $oneAxisAtATime
    $player.x += $player.vx
?sticks     $player.y += $player.vy
    if $isHit():
        $player.x -= $player.vx
?mended     $player.y += $player.vy
    if $isHit():
        $player.y -= $player.vy
        $player.$standing = $player.vy > 0
        $player.vy = 0

def draw():
?js     update()
    $clearScreen
    for $wall in $walls:
        $wall.$show()
    $player.$show()
)";

constexpr QStringView lessonWindow = uR"(
?js def setup():
?js     createCanvas(400, 300)
?js     noStroke()
?pyxel pyxel.init(400, 300, fps=60)
?pyxel pyxel.run(update, draw)
?pygame pygame.init()
?pygame let $screen = pygame.display.set_mode((400, 300))
?pygame let $clock = pygame.time.Clock()
?pygame let $running = True
?pygame while $running:
?pygame     for $event in pygame.event.get():
?pygame         if $event.type == pygame.QUIT:
?pygame             $running = False
?pygame     update()
?pygame     draw()
?pygame     pygame.display.flip()
?pygame     $clock.tick(60)
?pygame pygame.quit()
)";

QString numbersOfBox(Rectangle box)
{
    return u"%1, %2, %3, %4"_s.arg(box.x).arg(box.y).arg(box.width).arg(box.height);
}

/// `usual` is the rule for touching where the course has none.
Listing lessonListing(QStringView body, Course::Library library, TouchRule usual)
{
    const bool isPyxel = library == Course::Library::Pyxel;
    const bool counts = installedCourse().rule.value_or(usual) == TouchRule::Counts;
    const QHash<QString, QString> names = listingWords();
    Listing listing{lessonHeading.toString() + body.toString() + lessonWindow.toString(),
                    {nameOf(library).toString().toLower()},
                    libraryWords(library)};
    const std::initializer_list<std::pair<const char*, Text>> words{
        {"Player", phrase("Variable", "Player")},
        {"Ball", phrase("Variable", "Ball")},
        {"Block", phrase("Variable", "Block")},
        {"ball", phrase("Variable", "ball")},
        {"balls", phrase("Variable", "balls")},
        {"walls", phrase("Variable", "walls")},
        {"alive", phrase("Variable", "alive")},
        {"move", phrase("Variable", "move")},
        {"inX", phrase("Variable", "overlapX")},
        {"inY", phrase("Variable", "overlapY")},
        {"apartX", symbols("%1X", phrase("Variable", "apart"))},
        {"apartY", symbols("%1Y", phrase("Variable", "apart"))},
        {"less", lessSign(counts).code},
        {"greater", greaterSign(counts).code},
        {"beyond", greaterSign(!counts).code},
        {"blue", symbols(isPyxel ? "pyxel.COLOR_CYAN" : "\"#7696de\"")},
        {"beige", symbols(isPyxel ? "pyxel.COLOR_ORANGE" : "\"#d9a441\"")},
        {"brown", symbols(isPyxel ? "pyxel.COLOR_BROWN" : "\"#8b4852\"")},
        {"startInMiddle",
         phrase("Program", "The screen is 400 wide and 300 high. Start in the middle.")},
        {"testEveryBall",
         phrase("Program", "On the next line, call %1 of this ball.").with(names.value(u"hits"_s))},
        {"stopInP5",
         phrase("Program", "Stop the game on the next line. In p5.js, noLoop() does that.")},
        {"stopInPython",
         phrase("Program", "Stop the game on the next line. It runs while %1.%2 is True.")
             .with(names.value(u"player"_s), phrase("Variable", "alive"))},
        {"oneAxisAtATime", phrase("Program", "Finish x, with its test, before y moves.")},
    };
    for (const auto& [key, text] : words) {
        listing.values.insert(QString::fromLatin1(key), text.toString());
    }
    for (const int task : {1, 2, 3}) {
        listing.values.insert(u"task%1"_s.arg(task), taskMarker(task));
    }
    return listing;
}

} // namespace

QString taskMarker(int task)
{
    return u"TODO %1:"_s.arg(task);
}

QString dodgeToBuild(Course::Library library, int tasksDone)
{
    Listing listing = lessonListing(dodgeListing, library, TouchRule::Counts);
    const bool isP5 = library == Course::Library::P5;
    listing.flags += QStringList{u"tests"_s, u"stops"_s}.first(std::max(0, tasksDone - 1));
    if (!isP5) {
        listing.flags.append(u"root"_s);
    }
    listing.values.insert(u"start"_s, tasksDone > 0 ? u"200, 150"_s : u"20, 280"_s);
    listing.values.insert(u"stop"_s,
                          isP5 ? u"noLoop()"_s
                               : u"%1.%2 = False"_s.arg(listingWords().value(u"player"_s),
                                                        listing.values.value(u"alive"_s)));
    return listing.source(dialectOf(library));
}

QString wallsToMend(Course::Library library, bool isMended)
{
    Listing listing = lessonListing(wallsListing, library, TouchRule::DoesNotCount);
    listing.flags << (isMended ? u"mended"_s : u"sticks"_s)
                  << (installedCourse().form == Course::Form::NotApart ? u"apart"_s
                                                                       : u"questions"_s);
    listing.values.insert({{u"playerBox"_s, numbersOfBox(wallsGame::player)},
                           {u"floorBox"_s, numbersOfBox(wallsGame::floor)},
                           {u"wallBox"_s, numbersOfBox(wallsGame::wall)}});
    return listing.source(dialectOf(library));
}

} // namespace hitbox
