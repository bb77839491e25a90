#pragma once

#include "core/activities/problems.h"

// A small picture for each problem, by which a learner knows it from their own game.

namespace hitbox {

Problem::Symptom passingSymptom();
Problem::Symptom unfairSymptom();
Problem::Symptom stickingSymptom();
Problem::Symptom tremblingSymptom();
Problem::Symptom bouncingSymptom();
Problem::Symptom drainSymptom();
Problem::Symptom skippedBulletSymptom();

} // namespace hitbox
