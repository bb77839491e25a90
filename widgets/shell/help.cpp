#include "widgets/shell/help.h"

#include "core/text/text.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace hitbox {

void showShortcuts(QWidget* parent)
{
    const QList<std::pair<Text, Text>> keys{
        {symbols("Ctrl + 1, 2, 3, 4"), phrase("Help", "Go to Explore, Play, Learn or Check code")},
        {symbols("Ctrl + Page Up, Page Down"),
         phrase("Help", "Go to the previous or the next tab")},
        {symbols("Tab"), phrase("Help", "Select the next shape, row or piece of code")},
        {phrase("Help", "Arrow keys"), phrase("Help", "Move the shape by 1, or with Shift by 10")},
        {phrase("Help", "Ctrl + arrow keys"), phrase("Help", "Resize the shape")},
        {phrase("Help", "Alt + arrow keys"),
         phrase("Help", "Move the view; so does dragging the grid")},
        {phrase("Help", "Mouse wheel"), phrase("Help", "Zoom; so does pinching with two fingers")},
        {symbols("1, 2, 3…"), phrase("Help", "Light up that row and its edges")},
        {phrase("Help", "Space"),
         phrase("Help", "Reveal the next hidden answer; in Play, start or pause")},
        {phrase("Help", "Shift + click"),
         phrase("Help", "Pin this shape and the selected one as the pair")},
        {symbols("Esc"), phrase("Help", "Cancel a drag; leave the code editor")},
        {symbols("F5"), phrase("Help", "Check the answer or the code; run the loop or the game")},
        {symbols("F6"), phrase("Help", "A hint, in a lesson or about your code")},
        {symbols("F7, F8"), phrase("Help", "A step, question or frame back or on")},
        {symbols("F9"), phrase("Help", "Carry out one line of the loop")},
        {symbols("Ctrl + Shift + ↑ ↓"), phrase("Help", "Move a line of the loop, in a lesson")},
    };
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(phrase("Help", "Keys and mouse").toString());
    auto* form = new QFormLayout(dialog);
    form->setHorizontalSpacing(24);
    QFont bold = dialog->font();
    bold.setBold(true);
    for (const auto& [key, meaning] : keys) {
        auto* name = new QLabel(key.toString());
        name->setFont(bold);
        form->addRow(name, new QLabel(meaning.toString()));
    }
    form->addRow(new QLabel(phrase("Help", "The menus show the other shortcuts.").toString()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    dialog->open();
}

void showAbout(QWidget* parent)
{
    const Text text = symbols(
        "Hitbox Lab %1\n\n%2\n\n%3", QApplication::applicationVersion(),
        phrase("Help", "See how games detect collisions."),
        phrase(
            "Help",
            "Free software under the MIT licence, made with Qt. The Portuguese and Dutch texts are model-written."));
    QMessageBox::about(parent, u"Hitbox Lab"_s, text.toString());
}

} // namespace hitbox
