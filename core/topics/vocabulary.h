#pragma once

#include "core/scene/field.h"
#include "core/topics/explanation.h"
#include "core/topics/pair.h"

#include <array>

namespace hitbox {

/// A shape's variables, in the learner's language or their course's words. Formulas and code use
/// the same names.
struct Variables {
    /// `number` is 1 or 2. With 0, the sizes have no number.
    explicit Variables(int number);

    Text x;
    Text y;
    Text radius;
    Text width;
    Text height;
    Text corners;
    std::array<Text, 4> ends; ///< A segment's start and end, x before y.

    const Text& start(Axis axis) const { return axis == Axis::X ? x : y; }
    const Text& size(Axis axis) const { return axis == Axis::X ? width : height; }
};

/// What its numbers mean, as comments for code.
QList<Text> commentsOn(const AnyFigure& figure);

/// What the course's code calls it, where it has a name of its own.
Text courseNameOf(Field field);

Text distanceVariable();
/// px or py.
Text pointVariable(Axis axis);
/// A coordinate of a rectangle's centre, with the shape's number if that is not 0.
Text centreVariable(Axis axis, int number = 0);

/// A comparison sign, as mathematics and as code write it.
struct Sign {
    Text maths;
    Text code;
};

Sign lessSign(bool orEqual);
Sign greaterSign(bool orEqual);

Text ruleSentence(TouchRule rule);

/// A function with its name, parameters and comments, and no body yet.
Code emptyFunction(const Pair& pair);

/// The true verdict on a pair, with how large its gap or overlap is.
Verdict verdictOf(const Pair& pair);

} // namespace hitbox
