#pragma once

#include "core/learning/question_set.h"

namespace hitbox {

inline constexpr QLatin1StringView resultSuffix("hitbox-result");
inline constexpr int learnerNameLimit = 60;
inline constexpr qsizetype longestFunction = 20'000;

/// What a learner hands in. It holds answers and no marks, so marking is always done afresh.
struct Submission {
    QuestionSet set;
    QString name;
    QString attempt; ///< Made at random when the set is begun, which tells a copy from a namesake.
    QStringList answers; ///< To the first questions of the set, in order.
    QStringList lessons; ///< The titles of those that are finished.
    QString function;    ///< The collision test that the learner wrote.

    friend bool operator==(const Submission&, const Submission&) = default;
};

Result<Submission> parseSubmission(const QByteArray& bytes);
QByteArray submissionText(const Submission& submission);

/// A name for the file that every system allows.
QString resultFileName(const Submission& submission);

/// A learner's answers, as they are kept from one run to the next.
struct KeptAnswers {
    Submission submission;
    qsizetype saved = 0; ///< How many of them are in a file.

    bool isUnsaved() const { return submission.answers.size() > saved; }
};

/// A result file with one more field.
QByteArray draftOf(const KeptAnswers& answers);
std::optional<KeptAnswers> parseKeptAnswers(const QByteArray& bytes);

/// Also as a platform may have renamed it: "….hitbox-result.json", "….hitbox-result (1)".
bool hasResultName(const QString& path);

} // namespace hitbox
