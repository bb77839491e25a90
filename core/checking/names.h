#pragma once

#include "core/text/text.h"

namespace hitbox {

/// What a variable holds. The drivers know the first nine by their number.
enum class Role : std::uint8_t {
    X,
    Y,
    Width,
    Height,
    Radius,
    Right,
    Bottom,
    CentreX,
    CentreY,
    Position, ///< An (x, y) pair or vector.
    Whole,    ///< A shape: a tuple, a dict or an object.
    List,     ///< A list with the shape in it.
    Diameter,
    Size, ///< A square's side; for a circle it may be the diameter or the radius.
    Unknown,
};

Text nameOf(Role role);

struct Meaning {
    Role role = Role::Unknown;
    QString owner; ///< What is left of the name: the "2" of w2, the "ball" of ballX.
};

/// What a name says, in English, Dutch or Portuguese.
Meaning meaningOf(const QString& name);

/// "lengte", "length" or "comprimento", beside which the other size is the vertical one.
bool isLengthName(const QString& name);
/// "botsCheck", "colisao", "hit".
bool isCollisionName(const QString& name);
/// Whether a flag's name, or a printed text, says that there is no collision: "alive", "geen
/// botsing".
bool saysNoCollision(const QString& text);

} // namespace hitbox
