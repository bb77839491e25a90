#include "core/learning/feedback.h"

#include "core/checking/mistake_models.h"
#include "core/checking/mistakes.h"
#include "core/learning/marking.h"
#include "core/text/whole_number.h"
#include "core/topics/shape_marks.h"
#include "core/topics/vocabulary.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The rows of the circles' explanation.
enum CircleRow : std::uint8_t { DxRow, DyRow, SquaresRow, RootRow, SumRow, ComparisonRow };

Mark imagined(const QRectF& box, bool round, Tone tone, const Text& label = {})
{
    return {.what = mark::Outline{box, round}, .tone = tone, .label = label, .side = {0, -1}};
}

Mark imaginedCircle(const Shape& around, double radius, Tone tone, const Text& label = {})
{
    const QPointF reach(radius, radius);
    const QPointF centre = toPointF(position(around.figure));
    return imagined({centre - reach, centre + reach}, true, tone, label);
}

Text reasonFor(const QString& mistake)
{
    static const QHash<QString, Text> reasons{
        {u"diameter"_s,
         phrase(
             "Feedback",
             "Did you use the diameters? That gives the dashed circles, which are twice as large.")},
        {u"circle-as-box"_s,
         phrase(
             "Feedback",
             "Did you look at dx and dy separately? That tests the dashed squares, and not the circles.")},
        {u"one-radius"_s,
         phrase(
             "Feedback",
             "Did you use only one radius? Both count: the centre of c2 only has to come inside the dashed circle.")},
        {u"dx-plus-dy"_s,
         phrase(
             "Feedback",
             "Did you add dx and dy? That is the way round the corner, as long as the dashed circle's radius. The distance is the straight line.")},
        {u"squares-added"_s,
         phrase(
             "Feedback",
             "Did you square the radii before you added them? That reaches only as far as the dashed circle.")},
        {u"square-one-side"_s,
         phrase(
             "Feedback",
             "Did you compare dx² + dy² with the sum of the radii? Take the root first, or square the sum too.")},
        {u"no-root"_s,
         phrase("Feedback", "Did you stop at dx² + dy²? The distance is the root of that.")},
        {u"gap-for-distance"_s,
         phrase(
             "Feedback",
             "Did you measure between the edges? The distance runs from one centre to the other.")},
        {u"one-axis"_s,
         phrase("Feedback",
                "Did you look along one axis only? Both x and y count. See the row that is lit.")},
        {u"touching-rule"_s,
         phrase(
             "Feedback",
             "Did you think of the rule? These shapes just touch, so the rule decides. See the row that is lit.")},
        {u"corners-only"_s,
         phrase(
             "Feedback",
             "Did you look at the corners? None is inside the other rectangle, and still they overlap.")},
        {u"shared-size"_s,
         phrase(
             "Feedback",
             "Did you give r2 the size of r1? That is the dashed rectangle. Each has its own width and height.")},
        {u"width-as-height"_s,
         phrase(
             "Feedback",
             "Did you swap width and height? That gives the dashed rectangles. The width goes with x.")},
        {u"centre-for-corner"_s,
         phrase(
             "Feedback",
             "Did you take x and y for the centre? That gives the dashed rectangles. They are the top-left corner.")},
        {u"y-up"_s,
         phrase(
             "Feedback",
             "Did you take y to point up? On a screen it points down: the bottom edge has the larger y.")},
        {u"wrong-shape"_s,
         phrase(
             "Feedback",
             "Did you swap r1 and r2, or left and right? Each question starts from an edge of r1.")},
        {u"x-with-y"_s,
         phrase(
             "Feedback",
             "Did you swap the axes? Questions 1 and 2 are about x, and questions 3 and 4 about y.")},
    };
    return reasons.value(mistake);
}

void illustrateCircles(Feedback& feedback, const QString& mistake, const Pair& pair)
{
    const TwoCircles c(std::get<Circle>(pair.first.figure), std::get<Circle>(pair.second.figure));
    feedback.step = RootRow;
    if (mistake == u"diameter") {
        feedback.marks = {imaginedCircle(pair.first, 2 * c.a, Tone::First),
                          imaginedCircle(pair.second, 2 * c.b, Tone::Second)};
        feedback.step = SumRow;
    } else if (mistake == u"circle-as-box") {
        feedback.marks = {imagined(toRectF(bounds(pair.first.figure)), false, Tone::First),
                          imagined(toRectF(bounds(pair.second.figure)), false, Tone::Second)};
    } else if (mistake == u"one-radius" || mistake == u"squares-added") {
        const double reach = mistake == u"one-radius" ? c.a + c.b : std::hypot(c.a, c.b);
        feedback.marks = {imaginedCircle(pair.first, reach, Tone::Plain)};
        feedback.step = SumRow;
    } else if (mistake == u"dx-plus-dy") {
        const double around = std::abs(c.dx) + std::abs(c.dy);
        feedback.marks = {imaginedCircle(pair.first, around, Tone::Plain,
                                         symbols("dx + dy = %1", Coord{std::llround(around)}))};
    } else if (mistake == u"touching-rule") {
        feedback.step = ComparisonRow;
    }
}

void illustrateRectangles(Feedback& feedback, const QString& mistake, const Pair& pair,
                          bool mayHaveMisread)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    // Where touching counts, the row that decides is one that would fail if it did not.
    const QList<int> failing = failingQuestions(pair);
    const QList<int> tight = failingQuestions({pair.first, pair.second, TouchRule::DoesNotCount});
    feedback.step = failing.value(0, tight.value(0, 0)) - 1;
    if (const auto misread = misreadRectangles(mistake, a, b); misread && mayHaveMisread) {
        feedback.marks = {imagined(toRectF(misread->first), false, Tone::First),
                          imagined(toRectF(misread->second), false, Tone::Second)};
        feedback.step = noStep;
    } else if (mistake == u"corners-only") {
        feedback.marks = cornerMarks(a, Tone::First) + cornerMarks(b, Tone::Second);
        for (Mark& mark : feedback.marks) {
            mark.onRequest = false;
            mark.label = {};
        }
    }
}

Text wrongHeadline(const Question& question, const QString& answer, const Pair& shown)
{
    if (question.kind() == QuestionKind::Place) {
        return phrase("Feedback", "Not there. The dashed shape shows a place that works.");
    }
    if (question.kind() == QuestionKind::Code) {
        return (verdictOf(shown).collides
                    ? phrase("Feedback", "With %1 the code misses this collision. It must be %2")
                    : phrase("Feedback", "With %1 the code sees a collision here. It must be %2"))
            .with(spokenAnswer(question, answer), spokenAnswer(question, question.key));
    }
    return phrase("Feedback", "You said: %1. The answer is: %2.")
        .with(spokenAnswer(question, answer), spokenAnswer(question, question.key));
}

} // namespace

Feedback feedbackOn(const Question& question, const QString& answer)
{
    const Marking marking = markAnswer(question, answer).value_or(Marking());
    if (marking.right) {
        return {true, phrase("Feedback", "Right!"),
                phrase("Feedback", "The panel shows how it is worked out.")};
    }
    const Pair pair = pairAt(sceneAfter(question, answer), {0, 1});
    Feedback feedback{false, wrongHeadline(question, answer, pair), reasonFor(marking.mistake)};
    if (pair.kind() == PairKind::Circles) {
        illustrateCircles(feedback, marking.mistake, pair);
    } else {
        illustrateRectangles(feedback, marking.mistake, pair,
                             question.kind() == QuestionKind::FromNumbers);
    }
    const Mistake* known = mistakeWithId(marking.mistake);
    if (question.kind() == QuestionKind::Code && known) {
        feedback.reason = known->hint;
        feedback.marks.clear();
    } else if (question.kind() == QuestionKind::Place) {
        const Figure place = sceneAfter(question, question.key).shapes[1].figure;
        feedback.marks = {imagined(toRectF(bounds(place)), isCircle(place), Tone::Second)};
        // These two speak of dashed shapes of their own.
        if (known && (known->id == u"circle-as-box" || known->id == u"one-radius")) {
            feedback.reason = known->hint;
        }
    } else if (const auto typed = readDecimal(answer);
               typed && question.kind() == QuestionKind::Distance) {
        feedback.marks = {imaginedCircle(pair.first, std::abs(typed->toDouble()), Tone::Plain,
                                         phrase("Feedback", "your answer: %1").with(*typed))};
    }
    if (feedback.reason.isEmpty()) {
        feedback.reason = phrase("Feedback", "The panel shows how it is worked out.");
    }
    return feedback;
}

Text keyText(const Question& question)
{
    const Text key = spokenAnswer(question, question.key);
    return question.kind() == QuestionKind::Place
               ? phrase("Feedback", "For example at %1. Other places can be right too.").with(key)
               : key;
}

} // namespace hitbox
