#pragma once

#include "widgets/canvas/scene_picture.h"

#include <QImage>

namespace hitbox {

/// A scene with its explanation and its code, laid out as one picture to take away. It is always
/// in the light theme, which is the one that prints.
class Handout {
public:
    Handout(const SceneView& view, Dialect dialect);

    QImage image() const;
    QByteArray png() const;
    QByteArray svg() const;
    /// One A4 page.
    QByteArray pdf() const;

private:
    struct Part {
        QPoint at;
        Drawing drawing;
    };

    void paint(QPainter& painter) const;

    QString m_title;
    QSize m_size;
    std::vector<Part> m_parts;
};

} // namespace hitbox
