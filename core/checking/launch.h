#pragma once

#include "core/topics/code.h"

#include <QStringList>

namespace hitbox {

/// How to start an engine with its driver.
struct Launch {
    QString program; ///< Empty if there is none.
    QStringList arguments;
    QStringList readable;
};

/// Sought once, when it is first asked for.
const Launch& launchOf(Dialect dialect);

} // namespace hitbox
