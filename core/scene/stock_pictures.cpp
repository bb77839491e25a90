#include "core/scene/stock_pictures.h"

#include <QImage>
#include <QResource>

#include <numeric>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The runs of visible pixels in each row. A run that is the same in the next row grows downward.
QList<Rectangle> solidPartsOf(const QImage& image)
{
    constexpr int halfOpaque = 128;
    QList<Rectangle> parts;
    QList<qsizetype> startingAt(image.width(), -1); // The latest part that begins in each column.
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int start = x;
            while (x < image.width() && qAlpha(image.pixel(x, y)) >= halfOpaque) {
                ++x;
            }
            const qsizetype above = startingAt[start];
            if (above >= 0 && parts[above].bottom() == y && parts[above].right() == x) {
                ++parts[above].height;
            } else if (x > start) {
                startingAt[start] = parts.size();
                parts.append({start, y, x - start, 1});
            }
        }
    }
    return parts;
}

} // namespace

std::shared_ptr<const Picture> pictureOf(const QImage& image, const QByteArray& png)
{
    const QList<Rectangle> solid = solidPartsOf(image.convertToFormat(QImage::Format_ARGB32));
    if (solid.isEmpty()) {
        return nullptr;
    }
    const Rectangle visible = std::accumulate(solid.begin(), solid.end(), solid.first(), united);
    return std::make_shared<const Picture>(
        Picture{png, image.width(), image.height(), solid, visible});
}

std::shared_ptr<const Picture> stockPicture(const QString& id)
{
    const QByteArray png = QResource(u":/sprites/%1.png"_s.arg(id)).uncompressedData();
    return pictureOf(QImage::fromData(png, "png"), png);
}

std::shared_ptr<const Picture> StockPicture::load() const
{
    return stockPicture(id);
}

const QList<StockPicture>& stockPictures()
{
    static const QList<StockPicture> all{{u"ship"_s, phrase("Picture", "Spaceship")},
                                         {u"rock"_s, phrase("Picture", "Rock")},
                                         {u"ghost"_s, phrase("Picture", "Ghost")},
                                         {u"star"_s, phrase("Picture", "Star")}};
    return all;
}

} // namespace hitbox
