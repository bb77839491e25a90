#pragma once

#include "tests/support/lab_window.h"
#include "widgets/check/engine_thread.h"
#include "widgets/own_game/game_host.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QThreadPool>

// Driving and reading Check code.

namespace hitbox::test {

inline QString resultOf(const LabWindow& lab, const QString& board = QStringLiteral("result"))
{
    QStringList parts;
    std::ranges::transform(lab.cards(board), std::back_inserter(parts), LabWindow::textOf);
    return parts.join(u'|');
}

/// The trace, a game and the tutor's advice follow a result, each in its own time, and change the
/// layout. A test waits for them before it aims the mouse.
inline void awaitBackground()
{
    for (QThreadPool* pool : {engineThread(), gameThread(), QThreadPool::globalInstance()}) {
        // Not waitForDone, which would end the thread that owns the engine's process.
        AWAIT_EQUAL(pool->activeThreadCount(), 0);
    }
    LabWindow::settle();
}

/// In place of all the code, followed by F5.
inline void paste(LabWindow& lab, const QString& source)
{
    lab.click(lab.visible<QPlainTextEdit>());
    QGuiApplication::clipboard()->setText(source);
    lab.key(Qt::Key_A, Qt::ControlModifier);
    lab.key(Qt::Key_V, Qt::ControlModifier);
    lab.key(Qt::Key_F5);
}

} // namespace hitbox::test
