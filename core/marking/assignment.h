#pragma once

#include "core/checking/criteria.h"

#include <QJsonObject>

namespace hitbox {

inline constexpr QLatin1StringView assignmentSuffix("hitbox-assignment");
inline constexpr int assignmentTextLimit = 2000;
inline constexpr int assignmentTitleLimit = 60;
inline constexpr int mostOwnCriteria = 6;

/// What a class is asked to make: a text for the learners, and what it is marked on.
struct Assignment {
    /// One that the teacher ticks by hand. Its number stays when its words change.
    struct OwnCriterion {
        int number = 0;
        QString text;
    };

    /// A criterion of either kind, as a column of marks.
    struct Column {
        QString id;
        Text title;
        Text demand;
        std::optional<Criterion> criterion;
    };

    QString builtIn; ///< While it is one of the lab's own, whose words follow the language.
    Text title;
    Text text;
    QList<Criterion> criteria;
    QList<OwnCriterion> ownCriteria;

    QList<Column> columns() const;
};

const QList<Assignment>& builtInAssignments();

QJsonObject assignmentJson(const Assignment& assignment);
Result<Assignment> assignmentFrom(const QJsonObject& json);

/// A built-in one by its name, or else a file. A problem begins with the path.
Result<Assignment> readAssignment(const QString& nameOrPath);

} // namespace hitbox
