#pragma once

#include "core/files/stored_files.h"
#include "core/learning/result_file.h"

namespace hitbox {

struct MarkedSubmission {
    Submission submission;
    QString file;            ///< From the folder that was opened.
    QList<Marking> markings; ///< One for each answer.

    int score() const;
};

struct CommonMistake {
    Mistake mistake;
    int learners = 0;
};

/// Everyone who answered one set of questions.
struct ClassResults {
    QuestionSet set;
    QList<Question> questions;
    QList<MarkedSubmission> learners; ///< By name.

    int rightAnswersTo(int question) const;
    /// Those that the learner's answers show. A question with two choices can be got wrong by a
    /// guess, so it takes two of those.
    QList<Mistake> mistakesOf(const MarkedSubmission& learner) const;
    /// The one that most learners made comes first.
    QList<CommonMistake> commonMistakes() const;
    QByteArray csv() const;
};

struct ResultFolder {
    QList<ClassResults> sets; ///< The one with the most learners comes first.
    QList<Text> problems;     ///< Each names its file.
};

/// Whether a file of this name may be a result, perhaps renamed by a platform.
bool mayBeResult(const QString& name);
inline constexpr qint64 resultFileLimit = 1 << 20;

/// Marks those of the files that are results. A damaged one or a copy is left out and reported.
ResultFolder markResultFiles(const QList<StoredFile>& files);

/// The same for the files in and under a folder.
ResultFolder readResultFolder(const QString& path);

} // namespace hitbox
