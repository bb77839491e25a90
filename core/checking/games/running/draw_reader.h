#pragma once

#include "core/checking/games/running/draw.h"

#include <QHash>
#include <QJsonArray>
#include <QMap>

namespace hitbox::games {

/// Reads a driver's draws, and keeps the pictures that it has been told about.
class DrawReader {
public:
    explicit DrawReader(QMap<QString, QByteArray> files) : m_files(std::move(files)) {}

    void addPicture(const QJsonArray& recipe);
    std::shared_ptr<const Texture> picture(const QJsonValue& number) const;
    QList<Draw> read(const QJsonArray& draws) const;

    /// It goes up when the pictures have been forgotten to save memory. The driver then tells each
    /// again as it is used. Call it only between requests.
    int epoch();

private:
    std::optional<Draw> readOne(const QJsonArray& json) const;

    QMap<QString, QByteArray> m_files;
    QHash<qint64, std::shared_ptr<const Texture>> m_pictures;
    qint64 m_bytes = 0;
    int m_epoch = 0;
};

/// A game may draw everything on a picture, and that on the screen. This gives those draws.
QList<Draw> withLayersOpened(const QList<Draw>& draws, QSize screen);

} // namespace hitbox::games
