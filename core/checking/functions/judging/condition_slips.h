#pragma once

#include "core/checking/functions/lifting/expression.h"
#include "core/mistakes/mistake.h"

namespace hitbox::lifting {

struct MendedSlip {
    Expression condition;
    std::optional<Mistake> mistake;
};

/// The condition with one change each, of the kinds that nobody makes on purpose: a plus for a
/// minus, a position where one of the `sizes` belongs, a comparison the wrong way round, and a
/// square against a length.
QList<MendedSlip> withOneSlipMended(const Expression& condition, const QList<Expression>& sizes);

/// Whether two comparisons of the mover's position are as `x > 20` and `x < 10`.
bool excludeEachOther(const Expression& first, const Expression& second);

} // namespace hitbox::lifting
