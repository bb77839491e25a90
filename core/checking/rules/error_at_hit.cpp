// The lines that only a hit reaches have an error in them.
//
//     if ship.colliderect(rock):
//         lifes -= 1

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> errorAtHit(const PairFacts& facts)
{
    const auto error = facts.study.reaction.value_or(Reaction()).error;
    if (!error || error->isLabsOwn()) {
        return std::nullopt;
    }
    // Any other error may come of the lab putting things where play never does.
    return Diagnostic{error->isUnknownName() ? Severity::Fault : Severity::Doubt,
                      phrase("Rule", "The game stops with an error when %1 hits %2")
                          .with(facts.second(), facts.first()),
                      verbatim(error->message), SourceLine{error->file, error->line}};
}

} // namespace hitbox::games
