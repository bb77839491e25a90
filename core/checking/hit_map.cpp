#include "core/checking/hit_map.h"

namespace hitbox {
namespace {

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

} // namespace

QList<Rectangle> hitMapOf(Rectangle area, const std::function<bool(Point)>& saysYesAt)
{
    constexpr Coord mostColumns = 400;
    const Coord step = 1 + std::max(area.width, area.height) / (mostColumns + 1);
    QList<Rectangle> hits;
    for (Coord y = area.y; y <= area.bottom(); y += step) {
        for (Coord x = area.x; x <= area.right(); x += step) {
            const Coord first = x;
            while (x <= area.right() && saysYesAt({x, y})) {
                x += step;
            }
            if (x > first) {
                addRun(hits, {first, y, x - first, step});
            }
        }
    }
    return hits;
}

} // namespace hitbox
