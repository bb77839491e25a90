#pragma once

#include "core/learning/marking.h"

namespace hitbox {

enum class Coverage : std::uint8_t { Both, Circles, Rectangles };

inline constexpr std::array allCoverages{Coverage::Both, Coverage::Circles, Coverage::Rectangles};

Text nameOf(Coverage coverage);

/// A fixed run of questions from easy to hard, the same on every machine and in every language.
struct QuestionSet {
    Coord seed = 1;
    int count = 10;
    Coverage coverage = Coverage::Both;
    /// The first class codes name other questions than today's, and have no course.
    bool firstEdition = false;
    Course course;

    QList<Question> questions() const;

    friend bool operator==(QuestionSet, QuestionSet) = default;
};

/// The kinds of question take turns, and this is the one at a place in that cycle.
Recipe recipeAt(Coverage coverage, int index, int level);

} // namespace hitbox
