#include "core/learning/lesson.h"

#include "core/activities/control.h"
#include "core/activities/motion.h"
#include "core/learning/ordered_loop.h"
#include "core/text/language.h"
#include "core/topics/topic.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Result<void> checkTextAndScene(const LessonStep& step)
{
    const Wording& task = step.task;
    const Scene& scene = step.scene;
    const QString& topic = step.topic;
    if (task.isEmpty()) {
        return phrase("Lesson", "It has no text for the learner.");
    }
    if (task.text().toString().size() > wordingLimit) {
        return phrase("Lesson", "The text is longer than %1 characters.").with(wordingLimit);
    }
    if (scene.count() > shapesPerStep) {
        return phrase("Lesson", "A step can have at most %1 shapes.").with(shapesPerStep);
    }
    if (scene.count() < 2) {
        return phrase("Lesson", "It needs a scene with at least two shapes.");
    }
    const Pair pair = pairAt(scene, ordered(scene, 0, 1));
    if (!topic.isEmpty() && topicFor(pair, topic).id != topic) {
        QStringList titles;
        for (const Topic& each : topicsFor(pair.kind())) {
            titles.append(each.title.toString());
        }
        return phrase("Lesson", "The view “%1” does not fit these shapes. Choose from: %2.")
            .with(oneLine(topic, 30), titles.join(u", "_s));
    }
    return {};
}

bool hasChoicesToPickFrom(const LessonStep& step)
{
    const Decimal right = step.goal.number;
    const auto fits = [](const Wording& choice) {
        return !choice.isEmpty() && choice.text().toString().size() <= choiceLimit;
    };
    return step.choices.size() >= 2 && step.choices.size() <= mostChoicesInAStep &&
           std::ranges::all_of(step.choices, fits) && right.places == 0 && right.digits >= 1 &&
           right.digits <= step.choices.size();
}

bool hasShapesForALine(const LessonStep& step)
{
    constexpr std::array kinds{PairKind::Circles, PairKind::Rectangles,
                               PairKind::CircleAndRectangle, PairKind::CircleAndPoint,
                               PairKind::RectangleAndPoint};
    return step.scene.count() == 2 && ordered(step.scene, 0, 1).first == 0 &&
           std::ranges::count(kinds, pairAt(step.scene, {0, 1}).kind()) > 0;
}

bool hasShapesForALight(const Scene& scene)
{
    const auto hasCorners = [](const Shape& shape) {
        return !std::holds_alternative<Circle>(shape.figure) && shape.figure.area() > 0;
    };
    return scene.count() == 3 && std::ranges::all_of(scene.shapes.first(2), hasCorners) &&
           relation(scene.shapes[0].figure, scene.shapes[1].figure) == Relation::Apart;
}

Result<void> checkNeedsOfGoal(const LessonStep& step)
{
    using enum Goal::Task;
    const Goal& goal = step.goal;
    const Scene& scene = step.scene;
    const Pair pair = pairAt(scene, ordered(scene, 0, 1));
    const std::initializer_list<std::pair<bool, Text>> lacks{
        {goal.runsLoop() && !isMoving(scene),
         phrase("Lesson", "This goal needs a shape with a speed.")},
        {goal.task == OrderLoop &&
             runScene(scene, OrderedLoop::latestHit).firstHit.value_or(0) == 0,
         phrase("Lesson", "This goal needs shapes that first collide in frame 1 to %1.")
             .with(OrderedLoop::latestHit)},
        {(goal.pixelsCollide && !pair.hasPicture()) ||
             (goal.task == FitHitbox && !scene.shapes[0].sprite),
         phrase("Lesson", "This goal needs a shape with a picture.")},
        {goal.task == Number && !goal.number.exact,
         phrase("Lesson", "This goal needs the number that is right.")},
        {goal.task == Choose && !hasChoicesToPickFrom(step),
         phrase(
             "Lesson",
             "This goal needs 2 to %1 choices of at most %2 characters, and the number of the right one.")
             .with(mostChoicesInAStep, choiceLimit)},
        {goal.task == WriteLine && step.line.expression.isEmpty(),
         phrase("Lesson",
                "Write a line such as “dx = x2 - x1”, or one that starts with “return”.")},
        {goal.task == WriteLine && !hasShapesForALine(step),
         phrase(
             "Lesson",
             "This goal needs just two shapes: circles first, then rectangles, and a point last.")},
        {goal.task == TurnLight && !hasShapesForALight(scene),
         phrase(
             "Lesson",
             "This goal needs two shapes with corners that are apart, and a third shape as the lamp.")},
        {goal.runsScene() && (steeredShape(scene) == noShape ||
                              (endsAtAHit(scene.onHit) && runScene(scene, 0).firstHit)),
         phrase(
             "Lesson",
             "This goal needs a first shape that can be steered, and that starts free of the others.")},
    };
    for (const auto& [isLacking, problem] : lacks) {
        if (isLacking) {
            return problem;
        }
    }
    return goal.checkReachable(pair.kind());
}

} // namespace

Text Wording::text() const
{
    return isEmpty() ? Text()
                     : verbatim(translations.value(languageCode(installedLanguage()), original));
}

bool LessonStep::needsItsOwnRule() const
{
    const auto hitsUnder = [this](TouchRule rule) {
        Scene ruled = scene;
        ruled.rule = rule;
        return runScene(ruled, goal.runsLoop() ? OrderedLoop::latestHit : 0).firstHit;
    };
    const bool aboutTouching =
        goal.relation == Relation::Touching && (goal.collides || goal.failing);
    const Pair pair = pairAt(scene, ordered(scene, 0, 1));
    // A game that puts its player against a wall counts on that being no hit.
    return aboutTouching || scene.onHit != OnHit::Stop ||
           relation(pair.first.figure, pair.second.figure) == Relation::Touching ||
           hitsUnder(TouchRule::Counts) != hitsUnder(TouchRule::DoesNotCount);
}

Result<void> Lesson::checkStep(int index) const
{
    const LessonStep& step = steps[index];
    Result<void> result = checkTextAndScene(step);
    result = result ? checkNeedsOfGoal(step) : result;
    if (result && step.goal.task == Goal::Task::WriteLine) {
        QList<WrittenLine> earlier;
        for (const int before : stepsWrittenBefore(index)) {
            earlier.append(steps[before].line);
        }
        result = checkModelLine(step.line, earlier, pairAt(step.scene, {0, 1}));
    }
    return result ? require(!step.goal.holdsIn(step.scene),
                            phrase("Lesson",
                                   "Its goal is reached before the learner has done anything."))
                  : result;
}

QList<int> Lesson::stepsWrittenBefore(int index) const
{
    const auto kindAt = [this](int step) { return pairAt(steps[step].scene, {0, 1}).kind(); };
    QList<int> earlier;
    for (int before = index - 1; before >= 0; --before) {
        if (steps[before].goal.task != Goal::Task::WriteLine) {
            continue;
        }
        if (steps[before].line.name.isEmpty() || kindAt(before) != kindAt(index)) {
            break; // That was another function.
        }
        earlier.prepend(before);
    }
    return earlier;
}

} // namespace hitbox
