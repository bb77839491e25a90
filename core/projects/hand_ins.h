#pragma once

#include "core/projects/programs.h"

// Reading what learners hand in: one learner's work, or a class's.

namespace hitbox {

/// One learner's work.
struct HandIn {
    QString name;
    /// The first is the one to check. There is always one, if only to say why there is no code.
    QList<Program> programs;
    /// What else a teacher should know, such as a file that the lab cannot open.
    QList<Text> remarks;
    /// It was read as one learner's, but its folders are those of several.
    bool isWholeClass = false;
    /// Of a learner in a class: all their files, and whether that is one whose name says no more.
    QList<StoredEntry> entries;
    bool isLooseFile = false;

    const Result<Project>& project() const { return programs.first().project; }
    /// Makes the program of this name the one to check. False if there is none.
    bool pick(const QString& program);
};

struct ClassWork {
    QList<HandIn> handIns;
    /// Where the learners have a folder for each of several assignments.
    QStringList assignments;
    QString assignment; ///< The one of those that `handIns` is about.
};

/// From a folder, a zip, a web page, a notebook or a file of code. A problem does not repeat the
/// path.
HandIn readHandIn(const QString& path);

/// The files that go with what readHandIn() reads: all that is in a folder or a zip, or a file
/// with the code, libraries and pictures that it names.
Result<QList<StoredEntry>> entriesOfHandIn(const QString& path);

/// From a folder or a zip as Google Classroom, Teams, Moodle or Canvas downloads it. Of several
/// assignments it takes the one that is named, or else the one that most learners handed in.
Result<ClassWork> readClass(const QString& path, const QString& assignment = {});

/// A folder or a zip.
bool isContainer(const QString& path);
/// Whether readHandIn() has something to say about the path.
bool mayBeProject(const QString& path);

} // namespace hitbox
