#pragma once

#include "core/marking/mark_book.h"
#include "core/projects/hand_ins.h"

// From what a platform has packed, games and result files alike, to the rows of a mark book.

namespace hitbox {

/// What one learner has in a download.
struct Arrival {
    QString name;
    std::optional<HandIn> code;
    QList<MarkedSubmission> results;
};

struct Intake {
    QString source;
    QString folder;      ///< The assignment that was read,
    QStringList folders; ///< where the learners have a folder for each of several.
    QList<Arrival> arrivals;
    QList<Text> problems; ///< About result files that were left out.
};

/// A class's folder or zip, or one learner's. A problem begins with the path.
Result<Intake> readIntake(const QString& path, const QString& folder = {});

/// Only the result files in a folder, which may hold anything else.
Intake resultsIn(const QString& folder);

/// Each arrival joins the row of its name, or gets a new one. Nothing of the teacher's is lost.
MarkBook withArrivals(MarkBook book, const Intake& intake);

/// Under the name of another row, the two become one. That fails if it would lose code or marks.
Result<MarkBook> withLearnerRenamed(MarkBook book, const QString& from, const QString& to);

} // namespace hitbox
