#pragma once

#include "core/geometry/figures.h"

#include <random>

namespace hitbox {

/// Seeded chance that falls the same on every machine. The standard fixes what std::mt19937 gives,
/// but not what its distributions make of that.
///
/// The order in which a call's arguments are evaluated is not fixed either, so roll in braces or in
/// statements of their own.
class Dice {
public:
    explicit Dice(Coord seed) : m_engine(static_cast<std::uint32_t>(seed)) {}
    /// One of many independent streams from one seed.
    Dice(Coord seed, Coord stream)
    {
        std::seed_seq both{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(stream)};
        m_engine.seed(both);
    }

    Coord roll(Coord least, Coord most)
    {
        return least + static_cast<Coord>(m_engine()) % (most - least + 1);
    }
    bool toss() { return roll(0, 1) == 1; }
    auto pick(const auto& from) { return from[roll(0, std::ssize(from) - 1)]; }

private:
    std::mt19937 m_engine;
};

} // namespace hitbox
