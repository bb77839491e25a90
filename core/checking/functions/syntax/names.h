#pragma once

#include "core/text/text.h"

namespace hitbox {

/// What a variable holds. The drivers know the roles up to List by their number.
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
    Position, ///< This and the next three are pairs of numbers, or vectors.
    FarCorner,
    Sizes,
    Centre,
    Whole, ///< A shape: a tuple, a dict or an object.
    List,  ///< A list with the shape in it.
    Diameter,
    Size, ///< A square's side; for a circle it may be the diameter or the radius.
    Unknown,
};

Text nameOf(Role role);

/// Whether it tells where a shape is, from left to right.
bool isPlacing(Role role);

struct Meaning {
    Role role = Role::Unknown;
    QString owner; ///< What is left of the name: the "2" of w2, the "ball" of ballX.
};

/// What a name says, in English, Dutch or Portuguese.
Meaning meaningOf(const QString& name);

/// What a name says of a pair of numbers: "pos", "size", "bottomRight".
std::optional<Role> roleOfPair(const QString& name);

/// A size called a or b, which are "altura" and "base" or just two letters.
bool isVagueName(const QString& name);
/// "lengte", "length" or "comprimento", beside which the other size is the vertical one.
bool isLengthName(const QString& name);
/// "botsCheck", "colisao", "hit".
bool namesAHit(const QString& name);
/// Those, and names such as "check" that do not say what for.
bool isCollisionName(const QString& name);
/// "isApart" and "geenBotsing", but not "nietGeenBotsing".
bool asksWhetherApart(const QString& name);
/// Whether a flag's name, or a printed text, says that there is no collision: "alive", "geen
/// botsing".
bool saysNoCollision(const QString& text);

} // namespace hitbox
