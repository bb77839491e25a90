#include "core/checking/functions/syntax/usage.h"

namespace hitbox {
namespace {

/// How much a routine looks like the collision test. Earlier members weigh more.
struct Likelihood {
    bool placesBothShapes = false;
    bool leavesLoopingToCaller = false; ///< It does not call another routine for a list of shapes.
    bool hasCollisionName = false;
    bool hasParameters = false;
    bool compares = false;
    bool callsOthers = false; ///< Then it is the whole test, and they are parts of it.

    auto operator<=>(const Likelihood&) const = default;
};

Likelihood likelihoodOf(const SourceOutline& outline, const Routine& routine, const Wishes& wishes)
{
    const Reading reading = readingsOf(outline, routine, {.form = wishes.form}).first();
    const bool callsOthers = outline.calledBy(routine).size() > 1;
    const bool takesList = std::ranges::count(reading.inputs, Role::List, &Slot::role) > 0;
    return {.placesBothShapes =
                reading.isComplete() && wishes.kind.value_or(reading.kind) == reading.kind,
            .leavesLoopingToCaller = !callsOthers || !takesList,
            .hasCollisionName = isCollisionName(routine.name),
            .hasParameters = !routine.parameters.isEmpty(),
            .compares = Usage(outline, routine).mentions({u"<", u"<=", u">", u">=", u"in"}),
            .callsOthers = callsOthers};
}

} // namespace

QList<Routine> candidateRoutines(const SourceOutline& outline, const Wishes& wishes)
{
    using Ranked = std::pair<Likelihood, Routine>;
    QList<Ranked> ranked;
    for (const Routine& routine : outline.routines()) {
        const bool isCandidate =
            wishes.function.isEmpty()
                ? !routine.isConstructor() && routine.name != u"setup"
                : routine.name == wishes.function || routine.title() == wishes.function;
        if (isCandidate) {
            // Of two that rank alike, the later one comes first.
            ranked.prepend({likelihoodOf(outline, routine, wishes), routine});
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &Ranked::first);

    QList<Routine> routines;
    std::ranges::transform(ranked, std::back_inserter(routines), &Ranked::second);
    if (wishes.function.isEmpty() && !outline.tree().children.isEmpty()) {
        const Routine bare{.body = outline.tree(), .line = 1};
        const bool bareIsBest =
            ranked.isEmpty() || (!ranked.first().first.placesBothShapes &&
                                 readingsOf(outline, bare, wishes).first().isComplete());
        routines.insert(bareIsBest ? 0 : routines.size(), bare);
    }
    return routines;
}

} // namespace hitbox
