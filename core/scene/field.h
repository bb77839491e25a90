#pragma once

#include "core/scene/scene.h"
#include "core/text/whole_number.h"

namespace hitbox {

/// One of the numbers that describe a shape.
enum class Field : std::uint8_t { X, Y, Radius, Width, Height, SpeedX, SpeedY };

/// The position and the size, in the order in which code passes them.
QList<Field> fieldsOf(const Figure& figure);
Range rangeOf(Field field);
Text nameOf(Field field);
/// The field's name in a scene file.
QString keyOf(Field field);

/// `field` must be a speed or one of fieldsOf(shape.figure).
Coord valueOf(const Shape& shape, Field field);
void setValue(Shape& shape, Field field, Coord value);

} // namespace hitbox
