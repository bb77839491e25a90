#include "widgets/shell/program_dialog.h"

#include "core/programs/program.h"
#include "widgets/editor/code_editor.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace hitbox {

bool showProgram(QWidget* parent, const ExportFormat& format, const Scene& scene)
{
    const bool isSketch = format.library == Course::Library::P5;
    const QString source = programFor(scene, format.library);
    QDialog dialog(parent);
    dialog.setWindowTitle(format.name.toString());
    auto* code = new CodeEditor;
    code->setReadOnly(true);
    code->setDialect(isSketch ? Dialect::JavaScript : Dialect::Python);
    code->setPlainText(source);
    code->setAccessibleName(dialog.windowTitle());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy =
        buttons->addButton(phrase("Export", "Copy").toString(), QDialogButtonBox::ActionRole);
    buttons->addButton(phrase("Export", "Save as a file…").toString(),
                       QDialogButtonBox::AcceptRole);
    QObject::connect(copy, &QPushButton::clicked, &dialog, [&] {
        QGuiApplication::clipboard()->setText(source);
        copy->setText(phrase("Export", "Copied").toString());
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(newLabel(
        isSketch
            ? phrase("Export",
                     "Copy this over sketch.js in the p5.js editor, and press its play button.")
            : phrase("Export",
                     "Install %1 with “pip install %2”, save this, and start the file with Python.")
                  .with(nameOf(format.library), nameOf(format.library).toString().toLower())));
    layout->addWidget(code);
    layout->addWidget(buttons);
    resizeDialog(dialog, {800, 560});
    return dialog.exec() == QDialog::Accepted;
}

} // namespace hitbox
