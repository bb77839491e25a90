#pragma once

#include "core/topics/code/code.h"

#include <QHash>
#include <QStringList>

namespace hitbox {

/// A line of a listing, in one dialect.
struct ListingLine {
    QString source; ///< Without its indentation.
    int depth = 0;
    QString tag;
};

/// Code with loops and branches, written once for every dialect. It is written as Python, with:
///
/// - `let` before the first assignment to a name, and `new` before a class that is called;
/// - `$word` for a translated name or comment, from listing_words.cpp or from `values`;
/// - `?flag ` before a line that is kept only if the flag is set. `js` and `py` are the dialects,
///   and pseudocode counts as `py`;
/// - ` @tag` after a line, for whoever needs to find it.
struct Listing {
    QString text;
    QStringList flags;
    QHash<QString, QString> values; ///< Put in last, so that users' text is never read as code.

    QList<ListingLine> lines(Dialect dialect) const;
    QString source(Dialect dialect) const;
};

/// The names and comments of listings and exported programs, in the installed language.
QHash<QString, QString> listingWords();

/// In one pass, so that a "$" in a user's text stays as it is.
QString withWordsFilledIn(const QString& line, const QHash<QString, QString>& words);

} // namespace hitbox
