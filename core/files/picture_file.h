#pragma once

#include "core/scene/picture.h"
#include "core/scene/stock_pictures.h"
#include "core/text/result.h"

#include <QByteArray>
#include <QSize>

namespace hitbox {

/// From the start of a picture's file. Not valid if that is no picture.
QSize pictureSizeOf(QByteArray bytes);

inline constexpr int pictureBytesLimit = 500'000;
inline constexpr int pictureSideLimit = 1024;
inline constexpr int picturesPerScene = 20; ///< Different ones.

/// A PNG. A pixel is visible if it is at least half opaque.
Result<std::shared_ptr<const Picture>> decodePicture(QByteArray png);

/// A problem begins with the path.
Result<std::shared_ptr<const Picture>> readPictureFile(const QString& path);

} // namespace hitbox
