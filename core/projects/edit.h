#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace hitbox {

/// Puts a text in the place of a stretch of source. With `start == end` it only inserts.
struct Edit {
    qsizetype start = 0;
    qsizetype end = 0;
    QString text;
};

enum class Lines : std::uint8_t { KeepTheirNumbers, MayShift };

/// An edit that reaches into an earlier one, or past the end, is left
/// out. Insertions at one place come in the order of the list.
QString edited(const QString& source, QList<Edit> edits, Lines lines = Lines::KeepTheirNumbers);

/// Whether one of `some` changes text that one of `others` changes too.
bool overlap(const QList<Edit>& some, const QList<Edit>& others);

/// Both lists as one. An outer edit that only puts something round its stretch takes in the inner
/// ones that lie there. Nothing if the two overlap in any other way.
std::optional<QList<Edit>> together(const QString& source, QList<Edit> outer, QList<Edit> inner);

} // namespace hitbox
