#pragma once

#include "core/checking/games/experiments/pair_test.h"

#include <QLineF>

// The hitboxes that a test really uses, read from the values in it. All are on the screen, for the
// things where they were drawn.

namespace hitbox::games {

/// An edge of one of the two things, which one side of a comparison stands for.
struct ComparedEdge {
    std::size_t thing = 0;
    std::size_t axis = 0;
    double place = 0;
};

/// Nothing unless that operand moves with just one thing, along just one axis.
std::optional<ComparedEdge> edgeOf(const PairTrials& trials, const Link& link, std::size_t operand);

/// Where one call of a library's test has this thing.
TestedShape hitboxIn(const PairTrials& trials, const Link& link, const Record& call,
                     std::size_t thing);

/// Of the kind None where the values give none, as when only a distance is compared.
std::array<TestedShape, 2> hitboxesOf(const PairTest& test, const PairTest::Limits& limits);

/// The radius of the region of hits, if that is a disc round the place where their centres meet.
std::optional<double> hitRadiusOf(const PairTest& test, const PairTest::Limits& limits);

} // namespace hitbox::games
