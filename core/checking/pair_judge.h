#pragma once

#include "core/checking/game_report.h"
#include "core/checking/rules/rule.h"

namespace hitbox::games {

/// `shouldCollide` is someone's word, which makes a question a fault.
template <typename Facts>
GameFinding findingOf(const Rule<Facts>& rule, const Diagnostic& diagnostic, bool shouldCollide)
{
    using Weight = GameFinding::Weight;
    const auto weight = static_cast<Weight>(diagnostic.severity);
    return {.rule = QString::fromLatin1(rule.id),
            .kind = QString::fromLatin1(diagnostic.kind ? diagnostic.kind : rule.kind),
            .weight = weight == Weight::Question && shouldCollide ? Weight::Fault : weight,
            .name = rule.name,
            .symptom = diagnostic.symptom,
            .reason = diagnostic.reason,
            .place = diagnostic.place.value_or(SourceLine()),
            .bugInPlay = diagnostic.bugInPlay};
}

struct JudgedPair {
    GamePair pair;
    QList<GameFinding> findings; ///< The weightiest, and after it any remarks.
    Offsets shownAt;
};

/// Holds the test of two things against the rules.
JudgedPair judgedPair(const PairFacts& facts, const Intent& intent);

} // namespace hitbox::games
