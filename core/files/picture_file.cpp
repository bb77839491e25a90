#include "core/files/picture_file.h"

#include "core/files/text_file.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <numeric>

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

Result<void> checkPictureSize(QSize size)
{
    return require(std::max(size.width(), size.height()) <= pictureSideLimit,
                   phrase("Picture", "The picture is %1 by %2 pixels, and the limit is %3 by %3.")
                       .with(size.width(), size.height(), pictureSideLimit));
}

/// A scene keeps its pictures as PNG, which every copy of the lab can read.
Result<QByteArray> asPng(QByteArray bytes)
{
    QBuffer file(&bytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    if (reader.format() == "png") {
        return bytes;
    }
    if (!reader.canRead()) {
        return phrase("Picture", "The lab cannot read this kind of picture. Save it as a PNG.");
    }
    if (const auto fits = checkPictureSize(reader.size()); !fits) {
        return fits.problem();
    }
    QByteArray png;
    QBuffer converted(&png);
    if (!reader.read().save(&converted, "png")) {
        return phrase("Picture", "The picture is damaged, and cannot be read.");
    }
    return png;
}

} // namespace

QSize pictureSizeOf(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    return QImageReader(&buffer).size();
}

Result<std::shared_ptr<const Picture>> decodePicture(QByteArray png)
{
    if (png.size() > pictureBytesLimit) {
        return phrase("Picture", "The picture is larger than the limit of %1 kB.")
            .with(pictureBytesLimit / 1000);
    }
    QBuffer buffer(&png);
    buffer.open(QIODevice::ReadOnly);
    if (QImageReader::imageFormat(&buffer) != "png") {
        return phrase(
            "Picture",
            "This is not a PNG picture. Save it as a PNG, with a transparent background.");
    }
    QImageReader reader(&buffer, "png");
    if (const auto fits = checkPictureSize(reader.size()); !fits) {
        return fits.problem();
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        return phrase("Picture", "The picture is damaged, and cannot be read.");
    }
    if (const auto picture = pictureOf(image, png)) {
        return picture;
    }
    return phrase("Picture", "The picture has no visible pixels.");
}

Result<std::shared_ptr<const Picture>> readPictureFile(const QString& path)
{
    // Far more than a picture may have, so that the message can name the picture's own limit.
    const auto bytes = readBytes(path, qint64{50} << 20);
    const auto png = bytes ? asPng(*bytes) : bytes;
    const auto picture = png ? decodePicture(*png) : png.problem();
    return picture ? picture : aboutFile(path, picture.problem());
}

} // namespace hitbox
