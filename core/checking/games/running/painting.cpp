#include "core/checking/games/running/painting.h"

#include "core/checking/games/running/pixel_font.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QMutex>
#include <QPainter>
#include <QtMath>

namespace hitbox::games {
namespace {

constexpr qint64 mostPixels = 40'000'000;
constexpr qsizetype cachedBytes = 128 << 20;

/// It is squeezed to the width that the game was told it has.
void paintText(QPainter& painter, const Draw& draw)
{
    constexpr int fontSize = 32;
    if (draw.font == u"pixels") {
        paintPixelText(painter, draw.box.topLeft().toPoint(), draw.text, draw.fill);
        return;
    }
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        return;
    }
    QFont font;
    font.setPixelSize(fontSize);
    font.setBold(draw.font == u"bold");
    font.setHintingPreference(QFont::PreferNoHinting);
    const double width = QFontMetricsF(font).horizontalAdvance(draw.text);
    painter.translate(draw.box.left(), draw.box.bottom() - draw.box.height() / 5);
    painter.scale(width > 0 ? draw.box.width() / width : 1, draw.box.height() / fontSize);
    painter.setFont(font);
    painter.setPen(draw.fill);
    painter.drawText(QPointF(), draw.text);
}

void paintOne(QPainter& painter, const Draw& draw)
{
    if (draw.clip) {
        painter.setClipRect(*draw.clip, Qt::IntersectClip);
    }
    painter.setTransform(draw.matrix, true);
    painter.setOpacity(draw.opacity);
    painter.setBrush(draw.fill.isValid() ? QBrush(draw.fill) : QBrush());
    painter.setPen(draw.stroke.isValid() ? QPen(draw.stroke, draw.lineWidth, Qt::SolidLine,
                                                Qt::SquareCap, Qt::MiterJoin)
                                         : QPen(Qt::NoPen));
    switch (draw.kind) {
    case Draw::Kind::Rectangle:
        painter.drawRoundedRect(draw.box, draw.cornerRadius, draw.cornerRadius);
        break;
    case Draw::Kind::Oval:
        painter.drawEllipse(draw.box);
        break;
    case Draw::Kind::Path:
        painter.drawPath(draw.path);
        break;
    case Draw::Kind::Image: {
        const QImage image = imageOf(*draw.texture);
        painter.drawImage(draw.box, image, draw.part.value_or(image.rect()));
        break;
    }
    case Draw::Kind::Text:
        paintText(painter, draw);
        break;
    case Draw::Kind::Clear:
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillRect(draw.box, Qt::black);
        break;
    }
}

QImage placeholder(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(170, 170, 170));
    QPainter painter(&image);
    painter.fillRect(image.rect(), QBrush(Qt::white, Qt::BDiagPattern));
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    return image;
}

QImage madeImage(const Texture& texture)
{
    if (texture.isPlaceholder) {
        return placeholder(texture.size);
    }
    if (!texture.file.isEmpty()) {
        return QImage::fromData(texture.file).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    QImage image = painted(texture.draws, QRectF({}, texture.size));
    for (int y = 0; texture.transparentColour && y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(row, row + image.width(), *texture.transparentColour, QRgb{0});
    }
    return image;
}

} // namespace

void paint(QPainter& painter, const QList<Draw>& draws)
{
    for (const Draw& draw : draws) {
        painter.save();
        paintOne(painter, draw);
        painter.restore();
    }
}

QImage painted(const QList<Draw>& draws, const QRectF& area, double scale, bool isPixelArt)
{
    const QSizeF size = area.size() * scale;
    if (size.isEmpty() || size.width() * size.height() > mostPixels) {
        return {};
    }
    QImage image(qCeil(size.width()), qCeil(size.height()), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (!image.isNull()) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing, !isPixelArt);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isPixelArt && scale != 1);
        painter.scale(scale, scale);
        painter.translate(-area.topLeft());
        paint(painter, draws);
    }
    return image;
}

QImage imageOf(const Texture& texture)
{
    static QMutex lock;
    static QCache<std::size_t, QImage> cache(cachedBytes);
    if (!texture.pixels.isNull()) {
        return texture.pixels;
    }
    if (const QMutexLocker locker(&lock); const QImage* known = cache.object(texture.content)) {
        return *known;
    }
    const QImage image = madeImage(texture);
    const QMutexLocker locker(&lock);
    cache.insert(texture.content, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace hitbox::games
