// One condition has the same comparison twice, so another is likely to be missing.
//
//     if puck.colliderect(left) or puck.colliderect(left):

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> sameTestTwice(const PairFacts& facts)
{
    const Sites& sites = facts.test().sites();
    const QList<int> parts = facts.test().parts();
    for (const int part : parts) {
        const auto isTwin = [&](int other) {
            return other > part && sites[other].text == sites[part].text &&
                   sites[other].place.line == sites[part].place.line;
        };
        if (std::ranges::any_of(parts, isTwin)) {
            return Diagnostic{
                Severity::Doubt, phrase("Rule", "This line asks the same thing twice"),
                phrase("Rule", "Was one of the two meant to be about something else? It is: %1")
                    .with(oneLine(sites[part].text, 80)),
                sites[part].place};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::games
