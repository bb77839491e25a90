#pragma once

#include "core/checking/games/experiments/paused_game.h"

namespace hitbox::games {

/// For each variable, its path without the index of a member: "rocks[].x" for "rocks[2].x". The
/// last index of a short list stays, since that tells an x from a y.
QStringList patternsOf(const QList<Variable>& variables);

/// After what their variables have in common. `following` are those that follow the mouse.
void nameThings(QList<Thing>& things, const QList<Variable>& variables,
                const QList<Variable>& following);

/// As a learner would say it: "lives" for "self.lives".
QString plainPath(QString path);

} // namespace hitbox::games
