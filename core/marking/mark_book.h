#pragma once

#include "core/learning/class_results.h"
#include "core/marking/assignment.h"
#include "core/marking/checked_work.h"
#include "core/text/whole_number.h"

namespace hitbox {

inline constexpr int commentLimit = 2000;
inline constexpr Coord highestScale = 1000;

/// One row of a mark book: what a learner handed in, and what the teacher made of it.
struct Learner {
    QString name;         ///< Different for each.
    QStringList knownAs;  ///< The names under which their files came, so that later ones find them.
    QString work;         ///< The id of their code. Empty if they handed in none.
    QString source;       ///< The download that it was in,
    QString folder;       ///< and the assignment's folder within that.
    QStringList programs; ///< The first is the one that is marked.
    QStringList remarks;
    bool hasNewVersion = false; ///< Other code came in after the teacher had marked it.
    QList<MarkedSubmission> results;

    QMap<QString, bool> rulings; ///< The teacher's word on a column, which goes before the lab's.
    std::optional<Decimal> mark;
    QString comment;

    /// The collision test in their results, or empty.
    QString function() const;
};

/// A teacher's work for one class and one assignment.
struct MarkBook {
    Assignment assignment = builtInAssignments().first();
    Range scale{0, 10};
    QList<Learner> learners; ///< By name.
    QList<Scene> worksheetScenes;
    QMap<QString, QString> questionTexts; ///< The teacher's own, by Worksheet's keys.

    qsizetype indexOf(const QString& name) const;
    /// The teacher gave a mark, it is on the scale, and no new version has come in since.
    bool hasMarked(const Learner& learner) const;
    qsizetype markedCount() const;
    void sortByName();
    /// One for each class code, the one with the most learners first.
    QList<ClassResults> results() const;
};

/// A learner's row with the lab's findings beside it.
struct MarkedLearner {
    MarkedLearner(const MarkBook& inBook, const Learner& row, const CheckedWorks& works);

    const MarkBook& book;
    const Learner& learner;
    const CheckedWork* work = nullptr; ///< Null until it is checked.

    /// The teacher's ruling, or else the lab's. Nothing where neither has one.
    std::optional<bool> holds(const QString& column) const;
    /// The lab's words on each column that fails, unless the teacher has overruled that.
    QList<std::pair<Assignment::Column, CheckedWork::Cell>> faults() const;
    bool hasFault(const QString& fault) const;
    /// The share of the columns that do not fail, on the book's scale. So what the lab cannot tell
    /// costs nothing. There is none for a game that was not seen to start.
    std::optional<Decimal> proposedMark() const;
    std::optional<Decimal> mark() const { return learner.mark ? learner.mark : proposedMark(); }
    bool needsTheTeachersEye() const;
    /// Such as "4/5".
    QString score() const;
};

struct SharedFault {
    QString fault;
    QStringList learners;
};

/// The commonest first.
QList<SharedFault> sharedFaults(const MarkBook& book, const CheckedWorks& works);

/// The columns of `check --csv`, and then the criteria, the marks and the comments.
QByteArray marksCsv(const MarkBook& book, const CheckedWorks& works);

} // namespace hitbox
