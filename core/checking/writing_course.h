#pragma once

#include "core/scene/scene.h"
#include "core/text/result.h"
#include "core/topics/code/code.h"
#include "core/topics/pair.h"

#include <atomic>
#include <functional>

namespace hitbox {

/// What a function that a learner has written says of two shapes of its kinds.
using WrittenTest = std::function<bool(const AnyFigure& first, const AnyFigure& second)>;

/// A collision test that is written one line at a time.
class WritingCourse {
public:
    struct Step {
        Text question;
        Text name;      ///< Of the value that its line gives. Empty for the line that returns.
        Text model;     ///< An answer that is right.
        Text meanwhile; ///< What the function returns for as long as this is its last line.
        int row = 0;    ///< Of the topic, to be lit.
    };

    struct Outcome {
        bool isRight = false;
        WrittenTest test;
        int firstWrongStep = 0; ///< From 1, once every step has its answer. 0 if all are right.
    };

    /// For circles, rectangles, or a rectangle and a point.
    explicit WritingCourse(PairKind kind);

    PairKind kind() const { return m_kind; }
    const QList<Step>& steps() const { return m_steps; }
    /// A right answer to a step, in the installed language.
    QString modelOf(qsizetype step, Dialect dialect) const;
    /// What comes before the learner's answer on its line.
    QString leadOf(qsizetype step, Dialect dialect) const;
    /// The function with these answers to its first steps.
    QString sourceWith(const QStringList& answers, Dialect dialect) const;

    /// Judges the last of the answers. Fails, with the cause, on one that cannot be worked out. It
    /// waits for the engine.
    Result<Outcome> tryOut(const QStringList& answers, Dialect dialect,
                           const std::atomic_bool& cancelled) const;

    /// A game of Dodge with shapes of this course's kinds.
    Scene game() const;

private:
    Result<Outcome> judgeLast(const QStringList& answers, Dialect dialect,
                              const std::atomic_bool& cancelled) const;

    PairKind m_kind;
    Code m_code;
    QList<Step> m_steps;
};

} // namespace hitbox
