#pragma once

#include "widgets/export/sheet.h"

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
    void paint(QPainter& painter) const;

    QString m_title;
    QSize m_size;
    Sheet m_sheet;
};

} // namespace hitbox
