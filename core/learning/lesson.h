#pragma once

#include "core/learning/goal.h"
#include "core/topics/written_function.h"

#include <QMap>

namespace hitbox {

inline constexpr int wordingLimit = 600;
inline constexpr int shapesPerStep = 100;
inline constexpr int mostChoicesInAStep = 4;
inline constexpr int choiceLimit = 40; ///< In characters.

/// An author's own text, with any translations of it.
struct Wording {
    QString original;
    QMap<QString, QString> translations; ///< By language code.

    bool isEmpty() const { return original.isEmpty(); }
    /// In the language that is installed now.
    Text text() const;

    friend bool operator==(const Wording&, const Wording&) = default;
};

struct LessonStep {
    Wording task;
    QList<Wording> hints;
    Wording done; ///< Said once the goal is reached.
    Goal goal;
    Scene scene;
    QString topic;
    bool hidden = false; ///< The panel's answers, until the goal is reached.
    QList<Wording> choices;
    WrittenLine line; ///< A right one, where the goal is to write it.

    /// Whether its task or its answer may depend on its own rule for touching, so that a class's
    /// rule must leave it alone.
    bool needsItsOwnRule() const;

    friend bool operator==(const LessonStep&, const LessonStep&) = default;
};

struct Lesson {
    Wording title;
    QList<LessonStep> steps;
    QList<Wording> learned; ///< Said at the end.
    Wording about;          ///< A line for the map of lessons.

    /// Fails if a learner could not do this step.
    Result<void> checkStep(int index) const;
    /// The steps whose lines stand above this one's in its function.
    QList<int> stepsWrittenBefore(int index) const;

    int stepCount() const { return static_cast<int>(steps.size()); }

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

} // namespace hitbox
