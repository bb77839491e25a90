#include "widgets/canvas/key_input.h"

#include "widgets/canvas/canvas.h"

#include <QKeyEvent>

namespace hitbox {
namespace {

std::optional<Point> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return Point{-1, 0};
    case Qt::Key_Right:
        return Point{1, 0};
    case Qt::Key_Up:
        return Point{0, -1};
    case Qt::Key_Down:
        return Point{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace

KeyInput::KeyInput(Canvas& canvas, Lab& lab) : m_canvas(canvas), m_lab(lab) {}

bool KeyInput::handle(const QEvent& event)
{
    if (event.type() == QEvent::KeyPress) {
        return m_canvas.hasFocus() && handleKey(static_cast<const QKeyEvent&>(event));
    }
    if (event.type() == QEvent::FocusOut) {
        m_lab.focusStep(noStep);
    } else if (event.type() == QEvent::FocusIn) {
        m_tabLeaves = false;
        const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            m_lab.select(reason == Qt::TabFocusReason ? 0 : m_lab.scene().count() - 1);
        }
    }
    return false;
}

bool KeyInput::selectNext(bool forward)
{
    const int next = m_lab.selected() + (forward ? 1 : -1);
    if (m_tabLeaves || !m_lab.mode().mayMove(next) || !m_lab.scene().has(next)) {
        return false;
    }
    m_lab.select(next);
    return true;
}

bool KeyInput::handleKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (const auto direction = directionOf(key)) {
        arrow(*direction, event);
    } else if (key == Qt::Key_Escape) {
        return escape();
    } else if (key == Qt::Key_Space) {
        m_lab.revealNext();
    } else if (const int step = key - Qt::Key_1;
               step >= 0 && step < std::min(9, m_lab.explanation().stepCount())) {
        m_lab.focusStep(m_lab.spotlight().step == step ? noStep : step);
    } else {
        return false;
    }
    return true;
}

bool KeyInput::escape()
{
    if (m_lab.document().isDragging() || m_canvas.followsMouse()) {
        m_lab.document().cancelDrag();
        m_canvas.setFollowsMouse(false);
        return true;
    }
    m_tabLeaves = true;
    m_lab.focusStep(noStep);
    m_lab.select(noShape);
    return false; // The window may leave full screen on it.
}

void KeyInput::arrow(Point direction, const QKeyEvent& event)
{
    const Coord size = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const Point step{direction.x * size, direction.y * size};
    if (event.modifiers().testFlag(Qt::AltModifier)) {
        Viewport view = m_canvas.viewport();
        view.pan(-40 * toPointF(direction));
        m_canvas.setViewport(view);
        return;
    }
    if (m_lab.scene().count() == 0 || !m_lab.mode().editable || m_lab.document().isDragging()) {
        return;
    }
    if (m_lab.selected() == noShape || !m_lab.mode().mayMove(m_lab.selected())) {
        m_lab.select(std::min(std::max(1, m_lab.mode().onlyMoves), m_lab.scene().count() - 1));
    }
    const int index = m_lab.selected();
    Scene scene = m_lab.scene();
    const AnyFigure figure = scene.shapes.at(index).figure;
    if (event.modifiers().testFlag(Qt::ControlModifier) && m_lab.mode().mayResize()) {
        Handle handle = figure.facts().keyHandle;
        handle.corner = m_lab.corner() % std::max(1, static_cast<int>(figure.corners().size()));
        scene.shapes[index].figure = resized(scene, index, handle, step);
    } else {
        scene.shapes[index] =
            m_lab.placed(scene.shapes.at(index), moved(scene, index, position(figure) + step));
    }
    m_lab.document().edit(scene, event.isAutoRepeat());
}

} // namespace hitbox
