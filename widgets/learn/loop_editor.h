#pragma once

#include "core/learning/ordered_loop.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace hitbox {

class FrameClock;
class Stage;

/// The lines of a game loop, to put in order and to watch as they run on the stage.
class LoopEditor : public QWidget {
    Q_OBJECT

public:
    explicit LoopEditor(Stage& stage, QWidget* parent = nullptr);

    void setOrder(const QList<Instruction>& order, bool movable);

    QWidget* firstInput() const;

signals:
    void ended(hitbox::OrderedLoop::Ending ending);
    void rewound();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QList<Instruction> order() const;
    void moveLine(int by);
    void runOrPause();
    void stepLines(int count);
    void rewind();
    void refresh();

    Stage& m_stage;
    FrameClock* m_clock;
    QListWidget* m_lines;
    QLabel* m_status;
    QAction* m_up;
    QAction* m_down;
    QAction* m_run;
    QAction* m_step;
    QAction* m_rewind;
    std::optional<OrderedLoop> m_loop;
};

} // namespace hitbox
