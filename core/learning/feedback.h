#pragma once

#include "core/learning/question.h"
#include "core/topics/mark.h"

namespace hitbox {

/// What the lab says and draws once a question is answered.
struct Feedback {
    bool right = false;
    Text headline;
    Text reason;
    QList<Mark> marks; ///< What the learner may have had in mind.
    int step = noStep; ///< The row of the panel that settles it.
};

Feedback feedbackOn(const Question& question, const QString& answer);

/// The key in words, for a worksheet.
Text keyText(const Question& question);

} // namespace hitbox
