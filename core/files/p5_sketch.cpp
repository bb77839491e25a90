#include "core/files/program.h"
#include "core/files/program_template.h"
#include "core/files/scene_file.h"

using namespace Qt::StringLiterals;

namespace hitbox {

QString p5Sketch(const Scene& scene)
{
    const auto colouring = [](quint32 colour) -> QString {
        return u'"' + colourText(colour) + u'"';
    };
    return ProgramTemplate(scene, Dialect::JavaScript, colouring).fill(uR"(// $madeWith $howToRunP5
?still // $howToFollow
?game // $howToPlay
// $title

?circle class $Circle {
?circle   constructor(x, y, $radius, $speeds$colour) {
?circle     this.x = x;
?circle     this.y = y;
?circle     this.$radius = $radius;
?circle ?game     this.vx = vx;
?circle ?game     this.vy = vy;
?circle     this.$colour = $colour;
?circle   }
?circle
?circle ?game   $move() {
?circle ?game     this.x += this.vx;
?circle ?game     this.y += this.vy;
?circle ?game     // $bounce
?circle ?game     if ((this.x - this.$radius < 0 && this.vx < 0) ||
?circle ?game         (this.x + this.$radius > $worldWidth && this.vx > 0)) {
?circle ?game       this.vx = -this.vx;
?circle ?game     }
?circle ?game     if ((this.y - this.$radius < 0 && this.vy < 0) ||
?circle ?game         (this.y + this.$radius > $worldHeight && this.vy > 0)) {
?circle ?game       this.vy = -this.vy;
?circle ?game     }
?circle ?game   }
?circle ?game
?circle   $show($colour) {
?circle     fill($colour);
?circle     circle(this.x, this.y, 2 * this.$radius); // $diameter
?circle   }
?circle }
?circle
?rectangle class $Rectangle {
?rectangle   constructor(x, y, $width, $height, $speeds$colour) {
?rectangle     this.x = x;
?rectangle     this.y = y;
?rectangle     this.$width = $width;
?rectangle     this.$height = $height;
?rectangle ?game     this.vx = vx;
?rectangle ?game     this.vy = vy;
?rectangle     this.$colour = $colour;
?rectangle   }
?rectangle
?rectangle ?game   $move() {
?rectangle ?game     this.x += this.vx;
?rectangle ?game     this.y += this.vy;
?rectangle ?game     // $bounce
?rectangle ?game     if ((this.x < 0 && this.vx < 0) ||
?rectangle ?game         (this.x + this.$width > $worldWidth && this.vx > 0)) {
?rectangle ?game       this.vx = -this.vx;
?rectangle ?game     }
?rectangle ?game     if ((this.y < 0 && this.vy < 0) ||
?rectangle ?game         (this.y + this.$height > $worldHeight && this.vy > 0)) {
?rectangle ?game       this.vy = -this.vy;
?rectangle ?game     }
?rectangle ?game   }
?rectangle ?game
?rectangle   $show($colour) {
?rectangle     fill($colour);
?rectangle     rect(this.x, this.y, this.$width, this.$height);
?rectangle   }
?rectangle }
?rectangle
?game let $frame = 0;
let $player = $newPlayer
?circles let $circles = [$circleList
?circles ];
?rectangles let $rectangles = [$rectangleList
?rectangles ];

?others $functions
?others
// $testEach
function $isHit() {
?circles   for (let $other of $circles) {
?circles     if ($circleTest) {
?circles       return true;
?circles     }
?circles   }
?rectangles   for (let $other of $rectangles) {
?rectangles     if ($rectangleTest) {
?rectangles       return true;
?rectangles     }
?rectangles   }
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
?game     $player.$move();
?game   }
?game ?circles   for (let $other of $circles) {
?game ?circles     $other.$move();
?game ?circles   }
?game ?rectangles   for (let $other of $rectangles) {
?game ?rectangles     $other.$move();
?game ?rectangles   }
?game   $frame += 1;
?game }

function draw() {
  background(238);
?circles   for (let $other of $circles) {
?circles     $other.$show($other.$colour);
?circles   }
?rectangles   for (let $other of $rectangles) {
?rectangles     $other.$show($other.$colour);
?rectangles   }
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
)"_s);
}

} // namespace hitbox
