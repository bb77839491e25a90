#include "widgets/shell/help.h"

#include "core/text/text.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace hitbox {

void showShortcuts(QWidget* parent)
{
    const QList<std::pair<Text, Text>> keys{
        {symbols("Ctrl + 1, 2, 3, 4, 5"),
         phrase("Help", "Go to Explore, Play, Learn, Check code or Class")},
        {symbols("Ctrl + Page Up, Page Down"),
         phrase("Help", "Go to the previous or the next tab")},
        {symbols("Tab"), phrase("Help", "Select the next shape, row or piece of code")},
        {phrase("Help", "Arrow keys"), phrase("Help", "Move the shape by 1, or with Shift by 10")},
        {phrase("Help", "Ctrl + arrow keys"),
         phrase("Help", "Resize the shape, or move its corner")},
        {symbols("F3, F4, Shift + F4"),
         phrase("Help", "The next corner of a polygon; add one; remove one")},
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
        {symbols("Ctrl + Enter"),
         phrase("Help", "While marking: give the mark, and go to the next learner")},
        {symbols("F9"), phrase("Help", "Carry out one line of the loop")},
        {symbols("Ctrl + Shift + ↑ ↓"), phrase("Help", "Move a line of the loop, in a lesson")},
    };
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(phrase("Help", "Keys and mouse").toString());
    auto* list = new QWidget;
    auto* form = new QFormLayout(list);
    form->setHorizontalSpacing(3 * Theme::current().unit());
    QFont bold = dialog->font();
    bold.setBold(true);
    for (const auto& [key, meaning] : keys) {
        auto* name = new QLabel(key.toString());
        name->setFont(bold);
        form->addRow(name, newLabel(meaning));
    }
    form->addRow(new QLabel(phrase("Help", "The menus show the other shortcuts.").toString()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(newScrollArea(list), 1);
    layout->addWidget(buttons);
    resizeDialog(*dialog, {760, 580});
    dialog->open();
}

void showAbout(QWidget* parent)
{
    const Text text = symbols(
        "Hitbox Lab %1\n\n%2\n\n%3", QApplication::applicationVersion(),
        phrase("Help", "See how games detect collisions."),
        phrase(
            "Help",
            "Free software under the MIT licence, made with Qt, Noto Sans and JetBrains Mono. The Portuguese and Dutch texts are model-written."));
    QMessageBox::about(parent, u"Hitbox Lab"_s, text.toString());
}

} // namespace hitbox
