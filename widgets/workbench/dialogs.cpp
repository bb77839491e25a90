#include "widgets/workbench/dialogs.h"

#include <QFileDialog>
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
    QPushButton* accepting =
        accept.isEmpty() ? nullptr : box.addButton(accept.toString(), QMessageBox::AcceptRole);
    const QPushButton* destroying =
        destroy.isEmpty() ? nullptr
                          : box.addButton(destroy.toString(), QMessageBox::DestructiveRole);
    QPushButton* cancelling = box.addButton(cancel.toString(), QMessageBox::RejectRole);
    box.setEscapeButton(cancelling);
    box.setDefaultButton(accepting ? accepting : cancelling);
    box.exec();
    if (accepting && box.clickedButton() == accepting) {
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

bool offerBack(QWidget* parent, SpareCopy& copy, const Text& headline, const Text& name)
{
    const Answer answer = ask(parent, headline, name, phrase("Dialog", "Restore"),
                              phrase("Dialog", "Throw away"), phrase("Dialog", "Ask me next time"));
    if (answer == Answer::Destroy) {
        copy.discard();
    } else if (answer == Answer::Cancel) {
        copy.release();
    }
    return answer == Answer::Accept;
}

QByteArray resumeWork(QWidget* parent, SpareCopy& copy, const Recovery::IsReadable& isReadable,
                      const std::function<Text(const QByteArray&)>& nameOfUnsaved)
{
    if (!copy.contents().isEmpty() || !copy.adoptOrphan(isReadable)) {
        return copy.contents();
    }
    const auto other = copy.sibling();
    while (other->adoptOrphan(isReadable) &&
           (other->contents() == copy.contents() || nameOfUnsaved(other->contents()).isEmpty())) {
        other->discard();
    }
    const QByteArray offered = other->contents();
    if (!offered.isEmpty() &&
        offerBack(
            parent, *other,
            phrase(
                "Files",
                "Another window left work too. Do you want that now? What it replaces is offered next time."),
            nameOfUnsaved(offered))) {
        copy.release();
        copy.keepNow(offered);
        if (copy.flush()) {
            other->discard();
        }
    }
    return copy.contents();
}

} // namespace hitbox
