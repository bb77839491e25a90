#pragma once

#include "widgets/look/drawing.h"

#include <QWidget>

namespace hitbox {

/// Shows a Drawing, and repaints only the parts that change.
class DrawingWidget : public QWidget {
    Q_OBJECT

public:
    explicit DrawingWidget(QWidget* parent = nullptr);

    const Drawing& drawing() const { return m_drawing; }
    void setDrawing(Drawing drawing);

protected:
    /// Must cover all of `region`. By default it is the background role's colour.
    virtual void paintBackground(QPainter& painter, const QRegion& region);
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_drawing;
};

} // namespace hitbox
