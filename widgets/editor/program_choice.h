#pragma once

#include "core/projects/programs.h"

class QWidget;

namespace hitbox {

struct ProgramChoice {
    std::optional<Program> program;
    bool isClass = false; ///< They are not one learner's.
};

/// Asks which of a folder's or a zip's programs to open. Gives neither answer if it is cancelled.
ProgramChoice askWhichProgram(QWidget* parent, const QString& path, const QList<Program>& programs);

} // namespace hitbox
