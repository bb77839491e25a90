#include "core/scene/kinds/rectangle.h"

#include "core/text/whole_number.h"

namespace hitbox {
namespace {

/// Moves one end of the span that begins at `start`.
void pullSpan(Coord& start, Coord& size, int side, Coord pull, Coord gridStep)
{
    const Coord end = start + size;
    if (side > 0) {
        size = std::clamp<Coord>(onGrid(end + pull, gridStep) - start, 1, coordLimit);
    } else if (side < 0) {
        start =
            Range{}.clamp(std::clamp(onGrid(start + pull, gridStep), end - coordLimit, end - 1));
        size = end - start;
    }
}

} // namespace

const KindFacts& Kind<Rectangle>::facts()
{
    static const KindFacts facts{
        .word = {u"rectangle", u"retângulo", u"rechthoek"},
        .initial = u'r',
        .rank = 1,
        .spokenName = phrase("Canvas", "rectangle %1"),
        .fields = {Field::X, Field::Y, Field::Width, Field::Height},
        .codeComments = {phrase("Code", "A rectangle's x and y are its top-left corner.")},
        .handles = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}},
        .keyHandle = {1, 1},
    };
    return facts;
}

Coord& Kind<Rectangle>::number(Rectangle& box, Field field)
{
    if (field == Field::X || field == Field::Y) {
        return field == Field::X ? box.x : box.y;
    }
    return field == Field::Width ? box.width : box.height;
}

Rectangle Kind<Rectangle>::pulled(Rectangle box, Handle handle, Point pull, Coord gridStep)
{
    pullSpan(box.x, box.width, handle.x, pull.x, gridStep);
    pullSpan(box.y, box.height, handle.y, pull.y, gridStep);
    return box;
}

} // namespace hitbox
