#pragma once

#include "core/learning/goal.h"
#include "widgets/workbench/workbench.h"

class QVBoxLayout;

namespace hitbox {

class Game;

/// For a step whose scene runs while the learner steers its first shape.
class MovingScene : public Workbench {
    Q_OBJECT

public:
    explicit MovingScene(Preferences& preferences, QWidget* parent = nullptr);

    void begin(const Scene& scene, Goal::Task task);
    /// Where the lesson's words go.
    QVBoxLayout& top() const { return *m_top; }

signals:
    void solved();
    void failed(const hitbox::Text& reason);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void startOrPause();
    void watch();

    Game* m_game;
    QVBoxLayout* m_top = nullptr;
    QAction* m_start;
    Goal::Task m_task = Goal::Task::Steer;
    bool m_isDecided = false; ///< In this run.
};

} // namespace hitbox
