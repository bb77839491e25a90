#pragma once

#include "core/text/text.h"

#include <QList>

#include <optional>

namespace hitbox {

enum class Dialect : std::uint8_t { JavaScript, Python, Pseudocode };

inline constexpr std::array allDialects{Dialect::JavaScript, Dialect::Python, Dialect::Pseudocode};

// An expression is written in what p5.js and Python have in common: arithmetic, comparisons, and
// sqrt, abs, min, max and ceil. So one expression serves every dialect.

struct Assignment {
    Text name;
    Text expression;
    Text value;
    int step = 0; ///< Negative if it plays no part just now, which keeps it off the code line.
};

struct Clause {
    Text expression;
    std::optional<bool> truth; ///< Absent while it is hidden.
    int step = 0;
};

/// "If `condition`, return the list `values`". The last case has no condition.
struct Case {
    Text condition;
    Text values;
};

/// A function: some assignments, and then either clauses that make its answer, or cases.
struct Code {
    enum class Join : std::uint8_t { AllOf, NoneOf };

    Text name;
    QList<Text> parameters; ///< The first shape's fields, then the second's.
    QList<Text> comments;
    QList<Assignment> assignments;
    QList<Clause> clauses;
    Join join = Join::AllOf;
    QList<Case> cases;
    std::optional<qsizetype> takenCase; ///< Absent while it is hidden.
    int caseStep = 0;

    bool isEmpty() const { return clauses.isEmpty() && cases.isEmpty(); }
};

/// A stretch of the code line: a statement, a clause, or the words that join clauses.
struct CodePiece {
    QString source;
    std::optional<int> step; ///< Absent for joining words.
    QString value;           ///< What it comes to now.
    std::optional<bool> truth;
    bool isClause = false;
};

Text nameOf(Dialect dialect);

/// The function's body, for showing on one line.
QList<CodePiece> codeLine(const Code& code, Dialect dialect);

/// The function alone, with its comments.
QString functionSource(const Code& code, Dialect dialect);

/// The import line that Python needs for `source`; empty if it needs none.
QString pythonImports(const QString& source);

/// The function with all that it needs, ready to paste.
QString completeSource(const Code& code, Dialect dialect);

} // namespace hitbox
