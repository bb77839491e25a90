// Of two tests of the same things, one said no wherever the lab put them.
//
//     if hero.colliderect(floor):
//         hero.bottom = floor.top
//     standing = hero.colliderect(floor)      # they only touch now

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> neverTrue(const PairFacts& facts)
{
    if (facts.test().neverTrue().isEmpty()) {
        return std::nullopt;
    }
    return Diagnostic{
        Severity::Doubt,
        phrase("Rule", "Another test of %1 and %2 never said yes")
            .with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "The lab found no place where this test says yes. It may wait for something else, such as a key or an exact position."),
        facts.test().sites()[facts.test().neverTrue().first().key.first].place};
}

} // namespace hitbox::games
