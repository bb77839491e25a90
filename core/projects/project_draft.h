#pragma once

#include "core/projects/project.h"

namespace hitbox {

/// The code in an editor, as it is kept from one run to the next.
struct ProjectDraft {
    Project now;
    Project stored; ///< As it was opened or saved.
};

/// Nothing, if there is no code.
QByteArray draftOf(const Project& now, const Project& stored);
std::optional<ProjectDraft> parseProjectDraft(const QByteArray& bytes);

} // namespace hitbox
