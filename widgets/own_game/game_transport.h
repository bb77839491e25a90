#pragma once

#include "core/checking/game_session.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace hitbox {

/// Play and pause, the steps, and the timeline.
class GameTransport : public QWidget {
    Q_OBJECT

public:
    explicit GameTransport(QWidget* parent = nullptr);

    void follow(const GameSight& sight, bool isRunning);

signals:
    void toggled();
    void restarted();
    /// `isFinal` is false while the slider is still held.
    void sought(int frame, bool isFinal);

private:
    QAction* m_play;
    QSlider* m_timeline;
    QLabel* m_frame;
};

} // namespace hitbox
