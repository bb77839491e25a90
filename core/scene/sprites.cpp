#include "core/scene/sprites.h"

#include "core/geometry/decimal.h"
#include "core/text/whole_number.h"

namespace hitbox {

namespace {

Point middleOf(Rectangle box)
{
    return {box.x + box.width / 2, box.y + box.height / 2};
}

} // namespace

bool takesAPicture(const AnyFigure& figure)
{
    return std::holds_alternative<Circle>(figure) || std::holds_alternative<Rectangle>(figure);
}

Shape withPicture(Shape shape, std::shared_ptr<const Picture> picture)
{
    const Point middle = middleOf(bounds(shape.figure));
    const Point half{picture->width / 2, picture->height / 2};
    Point offset;
    if (std::holds_alternative<Circle>(shape.figure)) {
        shape.figure = Circle{middle, std::max({Coord{1}, half.x, half.y})};
        offset = half * -1;
    } else {
        shape.figure = Rectangle{Range{}.clamp(middle.x - half.x), Range{}.clamp(middle.y - half.y),
                                 picture->width, picture->height};
    }
    shape.sprite = Sprite{std::move(picture), offset};
    return shape;
}

Shape withHitbox(Shape shape, const AnyFigure& hitbox)
{
    if (shape.sprite) {
        const Point offset = shape.sprite->offset + position(shape.figure) - position(hitbox);
        shape.sprite->offset = {Range{}.clamp(offset.x), Range{}.clamp(offset.y)};
    }
    shape.figure = hitbox;
    return shape;
}

Shape fittedToPixels(const Shape& shape)
{
    if (!shape.sprite) {
        return shape;
    }
    const Picture& picture = *shape.sprite->picture;
    AnyFigure hitbox = picture.visible;
    if (std::holds_alternative<Circle>(shape.figure)) {
        const Point centre = middleOf(picture.visible);
        Coord farthest = 1;
        for (const Rectangle& part : picture.solid) {
            farthest = std::max(farthest,
                                square(std::max(centre.x - part.x, part.right() - centre.x)) +
                                    square(std::max(centre.y - part.y, part.bottom() - centre.y)));
        }
        hitbox = Circle{centre, floorRoot(farthest - 1) + 1};
    }
    const Point at = position(hitbox) + position(shape.pictureBox());
    return withHitbox(shape, movedTo(hitbox, {Range{}.clamp(at.x), Range{}.clamp(at.y)}));
}

QList<AnyFigure> seenParts(const Shape& shape)
{
    if (!shape.sprite) {
        return {shape.figure};
    }
    const Rectangle box = shape.pictureBox();
    QList<AnyFigure> parts;
    parts.reserve(shape.sprite->picture->solid.size());
    for (const Rectangle& part : shape.sprite->picture->solid) {
        parts.append(Rectangle{box.x + part.x, box.y + part.y, part.width, part.height});
    }
    return parts;
}

} // namespace hitbox
