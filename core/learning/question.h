#pragma once

#include "core/activities/dice.h"
#include "core/learning/goal.h"
#include "core/mistakes/mistake.h"
#include "core/topics/code/course.h"

#include <functional>

namespace hitbox {

enum class QuestionKind : std::uint8_t { Predict, FromNumbers, WhichFails, Distance, Place, Code };

inline constexpr int hardestLevel = 2;

/// What a question is made to order by.
struct Recipe {
    QuestionKind kind = QuestionKind::Predict;
    PairKind shapes = PairKind::Circles;
    int level = 0;
    std::optional<Mistake>
        mistake; ///< One that the scene should expose, if it can. Else the dice choose.
    std::optional<TouchRule> rule; ///< The class's. Without one, it varies.
    /// For the first class codes and the first practice, in whose questions a look at the picture
    /// is often enough.
    bool firstEdition = false;
    Course::Form form = Course::Form::FourQuestions;

    bool isNotApart() const { return form == Course::Form::NotApart; }
};

struct Choice {
    QString id; ///< Stored in result files, so never translated.
    Text label;
    std::optional<Mistake> mistake; ///< The likely reason for taking a wrong choice.
    /// Where the second shape has to be to show that this choice is wrong, if not where it is.
    std::optional<AnyFigure> counterexample;
};

/// An answer to it is a string: a choice's id, a number, or the second shape's "x y".
struct Question {
    Recipe recipe;
    Scene scene;
    QString topic;
    Text prompt;
    Text code; ///< With a gap in it.
    QList<Choice> choices;
    Goal goal;
    QString key; ///< A right answer.

    QuestionKind kind() const { return recipe.kind; }
    Pair pair() const { return pairAt(scene, ordered(scene, 0, 1)); }
    /// The rule for touching, where the answer may depend on it.
    Text rule() const;
    const Choice* choice(const QString& id) const;
};

Text nameOf(QuestionKind kind);

/// Rectangles have no Distance, and circles no WhichFails.
///
/// Class codes and result files rest on what this makes of the dice. To change that is to start a
/// new edition of codes: see class_code.cpp.
Question makeQuestion(const Recipe& recipe, Dice& dice);

/// "Do they collide?", about the first two shapes of a teacher's scene.
Question questionAbout(const Scene& scene);

/// The second shape at the nearest place inside the world for which `wanted` holds.
std::optional<AnyFigure> nearestPlace(const Scene& scene,
                                      const std::function<bool(const Pair&)>& wanted);

QString placeAnswer(Point position);

Question makeCodeQuestion(const Recipe& recipe, Dice& dice);

} // namespace hitbox
