#pragma once

#include "core/projects/edit.h"

// The slips of one word or sign that a line of a game may hold, each as the edits that undo it.
// Nothing here knows which is right: only replaying the game tells.

namespace hitbox {

enum class Typo : std::uint8_t {
    ReversedSign,   ///< < for >
    WrongJoin,      ///< or for and
    XForY,          ///< ship.x for ship.y
    WidthForHeight, ///< ship.w for ship.h
    WrongOwner,     ///< ship.x for rock.x
    SwappedArguments,
    MissingSize, ///< ship.x for ship.x + ship.w
    MissingAbs,
    Doubled, ///< r * 2 for r
    MissingCall
};

/// Within a stretch of the source. New names are only such as the source has elsewhere.
QList<QList<Edit>> editsFor(Typo typo, const QString& source, qsizetype start, qsizetype end,
                            bool isPython);

} // namespace hitbox
