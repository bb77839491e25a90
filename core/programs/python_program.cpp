#include "core/programs/program.h"
#include "core/programs/program_template.h"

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

QString pythonProgram(const Scene& scene, Course::Library library, Colouring colouring)
{
    // The title is on the third line: on the first two, "coding:" would name an encoding to Python.
    const QString classes = uR"(# $madeWith $howToRun
?still # $howToFollow
?stops # $howToPlay
?reacts # $howToSteer
# $title

$imports


@kinds
class $Class:
    def __init__(self, x, y, $sizes$speeds$colour):
        self.x = x
        self.y = y$keepSizes
?game         self.vx = vx
?game         self.vy = vy
        self.$colour = $colour

?reacts     def $turn(self):
?stops     def $move(self):
?stops         self.x += self.vx
?stops         self.y += self.vy
?game         # $bounce
?game         if ($left < 0 and self.vx < 0
?game                 or $right > $worldWidth and self.vx > 0):
?game             self.vx = -self.vx
?game         if ($top < 0 and self.vy < 0
?game                 or $bottom > $worldHeight and self.vy > 0):
?game             self.vy = -self.vy
?game
    def $show(self, $colour):
        $draw


@end
)"_s;
    const QString reacting = u"$functions\n"_s;
    const QString plain = uR"(?game $frame = 0
$player = $newPlayer
@lists
$list = [$items
]
@end


?others $functions
?others
?others
# $testEach
def $isHit():
@lists
    for $other in $list:
        if $test:
            return True
@end
    return False


def update():
?still     global $lastMouse
?still     if $mousePlace != $lastMouse:
?still         $lastMouse = $mousePlace
?still         $player.x, $player.y = $lastMouse
?game     global $frame
?game     if $isHit():
?game         return
?game     if $mouseIsDown:
?game         $player.x, $player.y = $mousePlace
?game     else:
?falls         $player.vy += $gravityValue
?game         $player.$move()
@lists
?game     for $other in $list:
?game         $other.$move()
@end
?game     $frame += 1


def draw():
    $clearScreen
@lists
    for $other in $list:
        $other.$show($other.$colour)
@end
?game     $writeFrame
    if $isHit():
        $player.$show($hitColour)
    else:
        $player.$show($player.$colour)
)"_s;
    const QString loop = uR"(

?pyxel pyxel.init($windowWidth, $windowHeight, title=$quotedTitle, fps=60)
?pyxel pyxel.mouse(True)
?pygame pygame.init()
?pygame pygame.display.set_caption($quotedTitle)
?pygame $screen = pygame.display.set_mode(($windowWidth, $windowHeight))
?pygame $font = pygame.font.Font(None, 20)
?pygame $clock = pygame.time.Clock()
?still $lastMouse = $mousePlace
?pyxel pyxel.run(update, draw)
?pygame $running = True
?pygame while $running:
?pygame     for $event in pygame.event.get():
?pygame         if $event.type == pygame.QUIT:
?pygame             $running = False
?pygame     update()
?pygame     draw()
?pygame     pygame.display.flip()
?pygame     $clock.tick(60)
?pygame pygame.quit()
)"_s;
    return ProgramTemplate(scene, library, colouring)
        .fill(classes + (scene.onHit == OnHit::Stop ? plain : reacting) + loop);
}

} // namespace

QString pyxelProgram(const Scene& scene)
{
    return pythonProgram(scene, Course::Library::Pyxel, nearestPyxelColour);
}

QString pygameProgram(const Scene& scene)
{
    return pythonProgram(scene, Course::Library::Pygame, quotedColour);
}

} // namespace hitbox
