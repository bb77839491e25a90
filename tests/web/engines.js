// node engines.js NAME reads lines of numbers and prints 1 or 0 for each, as that library answers.
/* global require, process, global */

const P5 = function () {};
P5.prototype.dist = (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1);
global.p5 = P5;
global.console.log = () => {}; // p5.collide2D announces itself.
require("p5.collide2d/p5.collide2d.js");
const p5 = new P5();

const phaser = (path) => require(`./node_modules/phaser/src/geom/${path}.js`);
const box = (x, y, width, height) => ({ x, y, width, height, right: x + width, bottom: y + height });
const disc = (x, y, radius) => ({ x, y, radius });
const boxes = (n) => [box(...n), box(...n.slice(4))];

const engines = {
  "p5.collide2D collideRectRect": (n) => p5.collideRectRect(...n),
  "p5.collide2D collideCircleCircle": (n) => p5.collideCircleCircle(n[0], n[1], 2 * n[2], n[3], n[4], 2 * n[5]),
  "p5.collide2D collideRectCircle": (n) => p5.collideRectCircle(...n.slice(3), n[0], n[1], 2 * n[2]),
  "Phaser Intersects.RectangleToRectangle": (n) => phaser("intersects/RectangleToRectangle")(...boxes(n)),
  "Phaser Rectangle.Overlaps": (n) => phaser("rectangle/Overlaps")(...boxes(n)),
  "Phaser Intersects.CircleToCircle": (n) => phaser("intersects/CircleToCircle")(disc(...n), disc(...n.slice(3))),
  "Phaser Intersects.CircleToRectangle": (n) => phaser("intersects/CircleToRectangle")(disc(...n), box(...n.slice(3))),
};

for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
  process.stdout.write(engines[process.argv[2]](line.split(" ").map(Number)) ? "1" : "0");
}
