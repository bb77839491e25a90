#pragma once

#include "core/learning/ordered_loop.h"
#include "tests/support/learn_window.h"
#include "widgets/workbench/frame_clock.h"

#include <QListWidget>

// What a learner does in a lesson.

namespace hitbox::test {

/// As much of a game as fits in this many tenths of a second.
inline void playOn(LabWindow& lab, int tenths)
{
    for (FrameClock* clock : lab.window().findChildren<FrameClock*>()) {
        clock->detachFromRealTime();
        for (int tenth = 0; tenth < tenths && clock->isRunning(); ++tenth) {
            clock->elapse(std::chrono::milliseconds(100));
        }
    }
    LabWindow::settle();
}

inline void revealAll(LabWindow& lab)
{
    for (int row = 0; row < 6; ++row) {
        lab.key(Qt::Key_Space);
    }
}

inline void runLoop(LabWindow& lab)
{
    playOn(lab, 0);
    clickOn(lab, "Loop", "Run");
    playOn(lab, 400);
}

inline void arrange(LabWindow& lab, const QList<Instruction>& order)
{
    const auto* list = lab.visible<QListWidget>();
    for (int place = 0; place < order.size(); ++place) {
        const QListWidgetItem* line =
            list->findItems(pseudocodeOf(order[place]).toString(), Qt::MatchEndsWith).first();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(line).center());
        for (int row = list->row(line); row > place; --row) {
            clickOn(lab, "Loop", "Move up");
        }
    }
}

} // namespace hitbox::test
