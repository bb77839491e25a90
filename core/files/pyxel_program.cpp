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
# $howToFollow
# $title

$imports


?circle class $Circle:
?circle     def __init__(self, x, y, $radius, $colour):
?circle         self.x = x
?circle         self.y = y
?circle         self.$radius = $radius
?circle         self.$colour = $colour
?circle
?circle     def $show(self, $colour):
?circle         pyxel.circ(self.x, self.y, self.$radius, $colour)
?circle
?circle
?rectangle class $Rectangle:
?rectangle     def __init__(self, x, y, $width, $height, $colour):
?rectangle         self.x = x
?rectangle         self.y = y
?rectangle         self.$width = $width
?rectangle         self.$height = $height
?rectangle         self.$colour = $colour
?rectangle
?rectangle     def $show(self, $colour):
?rectangle         pyxel.rect(self.x, self.y, self.$width, self.$height, $colour)
?rectangle
?rectangle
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
    $player.x = pyxel.mouse_x
    $player.y = pyxel.mouse_y


def draw():
    pyxel.cls(7)
?circles     for $other in $circles:
?circles         $other.$show($other.$colour)
?rectangles     for $other in $rectangles:
?rectangles         $other.$show($other.$colour)
    if $isHit():
        $player.$show(8)  # $red
    else:
        $player.$show($player.$colour)


pyxel.init($windowWidth, $windowHeight, title=$quotedTitle)
pyxel.mouse(True)
pyxel.run(update, draw)
)"_s);
}

} // namespace hitbox
