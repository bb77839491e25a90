#include "widgets/look/announcement.h"

#include <QAccessible>
#include <QWidget>

namespace hitbox {

void announce(QWidget& source, const QString& words)
{
    if (QAccessible::isActive() && source.isVisible()) {
        source.setAccessibleDescription(words);
    }
}

} // namespace hitbox
