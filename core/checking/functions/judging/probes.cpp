#include "core/checking/functions/judging/probes.h"

#include "core/geometry/decimal.h"
#include "core/geometry/push.h"

#include <random>

namespace hitbox {
namespace {

class Prober {
public:
    Coord roll(Coord least, Coord most)
    {
        return least + static_cast<Coord>(m_engine()) % (most - least + 1);
    }

    /// The thirteen ways in which two spans can lie, each as indices into four rising numbers.
    static constexpr std::array<std::array<std::size_t, 4>, 13> ways{{{0, 1, 2, 3},
                                                                      {0, 1, 1, 2},
                                                                      {0, 2, 1, 3},
                                                                      {0, 1, 0, 2},
                                                                      {1, 2, 0, 3},
                                                                      {1, 2, 0, 2},
                                                                      {0, 1, 0, 1},
                                                                      {0, 2, 1, 2},
                                                                      {0, 3, 1, 2},
                                                                      {0, 2, 0, 1},
                                                                      {1, 3, 0, 2},
                                                                      {1, 2, 0, 1},
                                                                      {2, 3, 0, 1}}};

    /// Steps are from 1 to `spread` units; the first number is up to `spread` units past `origin`.
    void addEveryArrangement(Coord unit, Coord spread, Coord origin)
    {
        const auto rising = [&] {
            std::array<Coord, 4> numbers{};
            Coord at = origin;
            for (Coord& number : numbers) {
                number = at += unit * roll(1, spread);
            }
            return numbers;
        };
        for (const auto& across : ways) {
            for (const auto& down : ways) {
                const auto xs = rising();
                const auto ys = rising();
                const auto box = [&](std::size_t from) {
                    const Point corner{xs.at(across.at(from)), ys.at(down.at(from))};
                    return Rectangle{corner.x, corner.y, xs.at(across.at(from + 1)) - corner.x,
                                     ys.at(down.at(from + 1)) - corner.y};
                };
                probes.append({box(0), box(2)});
            }
        }
    }

    void addRandom(bool circles, int count, Coord unit, Coord least, Coord most, Coord largest)
    {
        const auto figure = [&] {
            const Point at{unit * roll(least, most), unit * roll(least, most)};
            const Point size{unit * roll(1, largest), unit * roll(1, largest)};
            return circles ? Figure(Circle{at, size.x})
                           : Figure(Rectangle{at.x, at.y, size.x, size.y});
        };
        for (int made = 0; made < count; ++made) {
            probes.append({figure(), figure()});
        }
    }

    /// Exact tangents in every direction, and the same one unit short and one unit over.
    void addTangents(Coord scale)
    {
        for (const Point way :
             {Point{5, 0}, Point{0, 5}, Point{3, 4}, Point{4, 3}, Point{5, 12}, Point{15, 8}}) {
            for (const Point sign : {Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}}) {
                const Point from{roll(-20, 100), roll(-20, 100)};
                const Point to = from + Point{scale * way.x * sign.x, scale * way.y * sign.y};
                const Coord distance = floorRoot(distanceSquared(from, to));
                const Coord radius = roll(1, distance - 2);
                for (const Coord more : {0, 1, -1}) {
                    probes.append({Circle{from, radius}, Circle{to, distance - radius + more}});
                }
                probes.append({Circle{from, distance / 2 + 1},
                               Circle{from + Point{2 * (distance / 2 + 1), 0}, distance / 2 + 1}});
                probes.append({Circle{from, radius}, Circle{from, distance}});
            }
        }
    }

    QList<Probe> probes;

private:
    std::mt19937 m_engine{1};
};

QList<Probe> makeProbes(bool circles)
{
    Prober prober;
    prober.addRandom(circles, 60, 1, 0, 9, 5);
    if (circles) {
        prober.addTangents(1);
        prober.addRandom(true, 500, 10, 4, 14, 5);
        prober.addTangents(2);
        prober.addTangents(10);
    } else {
        prober.addEveryArrangement(1, 2, -1);
        prober.addEveryArrangement(1, 6, -14);
        prober.addEveryArrangement(10, 3, 10);
        prober.addEveryArrangement(20, 2, 0);
        prober.addRandom(false, 300, 10, 1, 12, 7);
        prober.addEveryArrangement(1, 70, -150);
    }
    prober.addRandom(circles, 300, 1, -100, 200, circles ? 130 : 200);
    return prober.probes;
}

} // namespace

bool Probe::isEdgeToEdge() const
{
    const Rectangle first = bounds(a);
    const Rectangle second = bounds(b);
    return first.right() == second.x || second.right() == first.x || first.bottom() == second.y ||
           second.bottom() == first.y;
}

Probe fitted(Probe probe, const Reading& reading)
{
    if (reading.needsSquares()) {
        for (Figure* figure : {&probe.a, &probe.b}) {
            std::get<Rectangle>(*figure).height = std::get<Rectangle>(*figure).width;
        }
    }
    if (reading.needsEqualSizes()) {
        probe.b = movedTo(probe.a, position(probe.b));
    }
    return probe;
}

QList<Probe> probesFor(const Reading& reading)
{
    static const std::array<QList<Probe>, 2> made{makeProbes(false), makeProbes(true)};
    QList<Probe> probes = made.at(reading.kind == PairKind::Circles ? 1 : 0);
    if (reading.needsSquares() || reading.needsEqualSizes()) {
        for (Probe& probe : probes) {
            probe = fitted(probe, reading);
        }
    }
    return probes;
}

Coord awkwardness(const Probe& probe)
{
    Coord cost = 0;
    for (const Figure& figure : {probe.a, probe.b}) {
        const Rectangle box = bounds(figure);
        for (const Coord number : {box.x, box.y, box.right(), box.bottom()}) {
            cost += (number % 10 == 0 ? 0 : 1000) + (number < 0 || number > 200 ? 500 : 0) +
                    std::abs(number) / 10;
        }
        cost += std::min(box.width, box.height) < 30 ? 40 : 0; // Hard to take hold of.
    }
    const Push push = shortestPush(probe.a, probe.b);
    const Rectangle a = bounds(probe.a);
    const Rectangle b = bounds(probe.b);
    const bool aligned = a.x == b.x || a.y == b.y || a.right() == b.right() ||
                         a.bottom() == b.bottom() || probe.isEdgeToEdge();
    return cost + (std::abs(push.reach - floorRoot(push.distanceSquared)) < 5 ? 3000 : 0) +
           (aligned ? 200 : 0);
}

} // namespace hitbox
