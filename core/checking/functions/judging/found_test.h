#pragma once

#include "core/mistakes/mistake.h"
#include "core/topics/examples.h"

#include <functional>
#include <memory>

namespace hitbox {

namespace lifting {
struct JudgedCondition;
}

/// From the best news to the worst.
enum class TestVerdict : std::uint8_t { Undecided, Right, Differs, Wrong };

/// One collision test in a program, and what the lab makes of it.
struct FoundTest {
    int line = 0;
    int lastLine = 0;
    QString function; ///< Empty for the code outside any function.
    QString title;    ///< The learner's names for the two shapes.
    std::optional<PairKind> pair;
    TestVerdict verdict = TestVerdict::Undecided;
    Text message;
    Text assumes;
    std::optional<Mistake> mistake;
    bool sizesAreKnown = true; ///< If not, a point stands in for a shape, and nothing is compared.
    bool hasPointer = false;   ///< One of the two is the mouse.

    qsizetype comparisonCount = 0; ///< In its lifted condition.

    /// The two shapes: for a test that is wrong or differs, where that shows. Empty if undecided.
    Scene scene;
    /// What the code says with the second shape moved this far from its place in `scene`.
    std::function<bool(Point)> saysYes;
    std::shared_ptr<const lifting::JudgedCondition> judged;

    /// Whether the verdict comes from running the function, and not from its lifted condition.
    bool wasRun() const { return !saysYes && verdict != TestVerdict::Undecided; }
};

Text headlineOf(TestVerdict verdict);

} // namespace hitbox
