#pragma once

#include "core/marking/mark_book.h"

namespace hitbox {

inline constexpr QLatin1StringView classSuffix("hitbox-class");
inline constexpr qint64 classFileLimit = 200 << 20;

/// All that is stored of a class. The learners' code stays where it was handed in.
struct StoredClass {
    MarkBook book;
    CheckedWorks works;
    QString path; ///< Only in a copy that is kept against a crash: the file that it belongs to.
};

enum class Pictures : std::uint8_t { Stored, LeftOut };

QByteArray classText(const StoredClass& stored, Pictures pictures = Pictures::Stored);
Result<StoredClass> parseClass(const QByteArray& bytes);

/// A problem begins with the path.
Result<StoredClass> readClassFile(const QString& path);

} // namespace hitbox
