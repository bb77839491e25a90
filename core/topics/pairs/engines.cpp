#include "core/topics/pairs/engines.h"

#include "core/topics/parts/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Step engineStep(const Pair& pair, TouchRule rule)
{
    Step step{.sentence = rule == TouchRule::Counts
                              ? phrase("Engines", "Touching counts. Collision?")
                              : phrase("Engines", "It does not count. Collision?"),
              .answer = collides(relation(pair.first.figure, pair.second.figure), rule),
              .isQuestion = true};
    for (const GameEngine& engine : engines()) {
        if (engine.kind == pair.kind() && engine.rule == rule) {
            step.notes.append(verbatim(engine.name));
        }
    }
    return step;
}

Explanation explainRectangleEngines(const Pair& pair)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    const Rectangle both = shared(a, b);
    const Verdict verdict = verdictOf(pair);
    const Text overlap = phrase("Variable", "overlap");
    const Coord least = std::min(both.width, both.height);
    Explanation explanation{.verdict = verdict,
                            .marks = overlapMarks(pair) + spanMarks(a, b),
                            .code = emptyFunction(pair)};
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Variables one(1);
        const Variables two(2);
        explanation.code.assignments.append(
            {symbols(axis == Axis::X ? "%1_x" : "%1_y", overlap),
             symbols("min(%1 + %2, %3 + %4) - max(%1, %3)", one.start(axis), one.size(axis),
                     two.start(axis), two.size(axis)),
             verbatim(axis == Axis::X ? both.width : both.height), 0});
    }
    explanation.steps.append({.sentence = phrase("Engines", "The smaller overlap, in x or in y"),
                              .formula = {{overlap}},
                              .numbers = {{symbols("= min(%1, %2)", both.width, both.height)}},
                              .result = {equalTo({least})}});
    for (Mark& mark : explanation.marks) {
        mark.step = mark.isAnswer ? 0 : noStep;
    }
    for (const TouchRule rule : {TouchRule::Counts, TouchRule::DoesNotCount}) {
        const Sign sign = greaterSign(rule == TouchRule::Counts);
        Step step = engineStep(pair, rule);
        step.formula = {{overlap}, {sign.maths}, {symbols("0")}};
        step.numbers = {{verbatim(least)}, {sign.maths}, {symbols("0")}};
        if (rule == pair.rule) {
            explanation.code.clauses.append({symbols("min(%1_x, %1_y) %2 0", overlap, sign.code),
                                             verdict.collides, explanation.stepCount()});
        }
        explanation.steps.append(step);
    }
    return explanation;
}

} // namespace

const QList<GameEngine>& engines()
{
    using enum PairKind;
    using enum TouchRule;
    // docs/topics.md says which of these the tests run, and which come from the library's
    // reference.
    static const QList<GameEngine> all{
        {u"p5.collide2D collideRectRect"_s, Rectangles, Counts},
        {u"Phaser Intersects.RectangleToRectangle"_s, Rectangles, Counts},
        {u"Box2D b2AABB_Overlaps"_s, Rectangles, Counts},
        {u"SDL SDL_HasRectIntersectionFloat"_s, Rectangles, Counts},
        {u"Godot Rect2.intersects, include_borders"_s, Rectangles, Counts},
        {u"pygame Rect.colliderect"_s, Rectangles, DoesNotCount},
        {u"Phaser Rectangle.Overlaps"_s, Rectangles, DoesNotCount},
        {u"Godot Rect2.intersects"_s, Rectangles, DoesNotCount},
        {u"SDL SDL_HasRectIntersection"_s, Rectangles, DoesNotCount},
        {u"raylib CheckCollisionRecs"_s, Rectangles, DoesNotCount},
        {u"Unity Rect.Overlaps"_s, Rectangles, DoesNotCount},
        {u"Qt QRectF::intersects"_s, Rectangles, DoesNotCount},
        {u"Java Rectangle.intersects"_s, Rectangles, DoesNotCount},
        {u"p5.collide2D collideCircleCircle"_s, Circles, Counts},
        {u"Phaser Intersects.CircleToCircle"_s, Circles, Counts},
        {u"raylib CheckCollisionCircles"_s, Circles, Counts},
        {u"p5.collide2D collideRectCircle"_s, CircleAndRectangle, Counts},
        {u"Phaser Intersects.CircleToRectangle"_s, CircleAndRectangle, Counts},
    };
    return all;
}

Explanation explainEngines(const Pair& pair)
{
    if (pair.kind() == PairKind::Rectangles) {
        return explainRectangleEngines(pair);
    }
    Explanation explanation = topicsFor(pair.kind()).first().explain(pair);
    explanation.bars.clear();
    explanation.steps.append(engineStep(pair, TouchRule::Counts));
    explanation.steps.last().sentence =
        phrase("Engines", "These engines always count touching. Do they see a collision?");
    return explanation;
}

} // namespace hitbox
