#include "widgets/canvas/pointer_input.h"

#include "core/text/whole_number.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/clipping.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/scene_picture.h"

#include <QMouseEvent>

#include <cmath>

namespace hitbox {
namespace {

constexpr double mouseReach = 8;
constexpr double fingerReach = 20;

Qt::CursorShape cursorFor(Handle handle)
{
    if (handle.x == 0 || handle.y == 0) {
        return handle.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    return handle.x == handle.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace

PointerInput::PointerInput(Canvas& canvas, Lab& lab) : m_canvas(canvas), m_lab(lab) {}

bool PointerInput::handle(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        handleMouse(static_cast<const QMouseEvent&>(event));
        return true;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        // A touch on a floating button must go unused, for Qt to turn it into a click.
        if (const auto& touch = static_cast<const QTouchEvent&>(event);
            event.type() != QEvent::TouchBegin ||
            !m_canvas.childAt(touch.points().first().position().toPoint())) {
            handleTouch(touch);
            return true;
        }
        return false;
    case QEvent::Wheel:
        handleWheel(static_cast<const QWheelEvent&>(event));
        return true;
    case QEvent::Leave:
        if (m_action == Action::None) {
            m_lab.document().commitDrag();
            m_lab.pointAt({});
        }
        return false;
    default:
        return false;
    }
}

void PointerInput::setFollows(bool follow)
{
    m_follows = follow;
    m_lab.document().commitDrag();
    m_canvas.setCursor(follow ? Qt::CrossCursor : Qt::ArrowCursor);
}

void PointerInput::handleMouse(const QMouseEvent& event)
{
    const QPointF point = event.position();
    if (event.type() == QEvent::MouseMove) {
        if (event.buttons() == Qt::NoButton) {
            release(); // A dialog or another window may have taken the real release.
            hover(point);
        } else {
            drag(point);
        }
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.buttons() == Qt::NoButton) {
            release();
            hover(point);
        }
    } else if (event.buttons() == Qt::RightButton) {
        m_lab.select(targetAt(point, mouseReach).shape); // For the menu that follows.
    } else if (event.buttons() == Qt::LeftButton && event.modifiers().testFlag(Qt::ShiftModifier) &&
               m_lab.scene().count() > 2) {
        pinWith(targetAt(point, mouseReach).shape);
    } else if (event.buttons() == Qt::LeftButton) {
        press(point, mouseReach);
    } else if (event.buttons() == Qt::MiddleButton) {
        m_action = Action::Pan;
        m_lastPoint = point;
    }
}

void PointerInput::handleTouch(const QTouchEvent& event)
{
    const QList<QEventPoint>& points = event.points();
    if (event.type() == QEvent::TouchCancel || points.size() > 1) {
        m_lab.document().cancelDrag();
        m_action = Action::None;
    }
    const QLineF before = std::exchange(m_pinch, {});
    if (points.size() == 2) {
        const QLineF now = m_pinch = {points[0].position(), points[1].position()};
        if (!event.touchPointStates().testFlag(QEventPoint::Pressed) && before.length() > 1) {
            Viewport view = m_canvas.viewport();
            view.pan(now.center() - before.center());
            view.zoom(now.length() / before.length(), now.center());
            m_canvas.setViewport(view);
        }
    } else if (points.size() == 1) {
        const QPointF point = points[0].position();
        if (event.type() == QEvent::TouchBegin) {
            m_canvas.setFocus(Qt::MouseFocusReason);
            press(point, fingerReach);
            m_lab.focusStep(stepAt(m_lab.explanation(), m_canvas.viewport(), point, mouseReach));
        } else if (event.type() == QEvent::TouchUpdate) {
            drag(point);
        } else {
            release();
            m_lab.pointAt({});
        }
    }
}

void PointerInput::handleWheel(const QWheelEvent& event)
{
    Viewport view = m_canvas.viewport();
    view.zoom(std::pow(1.2, event.angleDelta().y() / 120.0), event.position());
    view.pan({event.angleDelta().x() / 4.0, 0});
    m_canvas.setViewport(view);
}

PointerInput::Target PointerInput::targetAt(QPointF point, double reach) const
{
    const Scene& scene = m_lab.scene();
    const Viewport& view = m_canvas.viewport();
    if (!view.area().contains(point) || !m_lab.mode().editable) {
        return {};
    }
    if (const int only = m_lab.mode().onlyMoves; only != noShape) {
        return {shapesAt(scene, only, view, point, reach).contains(only) ? only : noShape};
    }
    if (m_lab.mode().speeds) {
        const Coord frames = framesPerArrow(scene);
        for (int shape = 0; shape < scene.count(); ++shape) {
            const auto arrow =
                clipped(speedArrow(scene.shapes[shape], frames, view), outlineOf(view.area()));
            if (arrow && showsDetailsOf(shape, scene, m_lab.pair(), m_lab.selected()) &&
                QLineF(arrow->p2(), point).length() <= reach + 2) {
                return {shape, std::nullopt, true};
            }
        }
    }
    const int front = shapesAt(scene, m_lab.selected(), view, point, reach).value(0, noShape);
    for (const int shape : {m_lab.selected(), m_lab.spotlight().shape, front}) {
        if (scene.has(shape)) {
            if (const auto handle = handleAt(scene.shapes[shape].figure, view, point, reach)) {
                return {shape, handle};
            }
        }
    }
    return {front};
}

void PointerInput::hover(QPointF point)
{
    if (m_follows) {
        follow(point);
        return;
    }
    const Target target = targetAt(point, mouseReach);
    m_lab.pointAt(
        {stepAt(m_lab.explanation(), m_canvas.viewport(), point, mouseReach), target.shape});
    if (target.handle) {
        m_canvas.setCursor(cursorFor(*target.handle));
    } else if (target.speedKnob) {
        m_canvas.setCursor(Qt::CrossCursor);
    } else if (target.shape != noShape) {
        m_canvas.setCursor(Qt::OpenHandCursor);
    } else {
        m_canvas.setCursor(pressedSignpost(point) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void PointerInput::press(QPointF point, double reach)
{
    if (m_follows) {
        follow(point);
        m_canvas.setFollowsMouse(false);
        return;
    }
    m_target = targetAt(point, reach);
    if (m_target.shape == noShape && pressedSignpost(point)) {
        m_canvas.fit();
        return;
    }
    m_pressedAt = m_canvas.viewport().toWorld(point);
    m_lastPoint = point;
    m_moved = false;
    m_wasSelected = m_target.shape == m_lab.selected();
    m_lab.focusStep(noStep);
    m_lab.select(m_target.shape);
    if (m_target.shape == noShape) {
        m_action = Action::Pan;
        return;
    }
    m_action = m_target.handle || m_target.speedKnob ? Action::Resize : Action::Move;
    m_lab.document().beginDrag();
    if (m_action == Action::Move) {
        m_canvas.setCursor(Qt::ClosedHandCursor);
    }
}

void PointerInput::drag(QPointF point)
{
    if (m_action == Action::Pan) {
        Viewport view = m_canvas.viewport();
        view.pan(point - std::exchange(m_lastPoint, point));
        m_canvas.setViewport(view);
        return;
    }
    // Esc, or any other edit, ends the document's drag while the button is still held.
    if (m_action == Action::None || !m_lab.document().isDragging() || point == m_lastPoint) {
        return;
    }
    m_lastPoint = point;
    if (!std::exchange(m_moved, true)) {
        m_lab.pointAt({}); // Coordinates and guides would crowd a moving picture.
    }
    const Scene& before = m_lab.document().sceneBeforeDrag();
    const Point pull = rounded(m_canvas.viewport().toWorld(point) - m_pressedAt);
    if (m_target.speedKnob) {
        previewSpeed(m_target.shape, m_canvas.viewport().toWorld(point));
    } else if (m_target.handle) {
        previewFigure(m_target.shape,
                      resized(before, m_target.shape, *m_target.handle, pull, m_canvas.snapping()));
    } else {
        previewMove(m_target.shape, position(before.shapes[m_target.shape].figure) + pull);
    }
}

void PointerInput::release()
{
    const Action action = std::exchange(m_action, Action::None);
    if (action == Action::Move || action == Action::Resize) {
        m_lab.document().commitDrag();
    }
    if (action == Action::Move && !m_moved && m_wasSelected) {
        selectTwinBehind();
    }
}

void PointerInput::follow(QPointF point)
{
    const Scene& scene = m_lab.scene();
    if (scene.count() == 0) {
        return;
    }
    const int shape = scene.count() > 2 && m_lab.selected() != noShape
                          ? m_lab.selected()
                          : std::min(1, scene.count() - 1);
    m_lab.select(shape);
    m_lab.document().beginDrag();
    previewMove(shape, rounded(m_canvas.viewport().toWorld(point)));
}

void PointerInput::previewMove(int shape, Point to)
{
    const Scene& before = m_lab.document().sceneBeforeDrag();
    const Point inView = m_canvas.viewport().keptInView(movedTo(before.shapes[shape].figure, to));
    previewFigure(shape, moved(before, shape, inView, m_canvas.snapping()));
}

void PointerInput::previewSpeed(int shape, QPointF tip)
{
    Scene scene = m_lab.document().sceneBeforeDrag();
    const QPointF arrow = tip - toRectF(bounds(scene.shapes.at(shape).figure)).center();
    const Point speed = rounded(arrow / static_cast<double>(framesPerArrow(scene)));
    scene.shapes[shape].speed = {Range{}.clamp(speed.x), Range{}.clamp(speed.y)};
    m_lab.document().preview(scene);
}

void PointerInput::previewFigure(int shape, const Figure& figure)
{
    Scene scene = m_lab.document().sceneBeforeDrag();
    scene.shapes[shape].figure = figure;
    m_lab.document().preview(scene);
}

void PointerInput::pinWith(int shape)
{
    const int selected = m_lab.selected();
    if (shape != noShape && selected != noShape && shape != selected) {
        m_lab.pin({selected, shape});
    } else {
        m_lab.select(shape);
    }
}

/// Smaller shapes are in front, so only a shape of the same size can hide another completely.
void PointerInput::selectTwinBehind()
{
    const Scene& scene = m_lab.scene();
    const int current = m_lab.selected();
    for (int offset = 1; offset < scene.count() && scene.has(current); ++offset) {
        if (const int next = (current + offset) % scene.count();
            scene.shapes[next].figure == scene.shapes[current].figure) {
            m_lab.select(next);
            return;
        }
    }
}

bool PointerInput::pressedSignpost(QPointF point) const
{
    const Viewport& view = m_canvas.viewport();
    return std::ranges::any_of(m_lab.scene().shapes, [&](const Shape& shape) {
        return !view.shows(shape.figure) &&
               QLineF(signpostPosition(shape.figure, view), point).length() < fingerReach;
    });
}

} // namespace hitbox
