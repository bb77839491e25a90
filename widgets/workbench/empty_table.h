#pragma once

#include "core/text/text.h"

#include <QList>

class QAction;
class QWidget;

namespace hitbox {

/// What stands in the place of a class's table until there is one: a faint picture of it, the steps
/// that lead to it, and the button to press.
QWidget* newEmptyTable(const Text& title, const QList<Text>& steps, QAction* start,
                       QAction* resume);

} // namespace hitbox
