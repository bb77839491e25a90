#pragma once

#include "core/geometry/figures.h"

#include <QList>

#include <functional>

namespace hitbox {

/// The positions within `area` at which a test says yes, as boxes.
QList<Rectangle> hitMapOf(Rectangle area, const std::function<bool(Point)>& saysYesAt);

} // namespace hitbox
