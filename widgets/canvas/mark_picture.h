#pragma once

#include "widgets/canvas/labels.h"
#include "widgets/canvas/viewport.h"

namespace hitbox {

/// Where a line mark is on screen, with its shift.
QLineF screenLine(const mark::Line& line, QPointF side, const Viewport& viewport);

/// Draws an explanation's marks.
class MarkPicture {
public:
    MarkPicture(const Viewport& viewport, const Theme& theme, Labels& labels);

    /// Keeps labels off the mark. To be done for all marks before any is added.
    void keepClear(const Mark& mark);
    void add(const Mark& mark, bool lit);
    /// Last, in what room is left.
    void addOptionalLabels();

    /// To be clipped to the world's area.
    const Drawing& onWorld() const { return m_world; }
    const Drawing& onRulers() const { return m_rulers; }

private:
    void draw(const mark::Dot& dot, const Mark& mark, bool lit);
    void draw(const mark::Line& line, const Mark& mark, bool lit);
    void draw(const mark::Guide& guide, const Mark& mark, bool lit);
    void draw(const mark::Span& span, const Mark& mark, bool lit);
    void draw(const mark::RightAngle& angle, const Mark& mark, bool lit);
    void draw(const mark::Overlap& overlap, const Mark& mark, bool lit);
    void draw(const mark::Outline& outline, const Mark& mark, bool lit);
    void draw(const mark::Shade& shade, const Mark& mark, bool lit);

    double px(double length) const { return m_viewport.px(length); }
    QRectF coverOf(const mark::Outline& outline) const;
    QPolygonF polygonOfMark(const mark::Outline& outline) const;
    void drawEnds(const QLineF& line, mark::Line::Style style, const Stroke& stroke);
    void label(const Mark& mark, QPointF anchor, double clearance, bool lit);

    const Viewport& m_viewport;
    const Theme& m_theme;
    Labels& m_labels;
    QRectF m_view; ///< A little more than the area, so that clipped ends are out of sight.
    QList<Label> m_optionalLabels;
    Drawing m_world;
    Drawing m_rulers;
};

} // namespace hitbox
