#pragma once

#include "core/scene/reshape.h"
#include "widgets/model/lab.h"

#include <QLineF>

class QMouseEvent;
class QTouchEvent;
class QWheelEvent;

namespace hitbox {

class Canvas;

/// Turns mouse, wheel and touch events on the canvas into edits and changes of view.
class PointerInput {
public:
    PointerInput(Canvas& canvas, Lab& lab);

    /// Whether the event was used.
    bool handle(const QEvent& event);

    /// In this mode the second shape is wherever the pointer is, until a click puts it down.
    bool follows() const { return m_follows; }
    void setFollows(bool follow);

private:
    enum class Action : std::uint8_t { None, Move, Resize, Pan };

    struct Target {
        int shape = noShape;
        std::optional<Handle> handle;
        bool speedKnob = false;
    };

    void handleMouse(const QMouseEvent& event);
    void handleTouch(const QTouchEvent& event);
    void handleWheel(const QWheelEvent& event);

    Target targetAt(QPointF point, double reach) const;
    void hover(QPointF point);
    void press(QPointF point, double reach);
    void drag(QPointF point);
    void release();
    void follow(QPointF point);
    void previewSpeed(int shape, QPointF tip);
    void previewMove(int shape, Point to);
    void previewFigure(int shape, const Figure& figure);
    void pinWith(int shape);
    void selectTwinBehind();
    bool pressedSignpost(QPointF point) const;

    Canvas& m_canvas;
    Lab& m_lab;
    bool m_follows = false;
    Action m_action = Action::None;
    Target m_target;
    QPointF m_pressedAt;  ///< In the world, so that a zoom in mid-drag keeps the grip.
    QPointF m_lastPoint;  ///< On screen.
    bool m_moved = false; ///< Since the press.
    bool m_wasSelected = false;
    QLineF m_pinch; ///< Between the two fingers, as they last were.
};

} // namespace hitbox
