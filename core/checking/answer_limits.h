#pragma once

#include "core/checking/functions/judging/probes.h"

#include <functional>

namespace hitbox {

/// The code's answers in these scenes. There may be fewer, and some may be no yes or no.
using AnswersIn = std::function<QList<std::optional<bool>>(const QList<Probe>&)>;

/// The second shape at each place where the answer changes, as it moves straight out from the
/// middle of the first: to the left, up, right and down.
QList<Figure> placesWhereAnswerChanges(const Probe& probe, const AnswersIn& answersIn);

} // namespace hitbox
