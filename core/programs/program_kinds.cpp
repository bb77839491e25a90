#include "core/programs/program_kinds.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

ProgramKind writtenAs(Circle circle, bool inGame, bool /*python*/)
{
    return {
        .className = inGame ? phrase("Variable", "Ball") : phrase("Variable", "Circle"),
        .listName = inGame ? phrase("Variable", "balls") : phrase("Variable", "circles"),
        .sizes = {u"$radius"_s},
        .sizeValues = {QString::number(circle.radius)},
        .arguments = u"$self.x, $self.y, $self.$radius"_s,
        .left = u"$self.x - $self.$radius"_s,
        .right = u"$self.x + $self.$radius"_s,
        .top = u"$self.y - $self.$radius"_s,
        .bottom = u"$self.y + $self.$radius"_s,
        .drawInP5 = u"circle(this.x, this.y, 2 * this.$radius); // $diameter"_s,
        .drawInPyxel =
            u"# $evenCircle\n        $size = 2 * self.$radius\n        pyxel.elli(self.x - self.$radius, self.y - self.$radius, $size, $size, $colour)"_s,
        .drawInPygame = u"pygame.draw.circle($screen, $colour, (self.x, self.y), self.$radius)"_s};
}

ProgramKind writtenAs(Rectangle box, bool /*inGame*/, bool /*python*/)
{
    return {
        .className = phrase("Variable", "Rectangle"),
        .listName = phrase("Variable", "rectangles"),
        .sizes = {u"$width"_s, u"$height"_s},
        .sizeValues = {QString::number(box.width), QString::number(box.height)},
        .arguments = u"$self.x, $self.y, $self.$width, $self.$height"_s,
        .corners =
            u"[[$self.x, $self.y], [$self.x + $self.$width, $self.y], [$self.x + $self.$width, $self.y + $self.$height], [$self.x, $self.y + $self.$height]]"_s,
        .left = u"$self.x"_s,
        .right = u"$self.x + $self.$width"_s,
        .top = u"$self.y"_s,
        .bottom = u"$self.y + $self.$height"_s,
        .drawInP5 = u"rect(this.x, this.y, this.$width, this.$height);"_s,
        .drawInPyxel = u"pyxel.rect(self.x, self.y, self.$width, self.$height, $colour)"_s,
        .drawInPygame =
            u"pygame.draw.rect($screen, $colour, (self.x, self.y, self.$width, self.$height))"_s};
}

ProgramKind writtenAs(Point /*point*/, bool /*inGame*/, bool /*python*/)
{
    return {
        .className = phrase("Variable", "Point"),
        .listName = phrase("Variable", "points"),
        .arguments = u"$self.x, $self.y"_s,
        .corners = u"[[$self.x, $self.y]]"_s,
        .left = u"$self.x"_s,
        .right = u"$self.x"_s,
        .top = u"$self.y"_s,
        .bottom = u"$self.y"_s,
        .drawInP5 =
            u"stroke($colour);\n    strokeWeight(8);\n    point(this.x, this.y);\n    noStroke();"_s,
        .drawInPyxel =
            u"pyxel.pset(self.x, self.y, $colour)\n        pyxel.circb(self.x, self.y, 3, $colour)"_s,
        .drawInPygame = u"pygame.draw.circle($screen, $colour, (self.x, self.y), 4)"_s};
}

ProgramKind writtenAs(Segment segment, bool /*inGame*/, bool /*python*/)
{
    const Point along = segment.to - segment.from;
    return {
        .className = phrase("Variable", "Segment"),
        .listName = phrase("Variable", "segments"),
        .sizes = {u"dx"_s, u"dy"_s},
        .sizeValues = {QString::number(along.x), QString::number(along.y)},
        .arguments = u"$self.x, $self.y, $self.x + $self.dx, $self.y + $self.dy"_s,
        .corners = u"[[$self.x, $self.y], [$self.x + $self.dx, $self.y + $self.dy]]"_s,
        .left = u"$self.x + min(0, $self.dx)"_s,
        .right = u"$self.x + max(0, $self.dx)"_s,
        .top = u"$self.y + min(0, $self.dy)"_s,
        .bottom = u"$self.y + max(0, $self.dy)"_s,
        .drawInP5 =
            u"stroke($colour);\n    strokeWeight(3);\n    line(this.x, this.y, this.x + this.dx, this.y + this.dy);\n    noStroke();"_s,
        .drawInPyxel = u"pyxel.line(self.x, self.y, self.x + self.dx, self.y + self.dy, $colour)"_s,
        .drawInPygame =
            u"pygame.draw.line($screen, $colour, (self.x, self.y), (self.x + self.dx, self.y + self.dy), 3)"_s};
}

/// Its corners are counted from its x and y, so that it moves as every other shape does.
ProgramKind writtenAs(const Polygon& polygon, bool /*inGame*/, bool python)
{
    QStringList offsets;
    for (const Point corner : polygon.corners) {
        offsets.append(u"[%1, %2]"_s.arg(corner.x - polygon.corners.front().x)
                           .arg(corner.y - polygon.corners.front().y));
    }
    const QString placed = python
                               ? u"[[$self.x + p[0], $self.y + p[1]] for p in $self.$corners]"_s
                               : u"$self.$corners.map((p) => [$self.x + p[0], $self.y + p[1]])"_s;
    const QString extreme = python ? u"self.%1 + %2(p[%3] for p in self.$corners)"_s
                                   : u"this.%1 + %2(this.$corners.map((p) => p[%3]))"_s;
    return {
        .className = phrase("Variable", "Polygon"),
        .listName = phrase("Variable", "polygons"),
        .sizes = {u"$corners"_s},
        .sizeValues = {u'[' + offsets.join(u", "_s) + u']'},
        .arguments = placed,
        .corners = placed,
        .left = extreme.arg(u"x", u"min", u"0"),
        .right = extreme.arg(u"x", u"max", u"0"),
        .top = extreme.arg(u"y", u"min", u"1"),
        .bottom = extreme.arg(u"y", u"max", u"1"),
        .drawInP5 =
            u"beginShape();\n    for (let p of this.$corners) {\n      vertex(this.x + p[0], this.y + p[1]);\n    }\n    endShape(CLOSE);"_s,
        .drawInPyxel =
            u"for p, q in zip(self.$corners, self.$corners[1:]):\n            pyxel.tri(self.x, self.y, self.x + p[0], self.y + p[1], self.x + q[0], self.y + q[1], $colour)"_s,
        .drawInPygame =
            u"pygame.draw.polygon($screen, $colour, [(self.x + p[0], self.y + p[1]) for p in self.$corners])"_s};
}

} // namespace

ProgramKind programKindOf(const AnyFigure& figure, bool inGame, Dialect dialect)
{
    return std::visit(
        [=](const auto& kind) { return writtenAs(kind, inGame, dialect == Dialect::Python); },
        figure);
}

} // namespace hitbox
