#include "widgets/look/disc_sprites.h"

#include <QPaintEngine>
#include <QPainter>

namespace hitbox {
namespace {

constexpr double largestRadius = 32;
constexpr int subpixels = 4;

struct SpriteKey {
    std::array<qint64, 7> values;

    friend bool operator==(const SpriteKey&, const SpriteKey&) = default;
};

std::size_t qHash(const SpriteKey& key, std::size_t seed = 0)
{
    return qHashRange(key.values.begin(), key.values.end(), seed);
}

qint64 keyOf(const QColor& colour)
{
    return colour.isValid() ? colour.rgba() : 0;
}

} // namespace

bool paintAsSprite(QPainter& painter, const item::Disc& disc,
                   void (*paintAfresh)(QPainter&, const item::Disc&))
{
    if (disc.radius > largestRadius || disc.stroke.dashed ||
        painter.paintEngine()->type() != QPaintEngine::Raster) {
        return false;
    }
    // The image is laid on whole device pixels; what is left of the position is drawn into it.
    const QTransform& toDevice = painter.deviceTransform();
    const double ratio = toDevice.m11();
    const QPoint fine = (toDevice.map(disc.centre) * subpixels).toPoint();
    const QPoint rest(fine.x() & (subpixels - 1), fine.y() & (subpixels - 1));
    const int reach = qCeil(disc.radius * ratio) + 1;

    static QCache<SpriteKey, QImage> sprites(6 << 20); // Bytes.
    const SpriteKey key{{qRound64(disc.radius * 64), qRound64(disc.stroke.width * 64),
                         qRound64(ratio * 64), rest.x(), rest.y(), keyOf(disc.fill),
                         keyOf(disc.stroke.colour)}};
    if (!sprites.contains(key)) {
        QImage image(2 * reach + 1, 2 * reach + 1, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        image.setDevicePixelRatio(ratio);
        {
            QPainter into(&image);
            into.setRenderHint(QPainter::Antialiasing);
            paintAfresh(into, {(QPointF(reach, reach) + QPointF(rest) / subpixels) / ratio,
                               disc.radius, disc.fill, disc.stroke});
        }
        sprites.insert(key, new QImage(image), image.sizeInBytes());
    }
    const QImage* sprite = sprites.object(key);
    if (sprite) {
        const int half = sprite->width() / 2;
        painter.drawImage(
            toDevice.inverted().map(QPointF((fine - rest) / subpixels - QPoint(half, half))),
            *sprite);
    }
    return sprite != nullptr;
}

} // namespace hitbox
