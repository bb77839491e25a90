#pragma once

#include "core/checking/game_session.h"

class QKeyEvent;

namespace hitbox {

/// Gathers the learner's keys and clicks for the next frame.
class GameInput {
public:
    /// False for a key that games are not given.
    bool addKey(const QKeyEvent& event);
    void addButton(Qt::MouseButton button, bool isDown);
    void addMouse(QPoint position);
    void releaseAll();

    /// What went down and up again within one frame goes up in the next, so a quick click counts.
    QList<games::Event> take();

private:
    void add(const games::Event& event);

    QList<games::Event> m_waiting;
    QList<games::Event> m_held;
};

} // namespace hitbox
