#pragma once

#include "core/activities/dice.h"
#include "core/topics/pair.h"

#include <functional>

// The scenes of questions: small whole numbers on a grid whose squares can be counted.

namespace hitbox {

using SceneTest = std::function<bool(const Pair&)>;

/// Rolls until a scene is `wanted`, so some scene of this level must be. Below the hardest level,
/// the distance between two circles is a whole number.
Scene rollScene(PairKind kind, int level, TouchRule rule, Dice& dice, const SceneTest& wanted);

/// The usual rule at first, and either one later.
TouchRule rollRule(PairKind kind, int level, Dice& dice);

struct Trap {
    Scene scene;
    QString mistake;
};

/// A scene in which a usual mistake gives the wrong verdict, and few others do, so that a wrong
/// answer points at its reason. With `pictured`, only mistakes that a picture does not prevent.
Trap rollTrap(PairKind kind, int level, bool pictured, const QString& mistake, Dice& dice);

} // namespace hitbox
