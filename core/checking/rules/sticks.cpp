// A thing that stands on another cannot walk, though it can in the air.
//
//     if hit:
//         x -= vx     # gravity makes every frame a hit, so every step is undone
//         y -= vy

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> sticks(const PairFacts& facts)
{
    for (const std::size_t walker : {0, 1}) {
        const QRectF floor = facts.rangeOf(1 - walker);
        if (floor.width() + floor.height() > 1 || !facts.trials().thing(walker).handles[0] ||
            !facts.trials().thing(walker).handles[1]) {
            continue;
        }
        const QRectF own = facts.trials().silhouette(walker).box();
        const QRectF under = facts.trials().silhouette(1 - walker).box();
        const QPointF standing(under.center().x() - own.center().x(), under.top() - own.bottom());
        const QPointF inAir = standing - QPointF(0, 3 * own.height());
        const auto isStuck = [&](std::size_t way) {
            const Walk onFloor = facts.walk(walker, standing, way);
            return onFloor.hits == Walk::frames && onFloor.moved.manhattanLength() < 1 &&
                   qAbs(facts.walk(walker, inAir, way).moved.x()) > 1;
        };
        if (isStuck(0) && isStuck(2)) {
            return Diagnostic{
                Severity::Fault,
                phrase("Rule", "%1 cannot walk on %2")
                    .with(facts.study.name(walker), facts.study.name(1 - walker)),
                phrase(
                    "Rule",
                    "While it stands there, every frame is a hit, and a hit undoes the whole move. Move and test one axis at a time."),
                {},
                Offsets{{facts.trials().indexOf(walker), standing}},
                {},
                OnHit::Undo};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
