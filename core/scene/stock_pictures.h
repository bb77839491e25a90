#pragma once

#include "core/scene/picture.h"
#include "core/text/text.h"

#include <memory>

class QImage;

namespace hitbox {

/// With its visible pixels worked out. Null if it has none. `png` is the same image as a file.
std::shared_ptr<const Picture> pictureOf(const QImage& image, const QByteArray& png);

/// One of the pictures that come with the lab.
struct StockPicture {
    QString id; ///< In a lesson: never translated.
    Text title;

    std::shared_ptr<const Picture> load() const;
};

const QList<StockPicture>& stockPictures();
std::shared_ptr<const Picture> stockPicture(const QString& id);

} // namespace hitbox
