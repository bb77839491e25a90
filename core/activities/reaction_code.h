#pragma once

#include "core/activities/frame.h"
#include "core/topics/code/listing.h"

namespace hitbox {

/// The player's move and its reaction to a hit, as the panel shows it and an export runs it.
Listing reactionCode(OnHit onHit, bool withGravity);

/// The tag of the lines that carry out this beat.
QString tagOf(Beat beat);

} // namespace hitbox
