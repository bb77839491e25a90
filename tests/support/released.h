#pragma once

#include "core/learning/class_results.h"
#include "core/learning/question.h"

#include <QDir>

namespace hitbox::test {

/// Copies a released home's settings and kept work to where a LabWindow with `home` looks.
void restoreHome(const QDir& released, const QDir& home);

/// Each shape's numbers, the rule for touching, and the key.
QString summaryOf(const Question& question);

/// A + or a - for each answer.
QString marksOf(const MarkedSubmission& learner);

} // namespace hitbox::test
