#pragma once

#include "core/files/stored_files.h"

// Whose file is which, in what a learning platform has packed. Files go together only on evidence:
// a folder, the platform's own number for the learner, or a name such as "Ana - main.py".

namespace hitbox {

struct LearnersEntries {
    QString learner; ///< Different for each, also where two have the same name.
    QList<StoredEntry> entries;
    /// A file by itself, whose name does not say whose it is.
    bool isLooseFile = false;
};

/// Everything belongs to someone, but for the platform's own sheet of marks.
QList<LearnersEntries> byLearner(const QList<StoredEntry>& entries);

/// The folders that learners have for each assignment, with the most handed in first. None unless
/// there are several.
QStringList assignmentsIn(const QList<LearnersEntries>& learners);

} // namespace hitbox
