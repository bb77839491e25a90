#pragma once

#include "core/checking/batch.h"

namespace hitbox {

/// The name of the mistake or of the game's fault, or else the kind of finding: what a class's
/// results are grouped by.
Text groupOf(const FileReport& file);

/// With what the checklist shows, for where that is not on show itself.
Text fullMessageOf(const Report& report);
QStringList hintWords(const FileReport& file);
/// Which program was checked, and which others there are. Empty where there was only one.
Text choiceOfProgram(const FileReport& file);
QStringList remarkWords(const FileReport& file);

/// What `check --json` prints. There must be a report.
QJsonObject checkJson(const FileReport& file);

/// The columns of a spreadsheet, in the installed language, and what one learner has in them.
QStringList checkColumns();
QStringList checkCells(const FileReport& file);

} // namespace hitbox
