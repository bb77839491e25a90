#include "core/checking/functions/judging/condition_slips.h"

#include "core/checking/functions/lifting/values.h"

namespace hitbox::lifting {
namespace {

constexpr qsizetype mostSlipsTried = 200;

bool isLinear(const Expression& term)
{
    return term.is(Op::Number) || term.is(Op::Variable) ||
           ((term.is(Op::Add) || term.is(Op::Subtract)) &&
            std::ranges::all_of(term.parts(), isLinear));
}

QList<MendedSlip> slipsAtTheTop(const Expression& term, const QList<Expression>& sizes)
{
    QList<MendedSlip> slips;
    if (term.is(Op::Add) || term.is(Op::Subtract)) {
        slips.append({Expression(term.is(Op::Add) ? Op::Subtract : Op::Add, term.parts())});
    }
    if (term.is(Op::Add) && !placesOf(term[0]).isEmpty() && !placesOf(term[1]).isEmpty()) {
        for (const Expression& size : sizes) {
            slips.append({term[0] + size});
        }
    }
    // The sizes are a width and a height, twice.
    if (const qsizetype size =
            term.is(Op::Add) && term[1].is(Op::Input) ? sizes.indexOf(term[1]) : -1;
        size >= 0) {
        slips.append({term[0] + sizes[size ^ 1], Mistake::WidthAsHeight});
    }
    if (term.is(Op::Less) || term.is(Op::AtMost)) {
        if (placesOf(term[0]).size() > 2 && !term.contains(Op::Root)) {
            slips.append({term.withParts({term[0], term[1] * term[1]}), Mistake::SquareOneSide});
        }
        if (placesOf(term).size() <= 2) {
            slips.append({term.withParts({term[1], term[0]})});
        }
    }
    return slips;
}

} // namespace

QList<MendedSlip> withOneSlipMended(const Expression& condition, const QList<Expression>& sizes)
{
    QList<MendedSlip> slips = slipsAtTheTop(condition, sizes);
    for (qsizetype index = 0; index < condition.parts().size() && slips.size() < mostSlipsTried;
         ++index) {
        for (const MendedSlip& inner : withOneSlipMended(condition[index], sizes)) {
            QList<Expression> parts = condition.parts();
            parts[index] = inner.condition;
            slips.append({condition.withParts(parts), inner.mistake});
        }
    }
    return slips;
}

bool excludeEachOther(const Expression& first, const Expression& second)
{
    // Each holds where its margin is positive. The two margins cannot both be, if their sum is
    // the same negative number everywhere.
    const Expression sum = first[1] - first[0] + second[1] - second[0];
    return isLinear(sum) && sum.valueAt({0, 0}) < 0 && sum.valueAt({1, 0}) == sum.valueAt({0, 0}) &&
           sum.valueAt({0, 1}) == sum.valueAt({0, 0});
}

} // namespace hitbox::lifting
