#include "core/topics/parts/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

namespace hitbox {

namespace {

Decimal toHundredths(double value)
{
    const Coord whole = std::llround(value);
    return std::abs(value - static_cast<double>(whole)) < 1e-9
               ? Decimal{whole}
               : Decimal{std::llround(100 * value), 2, false};
}

} // namespace

Explanation explainAnyPush(const Pair& pair)
{
    // The second shape gives way, except that a circle does, as a ball would.
    const bool ball = std::holds_alternative<Circle>(pair.first.figure);
    const Shape& fixed = ball ? pair.second : pair.first;
    const Shape& moving = ball ? pair.first : pair.second;
    const Verdict verdict = verdictOf(pair);
    Explanation explanation{
        .verdict = verdict,
        .introduction =
            phrase("Push", "For these shapes the lab shows the push, and has no code for it."),
        .steps = {{.sentence = phrase("Push", "The shortest push, after which they just touch"),
                   .numbers = {{phrase("Push", "None is needed: the shapes do not overlap.")}},
                   .givenNumbers = {{symbols("?")}}}},
        .marks = overlapMarks(pair)};
    if (verdict.relation != Relation::Overlapping) {
        return explanation;
    }
    const WayOut way = wayOut(meetingZone(fixed.figure.outline(), moving.figure.outline()));
    const QPointF move = QPointF(way.outwardX, way.outwardY) * way.depth;
    const QPointF middle = toRectF(bounds(moving.figure)).center();
    explanation.steps.first().numbers = {
        {phrase("Push", "%1 goes %2 in x and %3 in y.")
             .with(moving.label(), about(toHundredths(move.x())), about(toHundredths(move.y()))),
         Tone::Gap}};
    explanation.marks +=
        {{.what = ghostOf(moving.figure, move), .tone = Tone::Gap, .step = 0, .isAnswer = true},
         {.what = mark::Line{{middle, middle + move}, mark::Line::Style::Arrow},
          .tone = Tone::Gap,
          .step = 0,
          .label = phrase("Push", "push %1").with(about(toHundredths(way.depth))),
          .side = {way.outwardY, -way.outwardX},
          .isAnswer = true}};
    return explanation;
}

} // namespace hitbox
