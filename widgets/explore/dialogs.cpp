#include "widgets/explore/dialogs.h"

#include "core/scene/field.h"
#include "widgets/explore/form.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

void setUp(QMessageBox& box, QMessageBox::Icon icon, const Text& headline, const Text& detail)
{
    box.setWindowTitle(u"Hitbox Lab"_s);
    box.setIcon(icon);
    // One text, because the informative text of Qt 6.4 ignores the format.
    box.setTextFormat(Qt::PlainText);
    box.setText(symbols("%1\n\n%2", headline, detail).toString());
}

} // namespace

void tell(QWidget* parent, const Text& headline, const Text& detail)
{
    QMessageBox box(parent);
    setUp(box, QMessageBox::Warning, headline, detail);
    box.exec();
}

Answer ask(QWidget* parent, const Text& headline, const Text& detail, const Text& accept,
           const Text& destroy, const Text& cancel)
{
    QMessageBox box(parent);
    setUp(box, QMessageBox::Question, headline, detail);
    QPushButton* accepting = box.addButton(accept.toString(), QMessageBox::AcceptRole);
    const QPushButton* destroying =
        destroy.isEmpty() ? nullptr
                          : box.addButton(destroy.toString(), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(cancel.toString(), QMessageBox::RejectRole));
    box.setDefaultButton(accepting);
    box.exec();
    if (box.clickedButton() == accepting) {
        return Answer::Accept;
    }
    return destroying && box.clickedButton() == destroying ? Answer::Destroy : Answer::Cancel;
}

QString inDocuments(const QString& name)
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return (documents.exists() ? documents : QDir::home()).filePath(name);
}

bool mayWriteTo(QWidget* parent, const QString& path)
{
    return !QFileInfo::exists(path) ||
           ask(parent, phrase("Dialog", "This file exists already."),
               verbatim(QDir::toNativeSeparators(path)), phrase("Dialog", "Replace"), {},
               phrase("Dialog", "Cancel")) == Answer::Accept;
}

QString askWhereToSave(QWidget* parent, const Text& title, const QString& suggestion,
                       const Text& kind, const QString& suffix)
{
    QFileDialog dialog(parent, title.toString(), suggestion,
                       symbols("%1 (*.%2)", kind, suffix).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    if (path.endsWith(u'.' + suffix, Qt::CaseInsensitive)) {
        return path;
    }
    // The dialog takes the "2" of "lesson 1.2" for an ending, so it has not asked about this name.
    path += u'.' + suffix;
    return mayWriteTo(parent, path) ? path : QString();
}

std::optional<QString> askName(QWidget* parent, const QString& name)
{
    Form form(parent, phrase("Dialog", "Rename the shape"));
    const QLineEdit* field = form.addField(phrase("Dialog", "Name"), name);
    const bool accepted = form.run([&] {
        return oneLine(field->text(), 20).isEmpty() ? phrase("Dialog", "Type a name.") : Text();
    });
    return accepted ? std::optional(field->text().trimmed()) : std::nullopt;
}

std::optional<Scene> askProperties(QWidget* parent, Scene scene)
{
    Form form(parent, phrase("Dialog", "Title and size"));
    const QLineEdit* title = form.addField(phrase("Dialog", "Title"), scene.title);
    const QLineEdit* width =
        form.addField(phrase("Dialog", "Width of the world"), QString::number(scene.world.width));
    const QLineEdit* height =
        form.addField(phrase("Dialog", "Height of the world"), QString::number(scene.world.height));
    const bool accepted = form.run([&]() -> Text {
        for (const auto& [field, size] :
             {std::pair{width, &scene.world.width}, {height, &scene.world.height}}) {
            const auto number = readWholeNumber(field->text(), rangeOf(Field::Width));
            if (!number) {
                return number.problem();
            }
            *size = *number;
        }
        scene.title = title->text();
        return {};
    });
    return accepted ? std::optional(scene) : std::nullopt;
}

} // namespace hitbox
