#include "core/learning/question.h"

#include "core/learning/close_calls.h"
#include "core/learning/marking.h"
#include "core/learning/question_scenes.h"
#include "core/topics/vocabulary.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Question verdictQuestion(const Recipe& recipe, Dice& dice)
{
    const bool pictured = recipe.kind == QuestionKind::Predict;
    if (pictured && !recipe.firstEdition) {
        return closeVerdictQuestion(recipe, dice);
    }
    const Trap trap = rollTrap(recipe, dice);
    Question question = questionAbout(trap.scene);
    question.recipe = recipe;
    if (!pictured) {
        question.prompt = phrase(
            "Question", "There is no picture this time. From the numbers alone: do they collide?");
    }
    for (Choice& choice : question.choices) {
        choice.mistake = choice.id == question.key ? std::nullopt : std::optional(trap.mistake);
    }
    return question;
}

/// Why someone takes question `taken` when it is `failing` that fails. 0 stands for none.
Mistake mistakeInChoosing(int taken, int failing, bool touching)
{
    if (taken == 0 || failing == 0) {
        if (touching) {
            return Mistake::TouchingRule;
        }
        return taken == 0 ? Mistake::OneAxis : Mistake::CornersOnly;
    }
    if ((taken > 2) != (failing > 2)) {
        return Mistake::XWithY;
    }
    return taken > 2 ? Mistake::YUp : Mistake::WrongShape;
}

Scene rollOneFailing(const Recipe& recipe, Dice& dice)
{
    const TouchRule rule = rollRule(recipe, dice);
    const bool touching = recipe.level == hardestLevel || recipe.mistake == Mistake::TouchingRule;
    auto failing = static_cast<int>(dice.roll(recipe.level == 0 || touching ? 1 : 0, 4));
    failing = recipe.mistake == Mistake::YUp ? 3 + failing % 2 : failing;
    failing = touching && rule == TouchRule::Counts ? 0 : failing;

    return rollScene(PairKind::Rectangles, recipe.level, rule, dice, [&](const Pair& pair) {
        const Rectangle a = bounds(pair.first.figure);
        const Rectangle b = bounds(pair.second.figure);
        const bool cross =
            (a.x < b.x && b.right() < a.right() && b.y < a.y && a.bottom() < b.bottom());
        return (relation(a, b) == Relation::Touching) == touching &&
               failingQuestions(pair) == (failing == 0 ? QList<int>() : QList{failing}) &&
               (failing != 0 || touching || cross);
    });
}

Question whichFailsQuestion(const Recipe& recipe, Dice& dice)
{
    Question question{
        .recipe = recipe,
        .scene = (recipe.firstEdition ? rollOneFailing : rollCornerToCorner)(recipe, dice),
        .prompt = recipe.isNotApart()
                      ? phrase("Question", "Which of the four ways to be apart has the answer YES?")
                      : phrase("Question", "Which of the four questions has the answer NO?")};
    const Pair pair = question.pair();
    const int failing = failingQuestions(pair).value(0, 0);
    const bool touching = relation(pair.first.figure, pair.second.figure) == Relation::Touching;
    question.key = QString::number(failing);
    for (const int taken : {1, 2, 3, 4, 0}) {
        Choice choice{QString::number(taken),
                      taken == 0 ? phrase("Question", "None") : verbatim(taken)};
        const Mistake likely = mistakeInChoosing(taken, failing, touching);
        // Corner to corner, the other wrong choices are what a guess from the picture gives.
        const bool telling = likely == Mistake::TouchingRule || likely == Mistake::YUp ||
                             likely == Mistake::WrongShape;
        if (taken != failing && (telling || recipe.firstEdition)) {
            choice.mistake = likely;
        }
        question.choices.append(choice);
    }
    return question;
}

/// Whether the distance and what each usual mistake makes of it are all clearly different.
bool tellsDistancesApart(const Pair& pair)
{
    QList<double> values;
    std::ranges::transform(mistakenDistances(pair), std::back_inserter(values),
                           &MistakenDistance::value);
    values.append(
        shownRoot(distanceSquared(position(pair.first.figure), position(pair.second.figure)))
            .toDouble());
    std::ranges::sort(values);
    return std::ranges::adjacent_find(values, [](double a, double b) { return b - a < 0.255; }) ==
           values.end();
}

Question distanceQuestion(const Recipe& recipe, Dice& dice)
{
    const bool whole = recipe.level < hardestLevel;
    Decimal distance;
    Question question{.recipe = recipe};
    question.scene =
        rollScene(PairKind::Circles, recipe.level, recipe.rule.value_or(TouchRule::Counts), dice,
                  [&](const Pair& pair) {
                      distance = shownRoot(distanceSquared(position(pair.first.figure),
                                                           position(pair.second.figure)));
                      // A whole number is never near enough to pass for one with decimals.
                      const bool clearlyBetween = distance.places == 2 && distance.digits < 1000 &&
                                                  std::abs(distance.digits % 100 - 50) < 35;
                      return (whole || clearlyBetween) && tellsDistancesApart(pair) &&
                             relation(pair.first.figure, pair.second.figure) == Relation::Apart;
                  });
    question.prompt =
        whole
            ? phrase("Question", "What is the distance between the two centres?")
            : phrase("Question", "What is the distance between the two centres? Give one decimal.");
    question.key = verbatim(whole ? distance : Decimal{(distance.digits + 5) / 10, 1})
                       .toString(Notation::Code);
    return question;
}

void setPlacingTask(Question& question, Dice& dice)
{
    Goal& goal = question.goal;
    const Recipe& recipe = question.recipe;
    const bool circles = recipe.shapes == PairKind::Circles;
    // Circles that touch side by side can be placed by eye.
    const int level = circles && !recipe.firstEdition ? std::max(1, recipe.level) : recipe.level;
    if (circles) {
        goal.diagonal = level > 0;
        if (level == 1) {
            goal.distance = dice.pick(std::array<Coord, 3>{5, 10, 13});
            question.prompt =
                phrase(
                    "Question",
                    "Put c2 so that the distance between the centres is exactly %1, and neither dx nor dy is 0.")
                    .with(*goal.distance);
            return;
        }
        goal.relation = Relation::Touching;
        question.prompt =
            level == 0
                ? phrase("Question", "Put c2 so that the circles just touch.")
                : phrase("Question",
                         "Put c2 so that the circles just touch, and neither dx nor dy is 0.");
        return;
    }
    if (level == 1) {
        goal.failing = {static_cast<int>(dice.roll(1, 2)), static_cast<int>(dice.roll(3, 4))};
        question.prompt =
            (recipe.isNotApart()
                 ? phrase(
                       "Question",
                       "Put r2 so that ways %1 and %2 to be apart are YES, and the other two are NO.")
                 : phrase("Question",
                          "Put r2 so that questions %1 and %2 are NO, and the other two are YES."))
                .with(goal.failing->first(), goal.failing->last());
        return;
    }
    goal.failing = QList{static_cast<int>(dice.roll(1, 4))};
    question.prompt = recipe.isNotApart()
                          ? phrase("Question", "Put r2 so that only way %1 to be apart is YES.")
                          : phrase("Question", "Put r2 so that only question %1 is NO.");
    if (level == hardestLevel && recipe.rule != TouchRule::Counts) {
        goal.relation = Relation::Touching;
        question.prompt =
            recipe.isNotApart()
                ? phrase("Question",
                         "Put r2 so that it just touches r1, and only way %1 to be apart is YES.")
                : phrase("Question",
                         "Put r2 so that it just touches r1, and only question %1 is NO.");
    }
    question.prompt = question.prompt.with(goal.failing->first());
}

Question placeQuestion(const Recipe& recipe, Dice& dice)
{
    Question question{.recipe = recipe, .goal = {Goal::Task::Arrange}};
    setPlacingTask(question, dice);
    // At the hardest level the task needs the usual rule.
    const TouchRule rule = rollRule(
        {.shapes = recipe.shapes, .level = recipe.level == 1 ? 1 : 0, .rule = recipe.rule}, dice);
    const auto holds = [&](const Pair& pair) { return question.goal.holdsFor(pair); };
    for (;;) {
        question.scene = rollScene(recipe.shapes, recipe.level, rule, dice,
                                   [&](const Pair& pair) { return !holds(pair); });
        if (const auto place = nearestPlace(question.scene, holds)) {
            question.key = placeAnswer(position(*place));
            return question;
        }
    }
}

Question questionOfKind(const Recipe& recipe, Dice& dice)
{
    switch (recipe.kind) {
    case QuestionKind::WhichFails:
        return whichFailsQuestion(recipe, dice);
    case QuestionKind::Distance:
        return distanceQuestion(recipe, dice);
    case QuestionKind::Place:
        return placeQuestion(recipe, dice);
    case QuestionKind::Code:
        return makeCodeQuestion(recipe, dice);
    case QuestionKind::Predict:
    case QuestionKind::FromNumbers:
        break;
    }
    return verdictQuestion(recipe, dice);
}

} // namespace

Text Question::rule() const
{
    const bool aboutLength = kind() == QuestionKind::Distance ||
                             (kind() == QuestionKind::Place && recipe.shapes == PairKind::Circles);
    return aboutLength ? Text() : ruleSentence(scene.rule);
}

const Choice* Question::choice(const QString& id) const
{
    const auto found = std::ranges::find(choices, id, &Choice::id);
    return found == choices.end() ? nullptr : &*found;
}

Text nameOf(QuestionKind kind)
{
    const std::array names{phrase("Question", "Predict"),
                           phrase("Question", "From the numbers"),
                           phrase("Question", "Which question is NO"),
                           phrase("Question", "Work out the distance"),
                           phrase("Question", "Place a shape"),
                           phrase("Question", "Complete the code")};
    return names.at(static_cast<std::size_t>(kind));
}

Question makeQuestion(const Recipe& recipe, Dice& dice)
{
    Question question = questionOfKind(recipe, dice);
    if (recipe.shapes == PairKind::Rectangles && question.topic.isEmpty()) {
        question.topic = recipe.isNotApart() ? u"not-apart"_s : u"questions"_s;
    }
    return question;
}

Question questionAbout(const Scene& scene)
{
    Question question{.scene = scene,
                      .choices = {{u"yes"_s, yesOrNo(true)}, {u"no"_s, yesOrNo(false)}}};
    const Pair pair = question.pair();
    question.recipe.shapes = pair.kind();
    question.prompt =
        phrase("Question", "Do %1 and %2 collide?").with(pair.first.label(), pair.second.label());
    question.key = verdictOf(pair).collides ? u"yes"_s : u"no"_s;
    return question;
}

std::optional<AnyFigure> nearestPlace(const Scene& scene,
                                      const std::function<bool(const Pair&)>& wanted)
{
    Pair pair = pairAt(scene, {0, 1});
    const AnyFigure start = pair.second.figure;
    const Rectangle box = bounds(start);
    std::optional<AnyFigure> best;
    Coord least = std::numeric_limits<Coord>::max();
    for (Coord y = 0; y + box.height <= scene.world.height; ++y) {
        for (Coord x = 0; x + box.width <= scene.world.width; ++x) {
            const Point way{x - box.x, y - box.y};
            pair.second.figure = movedBy(start, way);
            if (distanceSquared({}, way) < least && wanted(pair)) {
                least = distanceSquared({}, way);
                best = pair.second.figure;
            }
        }
    }
    return best;
}

QString placeAnswer(Point position)
{
    return u"%1 %2"_s.arg(position.x).arg(position.y);
}

} // namespace hitbox
