#include "core/learning/question.h"
#include "core/learning/question_scenes.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

using namespace Qt::StringLiterals;

// A line of the collision test with a gap in it. Each choice is run on the scene, so that a wrong
// one comes with a place where it fails.

namespace hitbox {
namespace {

/// A choice, and the verdict that the code gives with it filled in.
struct Filling {
    Choice choice;
    std::function<bool(const Pair&)> verdict;
};

struct Gap {
    Text code;
    QList<Filling> fillings;
    QString topic;
};

Text blank()
{
    return symbols("___");
}

bool compare(Coord left, const QString& sign, Coord right)
{
    return (sign.contains(u'<') && left < right) || (sign.contains(u'>') && left > right) ||
           (sign.contains(u'=') && left == right);
}

Coord squaredDistanceOf(const Pair& pair)
{
    return distanceSquared(position(pair.first.figure), position(pair.second.figure));
}

Coord radiusOf(const Shape& shape)
{
    return std::get<Circle>(shape.figure).radius;
}

Text radiiAdded()
{
    return symbols("%1 + %2", Variables(1).radius, Variables(2).radius);
}

Gap circleSignGap()
{
    Gap gap{symbols("%1 %2 %3", distanceVariable(), blank(), radiiAdded())};
    for (const auto& [sign, mistake] : {std::pair{u"<"_s, Mistake::TouchingRule},
                                        {u"<="_s, Mistake::TouchingRule},
                                        {u">"_s, Mistake::Inverted},
                                        {u"=="_s, Mistake::Equality}}) {
        gap.fillings.append({{sign, verbatim(sign), mistake}, [taken = sign](const Pair& pair) {
                                 return compare(
                                     squaredDistanceOf(pair), taken,
                                     square(radiusOf(pair.first) + radiusOf(pair.second)));
                             }});
    }
    return gap;
}

Gap squaredSideGap(TouchRule rule)
{
    const Text sign = lessSign(rule == TouchRule::Counts).code;
    const auto against = [sign](Coord (*side)(Coord, Coord)) {
        return [sign, side](const Pair& pair) {
            return compare(squaredDistanceOf(pair), sign.toString(),
                           side(radiusOf(pair.first), radiusOf(pair.second)));
        };
    };
    const Text a = Variables(1).radius;
    const Text b = Variables(2).radius;
    return {symbols("dx² + dy² %1 %2", sign, blank()),
            {{{u"sum"_s, radiiAdded(), Mistake::SquareOneSide},
              against([](Coord r, Coord s) { return r + s; })},
             {{u"sum-squared"_s, symbols("(%1)²", radiiAdded())},
              against([](Coord r, Coord s) { return square(r + s); })},
             {{u"squares"_s, symbols("%1² + %2²", a, b), Mistake::SquaresAdded},
              against([](Coord r, Coord s) { return square(r) + square(s); })}},
            u"squared"_s};
}

Text joinedClauses(const QList<Clause>& clauses, const Text& word)
{
    // One axis to a line.
    return symbols("%1 %5 %2 %5\n%3 %5 %4", clauses[0].expression, clauses[1].expression,
                   clauses[2].expression, clauses[3].expression, word);
}

Gap rectangleSignGap(const Pair& scene, int index)
{
    QList<Clause> clauses = explainFourQuestions(scene).code.clauses;
    const Axis axis = index < 2 ? Axis::X : Axis::Y;
    const bool far = index % 2 == 0;
    const auto edge = [axis](int number, bool plusSize) {
        const Variables names(number);
        return plusSize ? symbols("%1 + %2", names.start(axis), names.size(axis))
                        : names.start(axis);
    };
    clauses[index].expression = symbols("%1 %2 %3", edge(1, far), blank(), edge(2, !far));
    Gap gap{joinedClauses(clauses, phrase("Code", "and"))};
    for (const QString& sign : {u"<"_s, u"<="_s, u">"_s, u">="_s}) {
        const bool reversed = sign.startsWith(u'<') == far;
        gap.fillings.append(
            {{sign, verbatim(sign), reversed ? Mistake::SignReversed : Mistake::TouchingRule},
             [sign, index](const Pair& pair) {
                 const Rectangle a = bounds(pair.first.figure);
                 const Rectangle b = bounds(pair.second.figure);
                 const std::array own{a.right(), a.x, a.bottom(), a.y};
                 const std::array other{b.x, b.right(), b.y, b.bottom()};
                 auto answers = fourQuestions(a, b, pair.rule);
                 answers.at(index) = compare(own.at(index), sign, other.at(index));
                 return std::ranges::count(answers, true) == 4;
             }});
    }
    return gap;
}

/// The same gap in a way to be apart, in which the edge that lies beyond the other stands first.
Gap apartSignGap(const Pair& scene, int index)
{
    QList<Clause> clauses = explainNotApart(scene).code.clauses;
    const Axis axis = index < 2 ? Axis::X : Axis::Y;
    const Variables beyond(index % 2 == 0 ? 2 : 1);
    const Variables behind(index % 2 == 0 ? 1 : 2);
    clauses[index].expression = symbols("%1 %2 %3 + %4", beyond.start(axis), blank(),
                                        behind.start(axis), behind.size(axis));
    Gap gap{
        symbols("%1 (%2)", phrase("Code", "not"), joinedClauses(clauses, phrase("Code", "or")))};
    for (const QString& sign : {u"<"_s, u"<="_s, u">"_s, u">="_s}) {
        const Mistake mistake =
            sign.startsWith(u'<') ? Mistake::SignReversed : Mistake::TouchingRule;
        gap.fillings.append({{sign, verbatim(sign), mistake}, [sign, index](const Pair& pair) {
                                 const Rectangle a = bounds(pair.first.figure);
                                 const Rectangle b = bounds(pair.second.figure);
                                 const std::array starts{b.x, a.x, b.y, a.y};
                                 const std::array ends{a.right(), b.right(), a.bottom(),
                                                       b.bottom()};
                                 auto ways = waysToBeApart(a, b, pair.rule);
                                 ways.at(index) = compare(starts.at(index), sign, ends.at(index));
                                 return std::ranges::count(ways, true) == 0;
                             }});
    }
    return gap;
}

Gap connectiveGap(const Pair& scene, bool negated)
{
    const Text clauses = joinedClauses(
        (negated ? explainNotApart : explainFourQuestions)(scene).code.clauses, blank());
    const auto joinedBy = [negated](bool all) {
        return [negated, all](const Pair& pair) {
            const auto yeses = std::ranges::count(
                (negated ? waysToBeApart : fourQuestions)(bounds(pair.first.figure),
                                                          bounds(pair.second.figure), pair.rule),
                true);
            return (yeses >= (all ? 4 : 1)) != negated;
        };
    };
    return {negated ? symbols("%1 (%2)", phrase("Code", "not"), clauses) : clauses,
            {{{u"and"_s, phrase("Code", "and"), Mistake::HalfNegation}, joinedBy(true)},
             {{u"or"_s, phrase("Code", "or"), Mistake::AndOrSwapped}, joinedBy(false)}},
            negated ? u"not-apart"_s : QString()};
}

Gap rollGap(const Recipe& recipe, const Pair& pair, Dice& dice)
{
    const bool bySign =
        recipe.mistake == Mistake::TouchingRule || recipe.mistake == Mistake::SignReversed;
    if (recipe.shapes == PairKind::Circles) {
        const bool squared = recipe.mistake ? recipe.mistake == Mistake::SquareOneSide ||
                                                  recipe.mistake == Mistake::SquaresAdded
                                            : recipe.level > 0 && dice.toss();
        return squared ? squaredSideGap(pair.rule) : circleSignGap();
    }
    if (bySign || (!recipe.mistake && recipe.level > 0 && dice.toss())) {
        return (recipe.isNotApart() ? apartSignGap
                                    : rectangleSignGap)(pair, static_cast<int>(dice.roll(0, 3)));
    }
    return connectiveGap(pair, recipe.isNotApart() || recipe.level == hardestLevel);
}

/// A scene in which the shapes do not just touch makes the plainer case, if there is one.
std::optional<AnyFigure> placeWhereItFails(const Scene& scene, const Filling& filling)
{
    for (const bool mayTouch : {false, true}) {
        if (const auto place = nearestPlace(scene, [&](const Pair& pair) {
                const Relation how = relation(pair.first.figure, pair.second.figure);
                return (mayTouch || how != Relation::Touching) &&
                       filling.verdict(pair) != collides(how, pair.rule);
            })) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

Question makeCodeQuestion(const Recipe& recipe, Dice& dice)
{
    const TouchRule rule = rollRule(recipe, dice);
    const auto anyScene = [&] {
        return rollScene(recipe.shapes, recipe.level, rule, dice, [](const Pair&) { return true; });
    };
    const Gap gap = rollGap(recipe, pairAt(anyScene(), {0, 1}), dice);
    for (;;) {
        Question question{
            recipe, anyScene(), gap.topic,
            phrase(
                "Question",
                "This must be true for every collision, and only then. What belongs in the gap?"),
            gap.code};
        QStringList unrefuted;
        for (const Filling& filling : gap.fillings) {
            Choice& choice = question.choices.emplaceBack(filling.choice);
            choice.counterexample = placeWhereItFails(question.scene, filling);
            if (!choice.counterexample) {
                choice.mistake.reset();
                unrefuted.append(choice.id);
            }
        }
        // With two, the world has no room to show that one of them is wrong.
        if (unrefuted.size() == 1) {
            question.key = unrefuted.first();
            return question;
        }
    }
}

} // namespace hitbox
