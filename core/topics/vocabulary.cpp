#include "core/topics/vocabulary.h"

namespace hitbox {
namespace {

Text gapOf(Decimal size)
{
    return phrase("Verdict", "Apart: the gap is %1").with(about(size));
}

Text roundDetail(Relation relation, Coord squared, Coord reach)
{
    const Decimal size = difference(shownRoot(squared), Decimal{reach});
    if (relation == Relation::Apart) {
        return gapOf(size);
    }
    return phrase("Verdict", "Overlapping by %1").with(about(size));
}

Text detailOf(Relation relation, Circle a, Circle b)
{
    return roundDetail(relation, distanceSquared(a.centre, b.centre), a.radius + b.radius);
}

Text detailOf(Relation relation, Circle a, Rectangle b)
{
    const Coord squared = distanceSquared(a.centre, nearestPoint(b, a.centre));
    if (squared == 0) {
        return phrase("Verdict", "Overlapping: the centre is in the rectangle");
    }
    return roundDetail(relation, squared, a.radius);
}

Text detailOf(Relation relation, Rectangle a, Circle b)
{
    return detailOf(relation, b, a);
}

Text detailOf(Relation relation, Rectangle a, Rectangle b)
{
    const Rectangle both = shared(a, b);
    if (relation == Relation::Overlapping) {
        return phrase("Verdict", "Overlapping: %1 wide, %2 high").with(both.width, both.height);
    }
    if (both.width < 0 && both.height < 0) {
        return phrase("Verdict", "Apart: %1 in x and %2 in y").with(-both.width, -both.height);
    }
    return gapOf(Decimal{-std::min(both.width, both.height)});
}

} // namespace

Variables::Variables(int number)
    //: This and the next names are variables in code: ASCII letters only. %1 is 1 or 2.
    : x(phrase("Variable", "x%1").with(number)), y(phrase("Variable", "y%1").with(number)),
      radius(phrase("Variable", "radius%1").with(number)),
      width(phrase("Variable", "w%1").with(number)), height(phrase("Variable", "h%1").with(number))
{
}

Text distanceVariable()
{
    return phrase("Variable", "distance");
}

Text centreVariable(Axis axis, int number)
{
    return (axis == Axis::X ? phrase("Variable", "cx%1") : phrase("Variable", "cy%1"))
        .with(number == 0 ? QString() : QString::number(number));
}

Sign lessSign(bool orEqual)
{
    return orEqual ? Sign{symbols("≤"), symbols("<=")} : Sign{symbols("<"), symbols("<")};
}

Sign greaterSign(bool orEqual)
{
    return orEqual ? Sign{symbols("≥"), symbols(">=")} : Sign{symbols(">"), symbols(">")};
}

Text ruleSentence(TouchRule rule)
{
    return rule == TouchRule::Counts ? phrase("Code", "Touching counts as a collision.")
                                     : phrase("Code", "Touching does not count as a collision.");
}

Code emptyFunction(const Pair& pair)
{
    Code code;
    code.name = phrase("Variable", "collides");
    int number = 0;
    for (const Shape* shape : {&pair.first, &pair.second}) {
        const Variables names(++number);
        code.parameters += isCircle(shape->figure)
                               ? QList{names.x, names.y, names.radius}
                               : QList{names.x, names.y, names.width, names.height};
    }
    if (pair.kind() != PairKind::Rectangles) {
        code.comments.append(phrase("Code", "A circle's x and y are its centre."));
    }
    if (pair.kind() != PairKind::Circles) {
        code.comments.append(phrase("Code", "A rectangle's x and y are its top-left corner."));
        code.comments.append(
            phrase("Code", "w is the width (along x) and h is the height (along y)."));
    }
    code.comments.append(ruleSentence(pair.rule));
    return code;
}

Verdict verdictOf(const Pair& pair)
{
    const Relation how = relation(pair.first.figure, pair.second.figure);
    Text detail;
    if (how != Relation::Touching) {
        detail = std::visit([how](auto a, auto b) { return detailOf(how, a, b); },
                            pair.first.figure, pair.second.figure);
    } else if (pair.touchingCounts()) {
        detail = phrase("Verdict", "Touching, and that counts");
    } else {
        detail = phrase("Verdict", "Touching, and that does not count");
    }
    return {.relation = how,
            .collides = collides(how, pair.rule),
            .detail = detail,
            .kind = pair.kind()};
}

} // namespace hitbox
