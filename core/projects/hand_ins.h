#pragma once

#include "core/projects/project.h"
#include "core/text/result.h"

// Finding projects in what learners hand in.

namespace hitbox {

inline constexpr int projectFileLimit = 60;

/// One learner's work, or why it cannot be checked.
struct HandIn {
    QString name;
    Result<Project> project = Project();
};

/// From a folder, a zip, a web page, a notebook or a file of code. A problem does not repeat the
/// path.
Result<Project> readProject(const QString& path);

/// From a folder or a zip as Google Classroom, Teams or Moodle downloads it. Everything in it
/// belongs to a hand-in.
Result<QList<HandIn>> readClass(const QString& path);

/// Whether the path is a folder, or its name is that of something that readProject() reads.
bool mayBeProject(const QString& path);

Text sourceTooLong();

} // namespace hitbox
