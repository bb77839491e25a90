#include "core/checking/usage.h"

namespace hitbox {

QList<Routine> candidateRoutines(const SourceOutline& outline, const Wishes& wishes)
{
    QList<std::pair<int, Routine>> ranked;
    for (const Routine& routine : outline.routines()) {
        const bool constructs = routine.name == u"__init__" || routine.name == u"constructor" ||
                                routine.name == u"setup";
        if (wishes.function.isEmpty()
                ? constructs
                : routine.name != wishes.function && routine.title() != wishes.function) {
            continue;
        }
        const Reading reading = readingsOf(outline, routine, {.form = wishes.form}).first();
        const bool complete =
            reading.isComplete() && wishes.kind.value_or(reading.kind) == reading.kind;
        const bool compares = Usage(outline, routine).mentions({u"<", u"<=", u">", u">=", u"in"});
        ranked.append({(complete ? 16 : 0) + (isCollisionName(routine.name) ? 8 : 0) +
                           (routine.parameters.isEmpty() ? 0 : 4) + (compares ? 2 : 0),
                       routine});
    }
    // Of two that rank alike, the one that calls the other is the whole test, and then the later
    // one.
    for (auto& [score, routine] : ranked) {
        const QList<qsizetype> reach = outline.reach(routine);
        score += reach.size() > routine.end - routine.begin ? 1 : 0;
    }
    std::ranges::reverse(ranked);
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, Routine>::first);

    QList<Routine> routines;
    std::ranges::transform(ranked, std::back_inserter(routines), &std::pair<int, Routine>::second);
    if (wishes.function.isEmpty() && outline.size() > 0) {
        const Routine bare{.end = outline.size()};
        const bool bareIsBest =
            ranked.isEmpty() ||
            (ranked.first().first < 16 && readingsOf(outline, bare, wishes).first().isComplete());
        routines.insert(bareIsBest ? 0 : routines.size(), bare);
    }
    return routines;
}

} // namespace hitbox
