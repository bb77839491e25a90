#pragma once

#include "widgets/model/lab.h"
#include "widgets/model/preferences.h"

class QAction;
class QMenu;

namespace hitbox {

class Canvas;

/// A checkable action that is one of the preferences' switches.
QAction* newSwitchAction(QWidget* owner, Preferences& preferences, Preferences::Switch which,
                         const Text& text, const QList<QKeySequence>& shortcuts = {});

/// What menus and buttons can do to a lab and its canvas. The actions belong to `owner`.
struct LabActions {
    LabActions(QWidget* owner, Lab& lab, Canvas& canvas, Preferences& preferences);

    /// Turns off the shortcuts that make sense only in Explore.
    void leaveOutExploresOwn(QWidget& owner) const;
    void addViewActionsTo(QMenu& menu) const;

    QAction* undo;
    QAction* redo;
    QAction* reset;
    QAction* followMouse;
    QAction* snapToTouch;
    QAction* snapToGrid;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* showCoordinates;
    QAction* showCode;
    QAction* hideAnswers;
    QAction* revealNext;
};

} // namespace hitbox
