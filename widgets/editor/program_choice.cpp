#include "widgets/editor/program_choice.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hitbox {

ProgramChoice askWhichProgram(QWidget* parent, const QString& path, const QList<Program>& programs)
{
    const Text question =
        phrase("Check", "There are several programs in %1. Which one do you mean?")
            .with(oneLine(QFileInfo(path).fileName(), 60));
    QDialog dialog(parent);
    dialog.setWindowTitle(phrase("Check", "Choose a program").toString());
    auto* list = new QListWidget;
    list->setAccessibleName(question.toString());
    for (const Program& program : programs) {
        list->addItem(oneLine(program.name, 200));
    }
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    const QPushButton* asClass = buttons->addButton(
        phrase("Check", "Check all, as a class").toString(), QDialogButtonBox::ActionRole);
    ProgramChoice choice;
    QObject::connect(asClass, &QPushButton::clicked, &dialog, [&] {
        choice.isClass = true;
        dialog.reject();
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(newLabel(question));
    layout->addWidget(list);
    layout->addWidget(buttons);
    resizeDialog(dialog, {520, 300});
    list->setFocus();
    if (dialog.exec() == QDialog::Accepted) {
        choice.program = programs.at(list->currentRow());
    }
    return choice;
}

} // namespace hitbox
