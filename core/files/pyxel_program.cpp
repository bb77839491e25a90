#include "core/files/program.h"
#include "core/files/program_template.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The number of the nearest of Pyxel's sixteen colours, other than the background's and the red.
QString nearestPyxelColour(quint32 colour)
{
    constexpr std::array<quint32, 16> palette{
        0x000000, 0x2b335f, 0x7e2072, 0x19959c, 0x8b4852, 0x395c98, 0xa9c1ff, 0xeeeeee,
        0xd4186c, 0xd38441, 0xe9c35b, 0x70c6a9, 0x7696de, 0xa3a3a3, 0xff9798, 0xedc7b0};
    const auto distance = [&](std::size_t index) {
        Coord sum = 0;
        for (const int shift : {0, 8, 16}) {
            sum += square(Coord{(colour >> shift) & 0xff} -
                          Coord{(palette.at(index) >> shift) & 0xff});
        }
        return sum;
    };
    std::size_t nearest = 0;
    for (std::size_t index = 1; index < palette.size(); ++index) {
        if (index != 7 && index != 8 && distance(index) < distance(nearest)) {
            nearest = index;
        }
    }
    return QString::number(nearest);
}

} // namespace

QString pyxelProgram(const Scene& scene)
{
    // The title is on the third line: on the first two, "coding:" would name an encoding to Python.
    return ProgramTemplate(scene, Dialect::Python, nearestPyxelColour)
        .fill(uR"(# $madeWith $howToRunPyxel
?still # $howToFollow
?game # $howToPlay
# $title

$imports


?circle class $Circle:
?circle     def __init__(self, x, y, $radius, $speeds$colour):
?circle         self.x = x
?circle         self.y = y
?circle         self.$radius = $radius
?circle ?game         self.vx = vx
?circle ?game         self.vy = vy
?circle         self.$colour = $colour
?circle
?circle ?game     def $move(self):
?circle ?game         self.x += self.vx
?circle ?game         self.y += self.vy
?circle ?game         # $bounce
?circle ?game         if (self.x - self.$radius < 0 and self.vx < 0
?circle ?game                 or self.x + self.$radius > $worldWidth and self.vx > 0):
?circle ?game             self.vx = -self.vx
?circle ?game         if (self.y - self.$radius < 0 and self.vy < 0
?circle ?game                 or self.y + self.$radius > $worldHeight and self.vy > 0):
?circle ?game             self.vy = -self.vy
?circle ?game
?circle     def $show(self, $colour):
?circle         pyxel.circ(self.x, self.y, self.$radius, $colour)
?circle
?circle
?rectangle class $Rectangle:
?rectangle     def __init__(self, x, y, $width, $height, $speeds$colour):
?rectangle         self.x = x
?rectangle         self.y = y
?rectangle         self.$width = $width
?rectangle         self.$height = $height
?rectangle ?game         self.vx = vx
?rectangle ?game         self.vy = vy
?rectangle         self.$colour = $colour
?rectangle
?rectangle ?game     def $move(self):
?rectangle ?game         self.x += self.vx
?rectangle ?game         self.y += self.vy
?rectangle ?game         # $bounce
?rectangle ?game         if (self.x < 0 and self.vx < 0
?rectangle ?game                 or self.x + self.$width > $worldWidth and self.vx > 0):
?rectangle ?game             self.vx = -self.vx
?rectangle ?game         if (self.y < 0 and self.vy < 0
?rectangle ?game                 or self.y + self.$height > $worldHeight and self.vy > 0):
?rectangle ?game             self.vy = -self.vy
?rectangle ?game
?rectangle     def $show(self, $colour):
?rectangle         pyxel.rect(self.x, self.y, self.$width, self.$height, $colour)
?rectangle
?rectangle
?game $frame = 0
$player = $newPlayer
?circles $circles = [$circleList
?circles ]
?rectangles $rectangles = [$rectangleList
?rectangles ]


?others $functions
?others
?others
# $testEach
def $isHit():
?circles     for $other in $circles:
?circles         if $circleTest:
?circles             return True
?rectangles     for $other in $rectangles:
?rectangles         if $rectangleTest:
?rectangles             return True
    return False


def update():
?still     $player.x = pyxel.mouse_x
?still     $player.y = pyxel.mouse_y
?game     global $frame
?game     if $isHit():
?game         return
?game     if pyxel.btn(pyxel.MOUSE_BUTTON_LEFT):
?game         $player.x = pyxel.mouse_x
?game         $player.y = pyxel.mouse_y
?game     else:
?game         $player.$move()
?game ?circles     for $other in $circles:
?game ?circles         $other.$move()
?game ?rectangles     for $other in $rectangles:
?game ?rectangles         $other.$move()
?game     $frame += 1


def draw():
    pyxel.cls(7)
?circles     for $other in $circles:
?circles         $other.$show($other.$colour)
?rectangles     for $other in $rectangles:
?rectangles         $other.$show($other.$colour)
?game     pyxel.text(4, 4, str($frame), 0)
    if $isHit():
        $player.$show(8)  # $red
    else:
        $player.$show($player.$colour)


pyxel.init($windowWidth, $windowHeight, title=$quotedTitle, fps=60)
pyxel.mouse(True)
pyxel.run(update, draw)
)"_s);
}

} // namespace hitbox
