#include "core/topics/parts/shape_marks.h"
#include "core/topics/topic.h"
#include "core/topics/vocabulary.h"

namespace hitbox {

Explanation explainVerdictOnly(const Pair& pair)
{
    const Verdict verdict = verdictOf(pair);
    return {.verdict = verdict,
            .introduction =
                phrase("Panel", "The lab has no working or code for this pair of shapes."),
            .steps = {{.sentence = phrase("Rectangles", "Is it a collision?"),
                       .answer = verdict.collides,
                       .isQuestion = true}},
            .marks = overlapMarks(pair) + coordinateMarks(pair.first.figure, Tone::First) +
                     coordinateMarks(pair.second.figure, Tone::Second)};
}

} // namespace hitbox
