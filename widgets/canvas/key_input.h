#pragma once

#include "widgets/model/lab.h"

class QKeyEvent;

namespace hitbox {

class Canvas;

/// Turns the keys pressed on the canvas into edits and changes of view.
class KeyInput {
public:
    KeyInput(Canvas& canvas, Lab& lab);

    /// Whether the event was used.
    bool handle(const QEvent& event);

    /// For Tab. False when the focus should leave the canvas: past the last shape, or after Esc.
    bool selectNext(bool forward);

private:
    bool handleKey(const QKeyEvent& event);
    bool escape();
    void arrow(Point direction, const QKeyEvent& event);

    Canvas& m_canvas;
    Lab& m_lab;
    bool m_tabLeaves = false;
};

} // namespace hitbox
