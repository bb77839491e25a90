#include "core/checking/error_map.h"

#include <cmath>

namespace hitbox {
namespace {

constexpr Work workForMap = workPerSecond / 2;

/// Adds a run of cells, merged with the one just above it if that is as wide.
void addRun(QList<Rectangle>& boxes, Rectangle run)
{
    const auto above = std::ranges::find_if(boxes, [&](Rectangle box) {
        return box.x == run.x && box.width == run.width && box.bottom() == run.y;
    });
    if (above != boxes.end()) {
        above->height += run.height;
    } else {
        boxes.append(run);
    }
}

std::optional<ErrorMap> mapWithStep(Attempt& attempt, const Probe& probe, Rectangle area,
                                    Coord step, Work& work)
{
    const Coord columns = area.width / step + 1;
    QList<Probe> probes;
    for (Coord cell = 0; cell < columns * (area.height / step + 1); ++cell) {
        probes.append({probe.a, movedTo(probe.b, {area.x + cell % columns * step,
                                                  area.y + cell / columns * step})});
    }
    const Replies replies = attempt.ask(probes, 3 * workForMap);
    work = replies.work;
    if (replies.each.size() < probes.size()) {
        return std::nullopt;
    }
    ErrorMap map{.step = step};
    const auto listFor = [&](qsizetype cell) -> QList<Rectangle>* {
        const std::optional<bool> yes = replies.each[cell].yes;
        if (!yes) {
            return &map.noAnswers;
        }
        if (!probes[cell].refutes(*yes)) {
            return nullptr;
        }
        return *yes ? &map.falseHits : &map.missedHits;
    };
    for (qsizetype cell = 0; cell < probes.size();) {
        const qsizetype start = cell++;
        while (cell % columns != 0 && listFor(cell) == listFor(start)) {
            ++cell;
        }
        if (QList<Rectangle>* boxes = listFor(start)) {
            const Point at = position(probes[start].b);
            addRun(*boxes, {at.x, at.y, (cell - start) * step, step});
        }
    }
    return map;
}

} // namespace

ErrorMap errorMapOf(Attempt& attempt, const Probe& probe, Rectangle area)
{

    constexpr double mostCells = 70'000;
    const auto cellsFor = static_cast<double>(area.width * area.height);
    const Coord coarse = std::max<Coord>(1, std::max(area.width, area.height) / 25);
    Work work = 0;
    const std::optional<ErrorMap> rough = mapWithStep(attempt, probe, area, coarse, work);
    if (!rough) {
        return {};
    }
    const double perCell =
        static_cast<double>(work) / (cellsFor / static_cast<double>(square(coarse)));
    const auto fine = static_cast<Coord>(
        std::ceil(std::sqrt(cellsFor / std::min(mostCells, workForMap / perCell))));
    return fine < coarse ? mapWithStep(attempt, probe, area, fine, work).value_or(*rough) : *rough;
}

ErrorMap hitMapOf(Rectangle area, const std::function<bool(Point)>& saysYesAt)
{
    constexpr Coord mostColumns = 400;
    ErrorMap map{.step = 1 + std::max(area.width, area.height) / (mostColumns + 1)};
    for (Coord y = area.y; y <= area.bottom(); y += map.step) {
        for (Coord x = area.x; x <= area.right(); x += map.step) {
            const Coord first = x;
            while (x <= area.right() && saysYesAt({x, y})) {
                x += map.step;
            }
            if (x > first) {
                addRun(map.hits, {first, y, x - first, map.step});
            }
        }
    }
    return map;
}

} // namespace hitbox
