#pragma once

#include "core/projects/project.h"
#include "core/text/result.h"

// Writing a learner's code, so that nothing changes but what they changed.

namespace hitbox {

/// How the file on the disk stands to the text that the lab last read from it or wrote to it.
enum class OnDisk : std::uint8_t {
    Same,
    Changed,
    Gone,
    NotUnicode ///< The lab could not read every letter, so writing would damage it.
};

OnDisk compareWithDisk(const SourceFile& stored);

/// To `file.path`, with the encoding and line ends of the file at `model`. A problem begins with
/// the path.
Result<void> writeSourceFile(const SourceFile& file, const QString& model);

/// Whether the code needs a folder to itself: it has several files, or its zip holds others.
bool needsFolder(const Project& project);

struct SavedProject {
    Project project; ///< With its new places.
    /// Its pictures and other files did not come along.
    bool leftFilesBehind = false;
};

/// For code in one file.
Result<SavedProject> saveAsFile(Project project, const QString& path);

/// Writes the code, and every other file that came with it, into a folder that is empty or new.
/// `stored` is the code as it came.
Result<SavedProject> saveAsFolder(Project project, const Project& stored, const QString& folder);

} // namespace hitbox
