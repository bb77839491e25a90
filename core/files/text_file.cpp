#include "core/files/text_file.h"

#include <QCollator>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// UTF-8, unless a byte order mark says otherwise.
QStringConverter::Encoding encodingOf(const QByteArray& bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

enum class BadBytes : std::uint8_t { Refuse, Replace };

Result<QString> decode(const QByteArray& bytes, BadBytes badBytes)
{
    QStringDecoder decoder(encodingOf(bytes), QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (text.contains(QChar::Null) || (decoder.hasError() && badBytes == BadBytes::Refuse)) {
        return phrase("File", "This is not text in UTF-8. If it is a text file, open it in an "
                              "editor and save it as UTF-8.");
    }
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

Text whyNotWritten(const QSaveFile& file, bool opened)
{
    const QFileInfo target(file.fileName());
    const QFileInfo folder(target.absolutePath());
    if (!folder.isDir()) {
        return phrase("File", "The folder does not exist.");
    }
    if (target.isDir()) {
        return phrase("File", "This is a folder, not a file.");
    }
    if (!opened && !folder.isWritable()) {
        return phrase("File", "The folder is read-only.");
    }
    if (!opened && target.exists() && !target.isWritable()) {
        return phrase("File", "The file is read-only.");
    }
    if (file.error() == QFile::ResourceError) {
        return phrase("File", "The disk is full.");
    }
    return phrase("File", "The file could not be written (%1).").with(file.errorString());
}

} // namespace

Result<QByteArray> readBytes(const QString& path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return phrase("File", "There is no such file.");
    }
    if (info.isDir()) {
        return phrase("File", "This is a folder, not a file.");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) && !info.isReadable()) {
        return phrase("File", "You have no permission to read this file.");
    }
    const QByteArray bytes = file.isOpen() ? file.read(limit + 1) : QByteArray();
    if (file.error() != QFile::NoError) {
        return phrase("File", "The file could not be read (%1).").with(file.errorString());
    }
    if (bytes.size() > limit) {
        return phrase("File", "The file is larger than the limit of %1 MB.").with(limit >> 20);
    }
    return bytes;
}

Result<QString> decodeText(const QByteArray& bytes)
{
    return decode(bytes, BadBytes::Refuse);
}

Result<QString> decodeCode(const QByteArray& bytes)
{
    return decode(bytes, BadBytes::Replace);
}

QByteArray encodeLike(const QByteArray& model, QString text)
{
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    const QString old = QStringDecoder(encodingOf(model)).decode(model);
    const auto firstEnd = lineEnd.match(old);
    if (firstEnd.hasMatch()) {
        text.replace(u'\n', firstEnd.captured());
    }
    const bool hasMark = QStringConverter::encodingForData(model).has_value();
    return QStringEncoder(encodingOf(model), hasMark ? QStringConverter::Flag::WriteBom
                                                     : QStringConverter::Flag::Default)
        .encode(text);
}

Result<void> writeAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    // Flushed here, because commit() in Qt 6.4 does not notice when its own flush fails.
    if (opened && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
        return {};
    }
    const Text problem = aboutFile(path, whyNotWritten(file, opened));
    return QFileInfo(path).isFile()
               ? symbols("%1 %2", problem, phrase("File", "The old file is unchanged."))
               : problem;
}

QStringList filesUnder(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        paths.append(files.next());
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);
    return paths;
}

QString safeFileName(QString words)
{
    static const QRegularExpression unsafe(u"[^\\p{L}\\p{M}\\p{N} -]"_s);
    return words.replace(unsafe, u" "_s).simplified();
}

Text aboutFile(const QString& path, const Text& problem)
{
    return symbols("%1: %2", QDir::toNativeSeparators(path), problem);
}

} // namespace hitbox
