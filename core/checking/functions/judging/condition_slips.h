#pragma once

#include "core/checking/functions/lifting/expression.h"
#include "core/mistakes/mistake.h"

namespace hitbox::lifting {

struct MendedSlip {
    Term condition;
    std::optional<Mistake> mistake;
};

/// The condition with one change each, of the kinds that nobody makes on purpose: a plus for a
/// minus, a position where one of the `sizes` belongs, a comparison the wrong way round, and a
/// square against a length.
QList<MendedSlip> withOneSlipMended(const Term& condition, const QList<Term>& sizes);

/// Whether two comparisons of the mover's position are as `x > 20` and `x < 10`.
bool excludeEachOther(const Term& first, const Term& second);

} // namespace hitbox::lifting
