#include "core/programs/program.h"
#include "core/programs/program_template.h"

using namespace Qt::StringLiterals;

namespace hitbox {

QString p5Sketch(const Scene& scene)
{
    const QString classes = uR"(// $madeWith $howToRun
?still // $howToFollow
?stops // $howToPlay
?reacts // $howToSteer
// $title

@kinds
class $Class {
  constructor(x, y, $sizes$speeds$colour) {
    this.x = x;
    this.y = y;$keepSizes
?game     this.vx = vx;
?game     this.vy = vy;
    this.$colour = $colour;
  }

?reacts   $turn() {
?stops   $move() {
?stops     this.x += this.vx;
?stops     this.y += this.vy;
?game     // $bounce
?game     if (($left < 0 && this.vx < 0) ||
?game         ($right > $worldWidth && this.vx > 0)) {
?game       this.vx = -this.vx;
?game     }
?game     if (($top < 0 && this.vy < 0) ||
?game         ($bottom > $worldHeight && this.vy > 0)) {
?game       this.vy = -this.vy;
?game     }
?game   }
?game
  $show($colour) {
    fill($colour);
    $draw
  }
?test
?test   $hits($player) {
?test     return $test;
?test   }
}

@end
)"_s;
    const QString reacting = uR"($functions

function setup() {
  createCanvas($windowWidth, $windowHeight);
  noStroke();
}
)"_s;
    const QString plain = uR"(?game let $frame = 0;
let $player = $newPlayer
@lists
let $list = [$items
];
@end

?others $functions
?others
// $testEach
function $isHit() {
@lists
  for (let $other of $list) {
    if ($other.$hits($player)) {
      return true;
    }
  }
@end
  return false;
}

function setup() {
  createCanvas($windowWidth, $windowHeight);
  noStroke();
}

?still function mouseMoved() {
?still   $player.x = round(mouseX);
?still   $player.y = round(mouseY);
?still }
?game function $moveAll() {
?game   if (mouseIsPressed) {
?game     $player.x = round(mouseX);
?game     $player.y = round(mouseY);
?game   } else {
?falls     $player.vy += $gravityValue;
?game     $player.$move();
?game   }
@lists
?game   for (let $other of $list) {
?game     $other.$move();
?game   }
@end
?game   $frame += 1;
?game }

function draw() {
  background(238);
@lists
  for (let $other of $list) {
    $other.$show($other.$colour);
  }
@end
?game   fill(0);
?game   text($frame, 4, 14);
  if ($isHit()) {
    $player.$show("red");
?game     noLoop();
  } else {
    $player.$show($player.$colour);
?game     $moveAll();
  }
}
)"_s;
    return ProgramTemplate(scene, Course::Library::P5, quotedColour)
        .fill(classes + (scene.onHit == OnHit::Stop ? plain : reacting));
}

} // namespace hitbox
