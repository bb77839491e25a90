#pragma once

#include "core/checking/games/pair_view.h"
#include "core/scene/scene.h"

namespace hitbox::games {

/// The two hitboxes as the lab's own shapes. It is empty unless both are known.
Scene hitboxSceneOf(const PairView& pair, QSize screen);

/// The two things with their pictures. One with no known hitbox gets the box or circle around it.
Scene pictureSceneOf(const PairStudy& study, const PairView& pair);

} // namespace hitbox::games
