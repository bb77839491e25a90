#pragma once

#include "core/text/result.h"

#include <QByteArray>
#include <QStringList>

namespace hitbox {

/// The bytes of a file of at most `limit` bytes. A problem does not repeat the path.
Result<QByteArray> readBytes(const QString& path, qint64 limit);

/// UTF-8, or what a byte order mark says. Line ends become "\n".
Result<QString> decodeText(const QByteArray& bytes);
/// The same, but a byte that is no part of a letter becomes U+FFFD: in a comment or a message it
/// does not keep code from being checked.
Result<QString> decodeCode(const QByteArray& bytes);
/// With the encoding, the byte order mark and the line ends that `model` has.
QByteArray encodeLike(const QByteArray& model, QString text);

/// Replaces the file whole or not at all. A problem begins with the path.
Result<void> writeAtomically(const QString& path, const QByteArray& bytes);

/// The files in and under a folder that match a pattern, in the order that people sort in. Links
/// are left out: one from a learner could lead to a file of the teacher's own.
QStringList filesUnder(const QString& folder, const QStringList& patterns);

/// A user's words without the characters that some system refuses in a file name.
QString safeFileName(QString words);

/// "path: problem"
Text aboutFile(const QString& path, const Text& problem);

} // namespace hitbox
