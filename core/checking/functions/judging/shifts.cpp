#include "core/checking/functions/judging/diagnosis.h"

// Moving both shapes together never changes whether they collide. Code that it does change has
// used a position for something that it is not.

namespace hitbox {
namespace {

constexpr qsizetype mostScenes = 300;
constexpr Coord shiftSize = 70;

/// Nothing if the code did not answer them all.
std::optional<bool> isChangedBy(Point shift, const QList<Answered>& answers, const Asker& ask)
{
    QList<Probe> moved;
    QList<std::optional<bool>> before;
    for (qsizetype index = 0; index < answers.size(); index += answers.size() / mostScenes + 1) {
        const auto& [probe, yes] = answers[index];
        moved.append({movedTo(probe.a, position(probe.a) + shift),
                      movedTo(probe.b, position(probe.b) + shift)});
        before.append(yes);
    }
    const QList<std::optional<bool>> after = ask(moved);
    if (after.size() != before.size() || after.contains(std::nullopt)) {
        return std::nullopt;
    }
    return after != before;
}

} // namespace

std::optional<Mistake> mistakeInShifts(const QList<Answered>& answers, const Asker& ask)
{
    // Code that answers by chance, or from what it remembers, changes by itself.
    if (isChangedBy({0, 0}, answers, ask).value_or(true)) {
        return {};
    }
    const std::optional<bool> diagonally = isChangedBy({shiftSize, shiftSize}, answers, ask);
    if (diagonally.value_or(true)) {
        return diagonally ? std::optional(Mistake::PlaceMatters) : std::nullopt;
    }
    return isChangedBy({shiftSize, 0}, answers, ask).value_or(false)
               ? std::optional(Mistake::XWithY)
               : std::nullopt;
}

} // namespace hitbox
