#include "core/learning/feedback.h"

#include "core/learning/marking.h"
#include "core/mistakes/usual_form.h"
#include "core/text/whole_number.h"
#include "core/topics/parts/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

#include <cmath>

namespace hitbox {
namespace {

int stepOf(Row row, const Pair& pair)
{
    return topicsFor(pair.kind()).first().explain(pair).stepOf(row);
}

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

void illustrateCircles(Feedback& feedback, std::optional<Mistake> mistake, const Pair& pair)
{
    const TwoCircles c(std::get<Circle>(pair.first.figure), std::get<Circle>(pair.second.figure));
    feedback.step = stepOf(Row::Distance, pair);
    if (mistake == Mistake::Diameter) {
        feedback.marks = {imaginedCircle(pair.first, 2 * c.a, Tone::First),
                          imaginedCircle(pair.second, 2 * c.b, Tone::Second)};
        feedback.step = stepOf(Row::Radii, pair);
    } else if (mistake == Mistake::CircleAsBox) {
        feedback.marks = {imagined(toRectF(bounds(pair.first.figure)), false, Tone::First),
                          imagined(toRectF(bounds(pair.second.figure)), false, Tone::Second)};
    } else if (mistake == Mistake::OneRadius || mistake == Mistake::SquaresAdded) {
        const double reach = mistake == Mistake::OneRadius ? c.a + c.b : std::hypot(c.a, c.b);
        feedback.marks = {imaginedCircle(pair.first, reach, Tone::Plain)};
        feedback.step = stepOf(Row::Radii, pair);
    } else if (mistake == Mistake::DxPlusDy) {
        const double around = std::abs(c.dx) + std::abs(c.dy);
        feedback.marks = {imaginedCircle(pair.first, around, Tone::Plain,
                                         symbols("dx + dy = %1", Coord{std::llround(around)}))};
    } else if (mistake == Mistake::TouchingRule) {
        feedback.step = stepOf(Row::Comparison, pair);
    }
}

void illustrateRectangles(Feedback& feedback, std::optional<Mistake> mistake, const Pair& pair,
                          bool mayHaveMisread)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    // Where touching counts, the row that decides is one that would fail if it did not.
    const QList<int> failing = failingQuestions(pair);
    const QList<int> tight = failingQuestions({pair.first, pair.second, TouchRule::DoesNotCount});
    if (const int question = failing.value(0, tight.value(0, 0)); question > 0) {
        feedback.step = stepOf(rowOf(allSides.at(question - 1)), pair);
    }
    const auto misread =
        mistake && mayHaveMisread ? misreadRectangles(*mistake, a, b) : std::nullopt;
    if (misread) {
        feedback.marks = {imagined(toRectF(misread->first), false, Tone::First),
                          imagined(toRectF(misread->second), false, Tone::Second)};
        feedback.step = noStep;
    } else if (mistake == Mistake::CornersOnly) {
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
    const MistakeEntry* known = marking.mistake ? &entryOf(*marking.mistake) : nullptr;
    Feedback feedback{false, wrongHeadline(question, answer, pair), known ? known->ask : Text()};
    if (pair.kind() == PairKind::Circles) {
        illustrateCircles(feedback, marking.mistake, pair);
    } else if (pair.kind() == PairKind::Rectangles) {
        illustrateRectangles(feedback, marking.mistake, pair,
                             question.kind() == QuestionKind::FromNumbers);
    }
    if (question.kind() == QuestionKind::Code && known) {
        feedback.reason = known->hint;
        feedback.marks.clear();
    } else if (question.kind() == QuestionKind::Place) {
        const AnyFigure place = sceneAfter(question, question.key).shapes[1].figure;
        feedback.marks = {{.what = ghostOf(place), .tone = Tone::Second}};
        // These two speak of dashed shapes of their own.
        if (known &&
            (known->mistake == Mistake::CircleAsBox || known->mistake == Mistake::OneRadius)) {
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
