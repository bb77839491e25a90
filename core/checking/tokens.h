#pragma once

#include "core/topics/code.h"

#include <QList>

#include <optional>

namespace hitbox {

/// A piece of JavaScript or Python. This is enough to read names and to colour code; whether the
/// code is valid is for the real engine to say.
struct Token {
    enum class Kind : std::uint8_t { Name, Number, String, Comment, Symbol };

    Kind kind = Kind::Symbol;
    QString text; ///< Of a string, without its quotes.
    qsizetype start = 0;
    qsizetype length = 0;
    int line = 1;
    int indent = -1; ///< The width of the white space before it, if it is the first on its line.
    int depth = 0;   ///< Of brackets. A bracket itself counts as outside.

    bool isName() const { return kind == Kind::Name; }
    bool is(QStringView what) const { return kind != Kind::String && text == what; }
    bool isAnyOf(std::initializer_list<QStringView> list) const;
};

QList<Token> tokenise(const QString& source, Dialect dialect);

bool isKeyword(const QString& name, Dialect dialect);

/// For pasted code, which has no file name to tell by.
Dialect guessDialect(const QString& source);
/// For code that is being typed: nothing until `def`, `function` or the like leaves no doubt.
std::optional<Dialect> declaredDialect(const QString& source);

/// Whether some lines are indented with tabs and some with spaces.
bool mixesTabsAndSpaces(const QString& source);
/// Indents with spaces only, taking a tab to reach the next multiple of four.
QString withSpacesForTabs(const QString& source);

} // namespace hitbox
