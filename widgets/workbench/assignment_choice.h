#pragma once

#include "core/marking/assignment.h"

class QComboBox;

// A box with the built-in assignments, the one that is in use if it is another, and "From a file…".

namespace hitbox {

/// `ownName` stands for an assignment that is not built in.
void listAssignmentsIn(QComboBox& box, const Assignment& current, const Text& ownName);

/// It may ask for a file. Nothing if the choice leaves things as they are.
Result<std::optional<Assignment>> assignmentChosenIn(QComboBox& box, int index);

} // namespace hitbox
