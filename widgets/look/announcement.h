#pragma once

#include <QString>

class QWidget;

namespace hitbox {

/// Has a screen reader say `words` once, wherever the focus is. Without one, or while `source` is
/// not on show, it does nothing.
void announce(QWidget& source, const QString& words);

} // namespace hitbox
