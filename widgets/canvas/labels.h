#pragma once

#include "widgets/look/drawing.h"

namespace hitbox {

/// Places the canvas's labels so that they stay in view and off each other. First come, first
/// served.
class Labels {
public:
    Labels(const QRectF& area, const Theme& theme);

    /// Keeps later labels off `rect`.
    void reserve(const QRectF& rect) { m_taken.append(rect); }
    bool isFree(const QRectF& rect) const;

    /// Puts a label by `anchor`, `clearance` pixels towards `side` if there is room there.
    void add(const QString& text, const QColor& colour, QPointF anchor, QPointF side,
             double clearance, bool lit = false);

    const Drawing& drawing() const { return m_drawing; }

private:
    double crowding(const QRectF& rect) const;

    QRectF m_area;
    const Theme& m_theme;
    QList<QRectF> m_taken;
    Drawing m_drawing;
};

} // namespace hitbox
