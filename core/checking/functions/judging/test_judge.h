#pragma once

#include "core/checking/functions/judging/condition_slips.h"
#include "core/checking/functions/judging/found_test.h"
#include "core/checking/functions/judging/placement.h"

namespace hitbox::lifting {

/// Compares one lifted condition with the shapes that it is about. It accuses only on proof.
class TestJudge {
public:
    TestJudge(const Encounter& encounter, const Site& site, const Values& values);

    /// Nothing if it is no collision test, such as a test for the edge of the screen.
    std::optional<FoundTest> verdict() const;
    /// Whether the condition holds when the shapes are far apart.
    bool isInverted() const { return m_isInverted; }

private:
    struct Guess {
        NamedShape fixed;
        NamedShape mover;
        Placement arranged;
    };

    QList<Guess> guesses() const;
    qsizetype sizesLeftOut(const Guess& guess) const;
    std::optional<FoundTest> matched(const Guess& guess) const;
    std::optional<Placement> firstMismatch(const Encounter& encounter, const ShapeTerm& fixed,
                                           const ShapeTerm& mover) const;
    bool isEnclosed(const Placement& arranged) const;
    bool isContradiction(const Placement& arranged) const;
    bool knowsEveryInput() const;
    bool sizesAreGiven() const;
    bool usesSpeed() const;
    std::optional<Mistake> provenMistake(const Guess& guess) const;
    std::optional<MendedSlip> provenSlip(const Guess& guess) const;
    bool mixesAxes() const;
    bool takesWrongCircle(const Guess& guess) const;
    FoundTest unmatched(Guess guess) const;
    FoundTest described(const Guess& guess, TestVerdict verdict, const Text& message) const;
    FoundTest undecided() const;

    Encounter m_encounter; ///< Its condition says "they collide", also for an inverted test.
    const Site& m_site;
    const Values& m_values;
    bool m_passesDiameter; ///< To p5.collide2D.
    QList<NamedShape> m_fixedShapes;
    QList<NamedShape> m_moverShapes;
    bool m_isInverted = false;
};

} // namespace hitbox::lifting
