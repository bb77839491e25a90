// Three sides of the hitbox are exact, and the fourth is off by just a width or a height.
//
//     ship.x < rock.x                 # + rock.w is missing
//     ship.y + ship.w > rock.y        # a width for a height

#include "core/checking/rules/rules.h"

namespace hitbox::games {
namespace {

/// How far the second must move to touch the first on its left, top, right and bottom.
std::array<double, 4> touchingOffsets(const QRectF& first, const QRectF& second)
{
    return {first.left() - second.right(), first.top() - second.bottom(),
            first.right() - second.left(), first.bottom() - second.top()};
}

} // namespace

std::optional<Diagnostic> oneSideOff(const PairFacts& facts)
{
    if (!facts.areShapesKnown() ||
        !std::ranges::all_of(facts.study.limits, &std::optional<QPointF>::has_value)) {
        return std::nullopt;
    }
    // By their boxes as they are drawn, transparent edges and all.
    const std::array boxes{facts.trials().thing(0).box, facts.trials().thing(1).box};
    const std::array drawn = touchingOffsets(boxes[0], boxes[1]);
    QList<std::pair<std::size_t, double>> off;
    for (std::size_t side = 0; side < directions.size(); ++side) {
        const double beyond =
            (along(facts.study.limits.at(side).value_or(QPointF()), side % 2) - drawn.at(side)) *
            along(directions.at(side), side % 2);
        if (qAbs(beyond) > facts.slack()) {
            off.append({side, beyond});
        }
    }
    if (off.size() != 1) {
        return std::nullopt;
    }
    const auto [side, beyond] = off.first();
    // A square hitbox for a picture that is not square is a choice, and no slip.
    const bool isSlip = std::ranges::any_of(
        std::array<std::size_t, 2>{0, 1}, [&, side = side, beyond = beyond](std::size_t thing) {
            const auto sizeOf = [](const QRectF& box, std::size_t axis) {
                return axis % 2 == 0 ? box.width() : box.height();
            };
            const double tested = sizeOf(boxes.at(thing), side) + beyond;
            const TestedShape& hitbox = facts.study.hitboxes.at(thing);
            const bool valuesAgree = hitbox.kind == TestedShape::Kind::None ||
                                     qAbs(sizeOf(hitbox.box, side) - tested) < facts.slack();
            const bool isOtherSize =
                facts.trials().silhouette(thing).isPlain() &&
                qAbs(tested - sizeOf(boxes.at(thing), side + 1)) < facts.slack();
            return qAbs(beyond) > 2 * facts.slack() && valuesAgree &&
                   (qAbs(tested) < facts.slack() || isOtherSize);
        });
    if (!isSlip) {
        return std::nullopt;
    }
    const QPointF between =
        facts.study.limits.at(side).value_or(QPointF()) - directions.at(side) * beyond / 2;
    return Diagnostic{
        Severity::Question,
        beyond < 0
            ? phrase("Rule", "%1 goes through one side of %2").with(facts.second(), facts.first())
            : phrase("Rule", "%1 and %2 hit across a gap").with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "Three sides of the hitbox fit the pictures, and the fourth is off by just a width or a height. Is one missing, or is one used for the other?"),
        {},
        facts.trials().placesFor(between)};
}

} // namespace hitbox::games
