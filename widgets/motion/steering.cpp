#include "widgets/motion/steering.h"

#include "core/activities/control.h"
#include "widgets/canvas/canvas.h"
#include "widgets/motion/game.h"

#include <QKeyEvent>

#include <cmath>

namespace hitbox {
namespace {

// In units per frame.
constexpr double pointerSpeed = 12; // A limit, so that nobody can jump over a ball.

} // namespace

Steering::Steering(Game& game, Canvas& canvas) : QObject(&canvas), m_game(game), m_canvas(canvas)
{
    canvas.installEventFilter(this);
    game.setSteering([this] { return nextMove(); });
    connect(&game, &Lab::changed, this, [this] {
        if (!m_game.isRunning()) {
            m_target.reset();
        }
    });
}

bool Steering::eventFilter(QObject* /*watched*/, QEvent* event)
{
    bool used = false;
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        used = handleKey(*static_cast<QKeyEvent*>(event));
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        used = handlePointer(*event);
        break;
    case QEvent::FocusOut:
        m_held.clear();
        break;
    default:
        break;
    }
    if (used) {
        event->accept();
    }
    return used;
}

bool Steering::handleKey(const QKeyEvent& event)
{
    const bool pressed = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space) {
        if (pressed && !event.isAutoRepeat()) {
            emit startOrPauseAsked();
        }
        return true;
    }
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down) {
        return false;
    }
    if (pressed) {
        m_held.insert(event.key());
        m_target.reset();
        if ((m_game.reacts() || !m_game.mode().editable) && m_game.run().frame() == 0 &&
            !m_game.isRunning() && m_game.selected() == noShape) {
            emit startOrPauseAsked();
        }
    } else if (!event.isAutoRepeat()) {
        m_held.remove(event.key());
    }
    return m_game.isRunning();
}

bool Steering::handlePointer(const QEvent& event)
{
    const auto& pointer = static_cast<const QPointerEvent&>(event);
    const QPointF at = pointer.points().first().position();
    if (m_canvas.childAt(at.toPoint()) && pointer.isBeginEvent()) {
        return false;
    }
    if (pointer.isBeginEvent() && m_game.isDodge() && m_game.run().frame() == 0 &&
        !m_game.isRunning()) {
        emit startOrPauseAsked();
    }
    if (!m_game.isRunning()) {
        return false;
    }
    // In Dodge the player follows the pointer; elsewhere only while a button or a finger is down.
    const bool hovering = event.type() == QEvent::MouseMove &&
                          static_cast<const QMouseEvent&>(event).buttons() == Qt::NoButton;
    if (m_game.isDodge() || (!hovering && !pointer.isEndEvent())) {
        m_target = rounded(m_canvas.viewport().toWorld(at));
    } else if (pointer.isEndEvent()) {
        m_target.reset();
    }
    return true;
}

std::optional<Point> Steering::nextMove() const
{
    const int steered = steeredShape(m_game.scene());
    if (steered == noShape) {
        return std::nullopt;
    }
    if (!m_held.isEmpty()) {
        const auto push = [this](Qt::Key key) { return m_held.contains(key) ? keySpeed : 0; };
        return Point{push(Qt::Key_Right) - push(Qt::Key_Left),
                     push(Qt::Key_Down) - push(Qt::Key_Up)};
    }
    if (!m_target) {
        return std::nullopt;
    }
    const Rectangle box = bounds(m_game.scene().shapes[steered].figure);
    const QPointF way = toPointF(*m_target - Point{box.x + box.width / 2, box.y + box.height / 2});
    return rounded(way * pointerSpeed / std::max(pointerSpeed, std::hypot(way.x(), way.y())));
}

} // namespace hitbox
