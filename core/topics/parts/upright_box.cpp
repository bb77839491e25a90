#include "core/topics/parts/upright_box.h"

namespace hitbox {

void addUprightBoxes(Explanation& explanation, const Pair& pair)
{
    bool any = false;
    const auto asTested = [&](const AnyFigure& figure) {
        if (!std::holds_alternative<Polygon>(figure)) {
            return figure;
        }
        any = true;
        explanation.marks.prepend(
            {.what = mark::Outline{toRectF(bounds(figure))}, .tone = Tone::Plain});
        return AnyFigure(bounds(figure));
    };
    const AnyFigure first = asTested(pair.first.figure);
    const Relation boxed = relation(first, asTested(pair.second.figure));
    if (!any || !explanation.verdict) {
        return;
    }
    const bool hit = collides(boxed, pair.rule);
    explanation.verdict->method = phrase("Corners", "The shapes themselves");
    explanation.approximation = {
        boxed, hit,
        hit == explanation.verdict->collides
            ? Text()
            : phrase("Corners", "The upright box sees a hit that is not there."),
        phrase("Corners", "The upright box")};
}

} // namespace hitbox
