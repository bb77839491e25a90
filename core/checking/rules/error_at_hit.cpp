// The lines that only a hit reaches have an error in them.
//
//     if ship.colliderect(rock):
//         lifes -= 1

#include "core/checking/rules/rules.h"

namespace hitbox::games {

std::optional<Diagnostic> errorAtHit(const PairFacts& facts)
{
    auto error = facts.study.reaction.value_or(Reaction()).error;
    // An index may run past the end only where the last two of a list take each other out.
    const QList<qsizetype> members = membersLike(facts.game(), facts.trials().indexOf(0));
    if (!error && members.size() > 2 && members.contains(facts.trials().indexOf(1))) {
        for (const qsizetype first : {members.first(), members[members.size() - 2]}) {
            PairTrials last(facts.game(), first, members.last(), {1, 1});
            error = error ? error : last.runAt(last.together()).error;
        }
    }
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
