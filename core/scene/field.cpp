#include "core/scene/field.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Serves reading and writing: the result is as const as the shape.
auto& slotOf(auto& shape, Field field)
{
    auto* circle = std::get_if<Circle>(&shape.figure);
    switch (field) {
    case Field::X:
        return circle ? circle->centre.x : std::get<Rectangle>(shape.figure).x;
    case Field::Y:
        return circle ? circle->centre.y : std::get<Rectangle>(shape.figure).y;
    case Field::Radius:
        return std::get<Circle>(shape.figure).radius;
    case Field::Width:
        return std::get<Rectangle>(shape.figure).width;
    case Field::Height:
        return std::get<Rectangle>(shape.figure).height;
    case Field::SpeedX:
        return shape.speed.x;
    case Field::SpeedY:
        break;
    }
    return shape.speed.y;
}

} // namespace

QList<Field> fieldsOf(const Figure& figure)
{
    if (isCircle(figure)) {
        return {Field::X, Field::Y, Field::Radius};
    }
    return {Field::X, Field::Y, Field::Width, Field::Height};
}

Range rangeOf(Field field)
{
    const bool size = field == Field::Radius || field == Field::Width || field == Field::Height;
    return {size ? 1 : -coordLimit, coordLimit};
}

Text nameOf(Field field)
{
    switch (field) {
    case Field::Radius:
        return phrase("Field", "radius");
    case Field::Width:
        return phrase("Field", "width");
    case Field::Height:
        return phrase("Field", "height");
    default:
        return verbatim(keyOf(field));
    }
}

QString keyOf(Field field)
{
    static const std::array keys{u"x"_s,      u"y"_s,  u"radius"_s, u"width"_s,
                                 u"height"_s, u"vx"_s, u"vy"_s};
    return keys.at(static_cast<std::size_t>(field));
}

Coord valueOf(const Shape& shape, Field field)
{
    return slotOf(shape, field);
}

void setValue(Shape& shape, Field field, Coord value)
{
    slotOf(shape, field) = value;
}

} // namespace hitbox
