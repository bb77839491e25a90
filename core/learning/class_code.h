#pragma once

#include "core/learning/question_set.h"

namespace hitbox {

inline constexpr int mostCodedQuestions = 40;
inline constexpr Coord codedSeeds = 40'000;

/// Six characters, such as "7KD-M4X", or nine if the course has more than a rule. Empty for a set
/// with too many questions or too high a seed.
QString classCode(const QuestionSet& set);

/// In any letter case, with or without spaces and dashes. Any one wrong character is noticed, and
/// so are two that have changed places.
Result<QuestionSet> readClassCode(const QString& typed);

} // namespace hitbox
