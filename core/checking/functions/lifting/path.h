#pragma once

#include "core/checking/functions/syntax/names.h"

// A path names a value of the program: `ball.pos.x`, `rocks[i][0]`. Two marks keep paths apart
// that the source spells alike:
//   `x@12`, `this@Ball`   a name of the function on line 12, and the own object of a class
//   `rocks[:rock]`        the item of `rocks` that a loop calls `rock`

namespace hitbox::lifting {

/// As the learner wrote it.
QString spelled(const QString& path);
/// The same for every item of a list: `rocks[i].x` and `rocks[:rock].x` are both `rocks[].x`.
QString anyItem(const QString& path);
/// Without its last step; empty for a plain name.
QString parentOf(const QString& path);
/// The last name in it: the `x` of `ball.x`, the `xs` of `xs[i]`.
QString lastNameOf(const QString& path);
/// Whether `path` is `whole` or a part of it.
bool isWithin(const QString& path, const QString& whole);
/// The path of a class's own object.
QString ownObjectOf(const QString& className);

struct PathMeaning {
    Role role = Role::Unknown;
    QString owner; ///< The same for all values of one shape.
    bool isSpeed = false;

    bool isX() const { return role == Role::X || role == Role::CentreX || role == Role::Right; }
    bool isY() const { return role == Role::Y || role == Role::CentreY || role == Role::Bottom; }
    bool isPlace() const { return isX() || isY(); }
    bool isSize() const;
};

/// What the names in a path say.
PathMeaning meaningOfPath(const QString& path);
/// Whether its name has "left", "bottom" or the like in it.
bool namesAnEdge(const QString& path);
/// Whether it is where the mouse or a finger is.
bool isPointer(const QString& path);

} // namespace hitbox::lifting
