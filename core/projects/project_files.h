#pragma once

#include "core/files/stored_files.h"
#include "core/projects/project.h"

namespace hitbox {

/// Reads code and the start of pictures, and stays out of libraries.
const FileFilter& projectFilter();

bool isCodeName(const QString& name);

/// Picks one game out of a learner's files: a page and its scripts, or a program and its modules.
/// It starts from the file called `main`, if that is given.
Result<Project> projectOf(const QList<StoredFile>& files, const QString& main = {});

} // namespace hitbox
