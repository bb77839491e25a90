#pragma once

#include "core/topics/code/code.h"

#include <QList>

#include <optional>

namespace hitbox {

/// A piece of JavaScript or Python. This is enough to colour code, and to tell it from its strings
/// and comments. What it means is in the syntax tree.
struct Token {
    enum class Kind : std::uint8_t { Name, Number, String, Comment, Symbol };

    Kind kind = Kind::Symbol;
    QString text;
    qsizetype start = 0;
    qsizetype length = 0;
};

QList<Token> tokenise(const QString& source, Dialect dialect);

/// The last line that has more than a comment; 0 if none has.
int lastLineOfCode(const QString& source, Dialect dialect);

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
