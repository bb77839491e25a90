// One of two things that look alike has a part in a test, and the other has none.
//
//     if ball.colliderect(left_bat):      # and nothing for right_bat

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> untestedTwin(const GameFacts& facts)
{
    const QList<Thing>& things = facts.game.things();
    if (facts.pointedAt) {
        return std::nullopt;
    }
    for (const Thing& thing : things) {
        const auto twin = std::ranges::find_if(things, [&](const Thing& other) {
            return facts.testedKinds.contains(other.kind) && !other.isMember() &&
                   other.box.size().toSize() == thing.box.size().toSize() &&
                   other.draws.size() == thing.draws.size();
        });
        if (!thing.isFixed() && !thing.draws.isEmpty() && !facts.testedKinds.contains(thing.kind) &&
            twin != things.end()) {
            return Diagnostic{
                Severity::Doubt, phrase("Rule", "The lab saw no test for %1").with(thing.name),
                phrase("Rule", "It looks like %1, which has one. Should it be hit too?")
                    .with(twin->name)};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
