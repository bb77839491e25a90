#pragma once

#include "core/learning/question_set.h"

namespace hitbox {

inline constexpr QLatin1StringView resultSuffix("hitbox-result");
inline constexpr int learnerNameLimit = 60;

/// What a learner hands in. It holds answers and no marks, so marking is always done afresh.
struct Submission {
    QuestionSet set;
    QString name;
    QString attempt; ///< Made at random when the set is begun, which tells a copy from a namesake.
    QStringList answers; ///< To the first questions of the set, in order.

    friend bool operator==(const Submission&, const Submission&) = default;
};

Result<Submission> parseSubmission(const QByteArray& bytes);
QByteArray submissionText(const Submission& submission);

/// A name for the file that every system allows.
QString resultFileName(const Submission& submission);

} // namespace hitbox
