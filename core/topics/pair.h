#pragma once

#include "core/scene/examples.h"

namespace hitbox {

/// The two shapes that a topic explains. With one of each kind, the circle is the first.
struct Pair {
    Shape first;
    Shape second;
    TouchRule rule = TouchRule::Counts;

    PairKind kind() const { return kindOf(first.figure, second.figure); }
    bool touchingCounts() const { return rule == TouchRule::Counts; }
};

/// Where a pair's shapes are in their scene.
struct PairIndex {
    int first = noShape;
    int second = noShape;

    bool isValid() const { return first != noShape && second != noShape; }
    bool contains(int index) const { return index == first || index == second; }

    friend bool operator==(PairIndex, PairIndex) = default;
};

/// Two shapes in the order in which they are explained, whichever of them was moved.
inline PairIndex ordered(const Scene& scene, int a, int b)
{
    const auto rank = [&](int index) {
        return std::pair(!isCircle(scene.shapes[index].figure), index);
    };
    return rank(a) < rank(b) ? PairIndex{a, b} : PairIndex{b, a};
}

inline Pair pairAt(const Scene& scene, PairIndex index)
{
    return {scene.shapes[index.first], scene.shapes[index.second], scene.rule};
}

} // namespace hitbox
