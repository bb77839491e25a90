#pragma once

#include "core/checking/functions/lifting/expression.h"

namespace hitbox::lifting {

/// A thing whose position a condition uses. A coordinate that the code gives as a number is empty.
struct Body {
    QString owner;
    QString x;
    QString y;

    bool isWhole() const { return !x.isEmpty() && !y.isEmpty(); }
    bool has(const QString& path) const { return path == x || path == y; }
    /// In the learner's own words.
    QString name() const;
};

/// The part of a condition that asks where one body is in relation to another.
struct Encounter {
    Body fixed; ///< Wholly empty for a target at a literal place.
    Body mover;
    Expression condition;
};

/// One for each two bodies that `latest` compares. What `condition` asks besides, such as whether a
/// key is down, is taken to allow a hit.
QList<Encounter> encountersIn(const Expression& condition, const Expression& latest);

} // namespace hitbox::lifting
