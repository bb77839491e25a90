#include "core/topics/vocabulary.h"

namespace hitbox {
namespace {

Text numbered(const QString& own, const Text& usual, int number)
{
    const QString suffix = number == 0 ? QString() : QString::number(number);
    return own.isEmpty() ? usual.with(suffix) : verbatim(own + suffix);
}

QList<Text> parametersOf(Circle /*circle*/, const Variables& names)
{
    return {names.x, names.y, names.radius};
}

QList<Text> parametersOf(Rectangle /*box*/, const Variables& names)
{
    return {names.x, names.y, names.width, names.height};
}

QList<Text> parametersOf(Point /*point*/, const Variables& /*names*/)
{
    return {pointVariable(Axis::X), pointVariable(Axis::Y)};
}

QList<Text> parametersOf(Segment /*segment*/, const Variables& names)
{
    return {names.ends.begin(), names.ends.end()};
}

QList<Text> parametersOf(const Polygon& /*polygon*/, const Variables& names)
{
    return {names.corners};
}

} // namespace

QList<Text> commentsOn(const AnyFigure& figure)
{
    QList<Text> comments = figure.facts().codeComments;
    if (std::holds_alternative<Rectangle>(figure)) {
        comments.append(
            phrase("Code", "“%1” is the width (along x), and “%2” is the height (along y).")
                .with(Variables(0).width, Variables(0).height));
    }
    return comments;
}

Variables::Variables(int number)
    //: This and the next names are variables in code: ASCII letters only. %1 is 1 or 2.
    : x(phrase("Variable", "x%1").with(number)), y(phrase("Variable", "y%1").with(number)),
      radius(numbered(installedCourse().radiusName(), phrase("Variable", "radius%1"), number)),
      width(numbered(installedCourse().widthName(), phrase("Variable", "w%1"), number)),
      height(numbered(installedCourse().heightName(), phrase("Variable", "h%1"), number)),
      corners(phrase("Variable", "corners%1").with(number)),
      ends{phrase("Variable", "startX%1").with(number), phrase("Variable", "startY%1").with(number),
           phrase("Variable", "endX%1").with(number), phrase("Variable", "endY%1").with(number)}
{
}

Text courseNameOf(Field field)
{
    const Course course = installedCourse();
    const QMap<Field, QString> names{{Field::Radius, course.radiusName()},
                                     {Field::Width, course.widthName()},
                                     {Field::Height, course.heightName()}};
    return names.value(field).isEmpty() ? nameOf(field) : verbatim(names.value(field));
}

Text distanceVariable()
{
    return phrase("Variable", "distance");
}

Text pointVariable(Axis axis)
{
    return symbols(axis == Axis::X ? "px" : "py");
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
        code.parameters += std::visit(
            [&](const auto& figure) { return parametersOf(figure, names); }, shape->figure);
    }
    code.comments = commentsOn(pair.first.figure);
    if (pair.second.figure.index() != pair.first.figure.index()) {
        code.comments += commentsOn(pair.second.figure);
    }
    code.comments.append(ruleSentence(pair.rule));
    return code;
}

} // namespace hitbox
