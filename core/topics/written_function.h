#pragma once

#include "core/text/result.h"
#include "core/topics/code/code.h"
#include "core/topics/pair.h"

namespace hitbox {

/// `name = expression`, or `return expression` where the name is empty.
struct WrittenLine {
    QString name;
    QString expression;

    /// What stands before the expression, such as "let dx = ".
    QString lead(Dialect dialect) const;

    friend bool operator==(const WrittenLine&, const WrittenLine&) = default;
};

/// A collision test, as far as a learner has written it.
struct WrittenFunction {
    Pair pair; ///< Its parameters are the numbers of such shapes.
    Dialect dialect = Dialect::JavaScript;
    QList<WrittenLine> lines;

    QStringList parameters() const;
    /// With the import that Python needs.
    QString source() const;
};

// A lesson gives each line in Python, with the English names x1, y1, radius1, w1, h1, the same with
// a 2, and px and py for a point.

Result<WrittenLine> readModelLine(const QString& typed);
QString modelLineText(const WrittenLine& line);

/// Fails on a name that is neither a number of these shapes nor that of an earlier line.
Result<void> checkModelLine(const WrittenLine& line, const QList<WrittenLine>& earlier,
                            const Pair& pair);

/// In the installed language and course. With `otherRule`, each < becomes <= and so on.
WrittenLine inLearnersWords(const WrittenLine& model, Dialect dialect, bool otherRule);

} // namespace hitbox
