#include "core/scene/field.h"
#include "core/topics/pair_table.h"
#include "core/topics/pixels.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

Text plus(const Text& name, Coord amount)
{
    if (amount == 0) {
        return name;
    }
    return amount > 0 ? symbols("%1 + %2", name, amount) : symbols("%1 - %2", name, -amount);
}

/// A game knows where it draws the picture. This makes the function start from there.
void addOffsets(Explanation& explanation, const Shape& shape, int number, qsizetype firstParameter)
{
    Code& code = explanation.code;
    const Point offset = position(shape.figure) - position(shape.pictureBox());
    const QList<Field> fields = fieldsOf(shape.figure);
    const std::array corner{phrase("Variable", "pictureX%1").with(number),
                            phrase("Variable", "pictureY%1").with(number)};
    const int step = explanation.stepCount();
    QList<Definition> offsets;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const Text value = verbatim(valueOf(shape, fields[index]));
        const Text expression = index >= 2 ? value
                                           : plus(corner.at(static_cast<std::size_t>(index)),
                                                  index == 0 ? offset.x : offset.y);
        offsets.append({code.parameters[firstParameter + index], expression, value, step});
    }
    code.parameters = code.parameters.first(firstParameter) + QList{corner[0], corner[1]} +
                      code.parameters.sliced(firstParameter + fields.size());
    const auto isOffset = [step](const Definition& line) { return line.step < step; };
    const qsizetype earlier = std::ranges::count_if(code.assignments, isOffset);
    code.assignments = code.assignments.first(earlier) + offsets + code.assignments.sliced(earlier);

    const Tone tone = number == 1 ? Tone::First : Tone::Second;
    const Text sentence =
        std::holds_alternative<Circle>(shape.figure)
            ? phrase("Picture", "From the corner of the picture of %1 to its hitbox's centre")
            : phrase("Picture", "From the corner of the picture of %1 to its hitbox's corner");
    const Terms given{{coordinates({offset.x}, {offset.y}), tone}};
    explanation.steps.append({.sentence = sentence.with(shape.label()),
                              .numbers = given,
                              .givenNumbers = given,
                              .result = {phrase("Picture", "%1% empty, %2% sticks out")
                                             .with(fitOf(shape).empty, fitOf(shape).outside)}});
    if (shape.figure != AnyFigure(shape.pictureBox())) {
        explanation.marks.append(
            {.what = mark::Outline{toRectF(shape.pictureBox())}, .tone = Tone::Plain});
    }
    explanation.marks.append({.what = mark::Line{{toPointF(position(shape.pictureBox())),
                                                  toPointF(position(shape.figure))},
                                                 mark::Line::Style::Arrow},
                              .tone = tone,
                              .step = step,
                              .onRequest = true});
}

Explanation explainPicture(const Pair& pair)
{
    Explanation explanation{.code = topicFor(pair.kind()).explain(pair).code};
    const int hitboxStep = (pair.first.sprite ? 1 : 0) + (pair.second.sprite ? 1 : 0);
    for (Definition& assignment : explanation.code.assignments) {
        assignment.step = assignment.step < 0 ? assignment.step : hitboxStep;
    }
    for (Clause& clause : explanation.code.clauses) {
        clause.step = hitboxStep;
    }
    explanation.code.joinStep = hitboxStep;
    for (BodyNote& note : explanation.code.notes) {
        note.step = note.lastStep = hitboxStep;
    }
    explanation.code.comments.append(
        phrase("Picture", "A picture is given by its top-left corner."));
    if (pair.first.sprite) {
        addOffsets(explanation, pair.first, 1, 0);
    }
    if (pair.second.sprite) {
        addOffsets(explanation, pair.second, 2,
                   explanation.code.parameters.size() - fieldsOf(pair.second.figure).size());
    }

    Verdict hitboxes = verdictOf(pair);
    const bool pixels = pixelsCollide(pair.first, pair.second, pair.rule);
    if (hitboxes.collides != pixels) {
        hitboxes.detail =
            pixels ? phrase("Picture",
                            "They touch without a hit: the hitbox misses part of the picture.")
                   : phrase("Picture",
                            "A hit without touching: the hitbox sticks out of the picture.");
    }
    explanation.verdict = hitboxes;
    explanation.steps.append(
        {.sentence = phrase("Picture", "Do the hitboxes collide? This is what the game tests."),
         .answer = hitboxes.collides,
         .isQuestion = true});
    explanation.steps.append(
        {.sentence =
             phrase("Picture", "Do the visible pixels collide? This is what the player sees."),
         .answer = pixels,
         .isQuestion = true});
    return explanation;
}

} // namespace

const Topic& pictureTopic()
{
    static const Topic topic{u"picture"_s,
                             phrase("Picture", "Hitbox and picture"),
                             explainPicture,
                             false,
                             phrase("Picture", "Where the hitbox and the visible pixels disagree"),
                             true};
    return topic;
}

QList<const Topic*> topicsFor(const Pair& pair)
{
    QList<const Topic*> topics;
    if (pair.hasPicture() && !entryOf(pair.kind()).takesCorners) {
        topics.append(&pictureTopic());
    }
    for (const Topic& topic : topicsFor(pair.kind())) {
        topics.append(&topic);
    }
    return topics;
}

const Topic& topicFor(const Pair& pair, const QString& id)
{
    const QList<const Topic*> topics = topicsFor(pair);
    const auto found = std::ranges::find(topics, id, &Topic::id);
    if (found != topics.end()) {
        return **found;
    }
    return topics.first() == &pictureTopic() ? pictureTopic() : topicFor(pair.kind());
}

} // namespace hitbox
