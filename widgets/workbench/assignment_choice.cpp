#include "widgets/workbench/assignment_choice.h"

#include "widgets/workbench/dialogs.h"

#include <QComboBox>
#include <QFileDialog>

namespace hitbox {

void listAssignmentsIn(QComboBox& box, const Assignment& current, const Text& ownName)
{
    box.clear();
    for (const Assignment& builtIn : builtInAssignments()) {
        box.addItem(builtIn.title.toString(), builtIn.builtIn);
    }
    if (current.builtIn.isEmpty()) {
        box.addItem(ownName.toString(), current.builtIn);
    }
    box.addItem(phrase("Editor", "From a file…").toString());
    box.setCurrentIndex(box.findData(current.builtIn));
    box.setAccessibleName(phrase("Assignment", "Assignment").toString());
}

Result<std::optional<Assignment>> assignmentChosenIn(QComboBox& box, int index)
{
    QString name = box.itemData(index).toString();
    if (!box.itemData(index).isValid()) {
        const Text kind = phrase("Assignment", "Hitbox Lab assignment");
        name = QFileDialog::getOpenFileName(
            box.window(), kind.toString(), inDocuments({}),
            symbols("%1 (*.%2)", kind, QString(assignmentSuffix)).toString());
    }
    if (name.isEmpty()) {
        return std::optional<Assignment>();
    }
    const auto assignment = readAssignment(name);
    if (!assignment) {
        return assignment.problem();
    }
    return std::optional(*assignment);
}

} // namespace hitbox
