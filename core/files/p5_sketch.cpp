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
// $howToFollow
// $title

?circle class $Circle {
?circle   constructor(x, y, $radius, $colour) {
?circle     this.x = x;
?circle     this.y = y;
?circle     this.$radius = $radius;
?circle     this.$colour = $colour;
?circle   }
?circle
?circle   $show($colour) {
?circle     fill($colour);
?circle     circle(this.x, this.y, 2 * this.$radius); // $diameter
?circle   }
?circle }
?circle
?rectangle class $Rectangle {
?rectangle   constructor(x, y, $width, $height, $colour) {
?rectangle     this.x = x;
?rectangle     this.y = y;
?rectangle     this.$width = $width;
?rectangle     this.$height = $height;
?rectangle     this.$colour = $colour;
?rectangle   }
?rectangle
?rectangle   $show($colour) {
?rectangle     fill($colour);
?rectangle     rect(this.x, this.y, this.$width, this.$height);
?rectangle   }
?rectangle }
?rectangle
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

function mouseMoved() {
  $player.x = round(mouseX);
  $player.y = round(mouseY);
}

function draw() {
  background(238);
?circles   for (let $other of $circles) {
?circles     $other.$show($other.$colour);
?circles   }
?rectangles   for (let $other of $rectangles) {
?rectangles     $other.$show($other.$colour);
?rectangles   }
  if ($isHit()) {
    $player.$show("red");
  } else {
    $player.$show($player.$colour);
  }
}
)"_s);
}

} // namespace hitbox
