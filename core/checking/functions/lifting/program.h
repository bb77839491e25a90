#pragma once

#include "core/checking/functions/lifting/shape_term.h"
#include "core/checking/functions/syntax/tree.h"
#include "core/topics/code/code.h"

#include <QHash>
#include <QSet>

namespace hitbox::lifting {

/// A place where the program does or returns something under a condition.
struct Site {
    Expression condition; ///< All that has to hold for the program to get here.
    Expression latest;    ///< The part of it that was asked last.
    int line = 0;
    int parent = -1;          ///< The site that it lies within.
    QStringList parameters;   ///< Of its function.
    bool isReturned = false;  ///< The condition is its function's answer.
    bool isAvoidance = false; ///< Its function's name, or what it does, says "they are apart".
    QString function;
    int askedAt = 0;         ///< The line of the `if`.
    bool onlyGuards = false; ///< Nothing is done here before more is asked.
    bool isInCall = false;   ///< It stands in a function that is called on its line.
};

/// What can be known of a program without running it.
struct Program {
    QList<Site> sites;
    QList<std::pair<Expression, Expression>>
        measured; ///< The x and y of each point that dist() is given.
    /// Every value that is assigned to a path, under anyItem() of that path.
    QHash<QString, QList<Expression>> assigned;
    QHash<QString, QString> baseOf;           ///< Has every class; empty for one with no base.
    QList<std::pair<int, int>> functionLines; ///< The first and the last of each function.
    QStringList imports;
    bool loopsAtTopLevel = false;

    /// The classes of which the path may hold an object, as far as assignments tell.
    QStringList classesAt(const QString& path) const;
};

/// Walks every function once, with its inputs left open.
Program liftProgram(const Node& tree, Dialect dialect);

} // namespace hitbox::lifting
