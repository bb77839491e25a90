#pragma once

#include "core/geometry/decimal.h"
#include "core/text/result.h"
#include "core/topics/pair.h"

namespace hitbox {

/// What a learner has to bring about, in a step of a lesson or in a question.
struct Goal {
    enum class Task : std::uint8_t {
        Read,
        Arrange, ///< The shapes, until each condition below holds.
        Reveal,
        AnswerYes,
        AnswerNo,
        Number,
        Choose,
        WriteLine,
        FitHitbox, ///< Of the first shape, until it is fair.
        TurnLight, ///< The third shape is a lamp, to be moved until the shadows part.
        // The scene runs, and the learner steers.
        Steer,
        Crash,
        Survive,
        // The learner changes a whole program, which then runs.
        BuildStart,
        BuildTest,
        BuildStop,
        MendWalls,
        // The lines of the game loop run one by one.
        OrderLoop,
        RunLoop,
        RunIntoHit,
    };

    Task task = Task::Read;
    std::optional<Relation> relation;
    std::optional<bool> collides;
    /// Exactly these of the four questions are NO. In rising order, from 1.
    std::optional<QList<int>> failing;
    std::optional<Coord> distance;
    bool diagonal = false; ///< Neither dx nor dy is 0.
    std::optional<bool> pixelsCollide;
    Decimal number; ///< The right one, or that of the right choice, from 1.

    bool asks() const { return task == Task::AnswerYes || task == Task::AnswerNo; }
    bool runsScene() const { return task >= Task::Steer && task <= Task::Survive; }
    bool runsProgram() const { return task >= Task::BuildStart && task <= Task::MendWalls; }
    bool runsLoop() const { return task >= Task::OrderLoop; }
    /// Never, unless the task is to arrange.
    bool holdsFor(const Pair& pair) const;
    /// The same for its first two shapes, and also for a hitbox to fit and a light to turn.
    bool holdsIn(const Scene& scene) const;
    /// Fails if it can never hold for this kind of pair.
    Result<void> checkReachable(PairKind kind) const;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// The numbers of the questions that two rectangles answer with NO.
QList<int> failingQuestions(const Pair& pair);

/// From words such as "touching, diagonal" or "fails 1 3", in any of the three languages.
Result<Goal> readGoal(const QString& words);
QString goalWords(const Goal& goal);

} // namespace hitbox
