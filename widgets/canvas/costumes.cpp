#include "widgets/canvas/costumes.h"

#include "core/activities/control.h"
#include "core/scene/sprites.h"
#include "core/scene/stock_pictures.h"
#include "core/topics/mark.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// One of the lab's pictures, or empty.
QString costumeOf(const Scene& scene, int index)
{
    const Shape& shape = scene.shapes[index];
    const Control control = controlOf(scene);
    if (shape.role == ShapeRole::Prize) {
        return u"star"_s;
    }
    if (shape.role != ShapeRole::Plain || control == Control::None || control == Control::Paddle) {
        return {};
    }
    if (control == Control::Gun) {
        return index == 0 ? u"ship"_s : u"ghost"_s;
    }
    if (index == 0) {
        return u"ghost"_s;
    }
    return std::holds_alternative<Circle>(shape.figure) ? u"rock"_s : QString();
}

/// Without its empty margin.
QImage visiblePartOf(const QString& name)
{
    static QHash<QString, QImage> images;
    if (!images.contains(name)) {
        const auto picture = stockPicture(name);
        images.insert(name,
                      QImage::fromData(picture->png).copy(toRectF(picture->visible).toRect()));
    }
    return images.value(name);
}

void addBricks(Drawing& drawing, Rectangle wall, const Viewport& viewport)
{
    constexpr Coord brickWidth = 20;
    constexpr Coord brickHeight = 10;
    constexpr Coord mostBricks = 600;
    constexpr QColor mortar(0x6b, 0x4a, 0x3a);
    constexpr QColor clay(0xc9, 0x8b, 0x62);
    const QRectF whole = viewport.toScreen(wall) & viewport.area();
    const bool isHuge =
        (wall.width / brickWidth + 1) * (wall.height / brickHeight + 1) > mostBricks;
    drawing.add(item::Box{whole, isHuge ? clay : mortar});
    for (Coord y = wall.y; y < wall.bottom() && !isHuge; y += brickHeight) {
        const Coord shift = y / brickHeight % 2 == 0 ? 0 : brickWidth / 2;
        for (Coord x = wall.x - shift; x < wall.right(); x += brickWidth) {
            const QRectF brick = viewport.toScreen(Rectangle{x, y, brickWidth, brickHeight});
            drawing.add(item::Box{(brick.adjusted(0, 0, -1, -1) & whole).toRect(), clay});
        }
    }
}

} // namespace

bool addCostume(Drawing& drawing, const Scene& scene, int index, const Viewport& viewport)
{
    const Shape& shape = scene.shapes[index];
    QRectF box = viewport.toScreen(bounds(shape.figure));
    if (shape.sprite || !takesAPicture(shape.figure) || !box.intersects(viewport.area()) ||
        box.height() > 4 * viewport.area().height()) {
        return false;
    }
    const QString costume = costumeOf(scene, index);
    if (costume.isEmpty()) {
        const bool isWall =
            index > 0 && (scene.onHit == OnHit::Undo || scene.onHit == OnHit::Slide);
        if (isWall) {
            addBricks(drawing, bounds(shape.figure), viewport);
        }
        return isWall;
    }
    if (costume == u"ghost" && std::holds_alternative<Circle>(shape.figure)) {
        const double inset = 0.11 * box.width(); // So that its skirt stays within the circle.
        box.adjust(inset, inset / 2, -inset, -inset * 3 / 2);
    }
    const QImage image = visiblePartOf(costume);
    drawing.add(item::Image{box, image, image.rect()});
    return true;
}

} // namespace hitbox
