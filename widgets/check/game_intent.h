#pragma once

#include "core/checking/batch.h"
#include "widgets/model/kept_work.h"

// What a learner has said about their game is kept with their progress, under the game's name.

namespace hitbox {

Intent keptIntent(KeptWork& work, const Project& project);
void keepIntent(KeptWork& work, const Project& project, const Intent& intent);

} // namespace hitbox
