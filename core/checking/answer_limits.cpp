#include "core/checking/answer_limits.h"

namespace hitbox {

QList<Figure> placesWhereAnswerChanges(const Probe& probe, const AnswersIn& answersIn)
{
    constexpr Coord mostSteps = 400;
    constexpr qsizetype mostEachWay = 2;
    const Rectangle first = bounds(probe.a);
    const Rectangle second = bounds(probe.b);
    const Point middle =
        position(probe.b) + Point{first.x - second.x + (first.width - second.width) / 2,
                                  first.y - second.y + (first.height - second.height) / 2};
    const Coord reach =
        3 * (std::max(first.width, first.height) + std::max(second.width, second.height)) / 2;
    const Coord step = reach / mostSteps + 1;
    QList<Figure> places;
    for (const Point way : {Point{-1, 0}, Point{0, -1}, Point{1, 0}, Point{0, 1}}) {
        QList<Probe> probes;
        for (Coord distance = 0; distance <= reach; distance += step) {
            probes.append(
                {probe.a, movedTo(probe.b, middle + Point{way.x * distance, way.y * distance})});
        }
        const QList<std::optional<bool>> answers = answersIn(probes);
        QList<Figure> changes;
        for (qsizetype index = 1; index < std::min(answers.size(), probes.size()); ++index) {
            if (answers[index] != answers[index - 1]) {
                changes.append(probes[answers[index] == true ? index : index - 1].b);
            }
        }
        places += changes.mid(0, mostEachWay);
    }
    return places;
}

} // namespace hitbox
