#pragma once

#include "core/text/text.h"
#include "core/topics/code/course.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace hitbox {

enum class Dialect : std::uint8_t { JavaScript, Python, Pseudocode };

inline constexpr std::array allDialects{Dialect::JavaScript, Dialect::Python, Dialect::Pseudocode};

// An expression is written in what p5.js and Python have in common: arithmetic, comparisons, and
// sqrt, abs, min, max and ceil. So one expression serves every dialect.

struct Definition {
    Text name;
    Text expression;
    Text value;
    int step =
        0; ///< Negative if it plays no part just now, which keeps it out of the lines on show.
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

/// What the lines of a function's body that have this tag are about.
struct BodyNote {
    QString tag;
    int step = 0;
    int lastStep = 0; ///< A line in a loop stands for all the rows from `step` to this one.
    std::optional<bool> truth; ///< Absent while it is hidden, or if the line has none.
    bool isTest = false;
};

/// A function: some assignments, and then clauses that make its answer, cases, or a body with
/// loops.
struct Code {
    enum class Join : std::uint8_t { AllOf, NoneOf };

    Text name;
    QList<Text> parameters; ///< The first shape's fields, then the second's.
    QList<Text> comments;
    QList<Definition> assignments;
    QList<Clause> clauses;
    Join join = Join::AllOf;
    QList<Case> cases;
    std::optional<qsizetype> takenCase; ///< Absent while it is hidden.
    int caseStep = 0;

    // The texts of listings: see listing.h.
    QString helpers;
    QString body;
    QStringList flags;
    QList<BodyNote> notes; ///< The first is also for the lines without a tag.

    std::optional<int> joinStep; ///< The row that joins the clauses, if it is not the usual one.
    bool hidesAnswer = false;    ///< What several clauses come to together.

    bool isEmpty() const { return clauses.isEmpty() && cases.isEmpty() && body.isEmpty(); }
    /// The row that joins several clauses usually follows the last of them.
    int answerStep() const
    {
        return joinStep.value_or(clauses.isEmpty() ? 0 : clauses.last().step + 1);
    }
};

/// A line of a function, with what it comes to now.
struct CodeLine {
    QString source; ///< Without its indentation.
    int depth = 0;
    std::optional<int> step; ///< Absent for the lines that open and close the function.
    QString value;
    std::optional<bool> truth;
    int lastStep = -1; ///< If the line stands for more rows than one.
};

Text nameOf(Dialect dialect);

Dialect dialectOf(Course::Library library);
/// The course's own, if it is in this language, and else p5.js or Pyxel.
Course::Library libraryFor(Dialect dialect);

/// The function as it is shown. Of its cases it has only the one that applies. Before several
/// clauses, `return` has a line of its own, so that the value beside it is the function's.
QList<CodeLine> codeLines(const Code& code, Dialect dialect);

/// The function with its comments, and the helpers that it calls.
QString functionSource(const Code& code, Dialect dialect);

/// The import line that Python needs for `source`; empty if it needs none.
QString pythonImports(const QString& source);

/// The function with all that it needs, ready to paste.
QString completeSource(const Code& code, Dialect dialect);

} // namespace hitbox
