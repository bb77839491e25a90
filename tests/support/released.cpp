#include "tests/support/released.h"

#include "core/scene/field.h"
#include "tests/support/samples.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace hitbox::test {

void restoreHome(const QDir& released, const QDir& home)
{
    for (const QString& root :
         {released.filePath(u".config"_s), released.filePath(u".local/share"_s)}) {
        for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString copy = home.filePath(QDir(root).relativeFilePath(files.next()));
            home.mkpath(QFileInfo(copy).path());
            writeFile(copy, contentsOf(files.filePath()));
        }
    }
}

QString marksOf(const MarkedSubmission& learner)
{
    QString marks;
    for (const Marking& marking : learner.markings) {
        marks += marking.right ? u'+' : u'-';
    }
    return marks;
}

QString summaryOf(const Question& question)
{
    QString words;
    for (const Shape& shape : question.scene.shapes) {
        QStringList numbers;
        for (const Field field : fieldsOf(shape.figure)) {
            numbers.append(QString::number(valueOf(shape, field)));
        }
        words += numbers.join(u' ') + u", "_s;
    }
    return words + (question.scene.rule == TouchRule::Counts ? u"≤ "_s : u"< "_s) + question.key;
}

} // namespace hitbox::test
