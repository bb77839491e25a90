// A function with a collision test in it is named, but not called.
//
//     checkRock;
//     if (ball.hitsPlayer) …
//
// One that is not even named may be left over from an earlier version, so that takes someone's
// word.

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> neverCalled(const GameFacts& facts)
{
    for (int number = 0; number < facts.sites().count(); ++number) {
        const Site& site = facts.sites()[number];
        const Sites::Use use = facts.sites().useOf(site.function);
        const bool isTest =
            facts.pointedAt ? site.kind == Site::Kind::Decision && site.hasLine(*facts.pointedAt)
                            : facts.sites().looksLikeTest(number);
        if (!isTest || use == Sites::Use::Used || facts.play.hasRun(number)) {
            continue;
        }
        const bool isNamed = use == Sites::Use::OnlyNamed;
        return Diagnostic{
            isNamed ? Severity::Fault : Severity::Question,
            phrase("Rule", "The test in %1 is never made").with(oneLine(site.function, 40)),
            isNamed
                ? phrase(
                      "Rule",
                      "%1 is named, but never called. A call needs round brackets after the name.")
                      .with(oneLine(site.function, 40))
                : phrase("Rule", "Nothing in the code calls %1.").with(oneLine(site.function, 40)),
            facts.sites().whereNamed(site.function).value_or(site.place)};
    }
    return std::nullopt;
}

} // namespace hitbox::games
