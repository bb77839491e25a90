#pragma once

#include "core/scene/field.h"
#include "core/topics/explanation.h"
#include "core/topics/pair.h"

namespace hitbox {

// An explanation in words alone, for the command line and for screen readers.

/// Which shape the formulas call 1, and which 2.
Text namesOf(const Pair& pair);
/// "c1: x = 3, y = 4."
Text numbersOf(const Shape& shape, const QList<Field>& fields);

/// The two shapes' numbers and the rule for touching.
Text givens(const Pair& pair);

QString plainText(const Verdict& verdict);
/// The formula, its numbers and its result or answer, without the sentence.
QString plainWorking(const Step& step);
QString plainSentence(const Step& step);
QString plainText(const Explanation& explanation);

} // namespace hitbox
