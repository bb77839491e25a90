#pragma once

#include "core/checking/report.h"

namespace hitbox {

/// What an assignment can ask of a game, and the lab can try by experiment.
enum class Criterion : std::uint8_t {
    Runs,
    PlayerInMiddle,
    TwoThingsMove,
    HitsWhenTouching,
    EveryShape,
    Reacts,
    Stops
};

inline constexpr std::array allCriteria{Criterion::Runs,          Criterion::PlayerInMiddle,
                                        Criterion::TwoThingsMove, Criterion::HitsWhenTouching,
                                        Criterion::EveryShape,    Criterion::Reacts,
                                        Criterion::Stops};

struct CriterionWords {
    QString id; ///< In JSON and in stored files.
    Text title; ///< Short enough for a column.
    Text demand;
    Text nextStep; ///< For a learner whose game fails it.
};

const CriterionWords& wordsOf(Criterion criterion);

struct Grade {
    std::optional<bool> holds; ///< Nothing where the lab cannot tell.
    // The rest is for one that fails.
    Text fault; ///< The same for every game that has it.
    Text symptom;
    Text reason;
    SourceLine place; ///< In the game's own file.
};

/// Each criterion is judged by itself. The report must be of a check with Intent::isAssignment.
Grade gradeOf(const Report& report, const Project& project, Criterion criterion);

} // namespace hitbox
