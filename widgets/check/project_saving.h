#pragma once

#include "core/projects/project.h"
#include "core/text/result.h"

class QWidget;

namespace hitbox {

/// Writes the files that differ from `stored`, and asks for a place if they have none. Gives the
/// project with its paths, or nothing if the learner cancels.
Result<std::optional<Project>> saveProject(QWidget* parent, Project project, const Project& stored);

} // namespace hitbox
