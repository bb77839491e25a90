#include "core/geometry/contact_zone.h"
#include "core/geometry/sweep.h"
#include "tests/support/samples.h"

#include <CGAL/Gmpq.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/Sqrt_extension.h>

#include <QTest>

using namespace hitbox;
using namespace hitbox::test;

namespace {

using Number = CGAL::Gmpq;
using Kernel = CGAL::Simple_cartesian<Number>;

Number exact(Coord value)
{
    return {static_cast<double>(value)};
}

Kernel::Point_2 exact(Point point)
{
    return {exact(point.x), exact(point.y)};
}

Kernel::Iso_rectangle_2 exact(Rectangle rectangle)
{
    return {exact(Point{rectangle.x, rectangle.y}),
            exact(Point{rectangle.right(), rectangle.bottom()})};
}

/// Compares the root itself, in CGAL's exact arithmetic, where the core compares squares.
Relation relationOfRoot(const Number& squared, Coord reach)
{
    if (squared == 0) {
        return Relation::Overlapping;
    }
    const CGAL::Sqrt_extension<Number, Number> gap(-exact(reach), Number(1), squared);
    return relationOfGap(CGAL::sign(gap));
}

Relation byCgal(Circle a, Circle b)
{
    return relationOfRoot(CGAL::squared_distance(exact(a.centre), exact(b.centre)),
                          a.radius + b.radius);
}

Relation byCgal(Rectangle a, Rectangle b)
{
    Kernel::Iso_rectangle_2 both;
    if (!CGAL::assign(both, CGAL::Object(CGAL::intersection(exact(a), exact(b))))) {
        return Relation::Apart;
    }
    return both.is_degenerate() ? Relation::Touching : Relation::Overlapping;
}

Relation byCgal(Circle a, Rectangle b)
{
    const auto box = exact(b);
    if (!box.has_on_unbounded_side(exact(a.centre))) {
        return Relation::Overlapping;
    }
    Number least = CGAL::squared_distance(exact(a.centre), box[0]);
    for (int corner = 0; corner < 4; ++corner) {
        least =
            std::min(least, CGAL::squared_distance(
                                exact(a.centre), Kernel::Segment_2(box[corner], box[corner + 1])));
    }
    return relationOfRoot(least, a.radius);
}

Relation byCgal(Rectangle a, Circle b)
{
    return byCgal(b, a);
}

/// The path of one shape's position, against the other shape grown by the first.
Relation sweptByCgal(const Pair& pair, Point move)
{
    const auto [core, radius] = contactZone(pair.first.figure, pair.second.figure);
    const Point from = position(pair.second.figure);
    const Kernel::Segment_2 path(exact(from), exact(from + move));
    const auto box = exact(core);
    if (core.width > 0 && CGAL::do_intersect(path, box)) {
        Kernel::Segment_2 inside = path;
        const bool stretch = CGAL::assign(inside, CGAL::Object(CGAL::intersection(path, box)));
        const bool deep =
            radius > 0 ||
            (stretch && box.has_on_bounded_side(CGAL::midpoint(inside[0], inside[1])));
        return deep ? Relation::Overlapping : Relation::Touching;
    }
    Number least = CGAL::squared_distance(box[0], path);
    for (int corner = 0; corner < 4 && core.width > 0; ++corner) {
        const Kernel::Segment_2 side(box[corner], box[corner + 1]);
        least = std::min({least, CGAL::squared_distance(box[corner], path),
                          CGAL::squared_distance(path[0], side),
                          CGAL::squared_distance(path[1], side)});
    }
    return relationOfRoot(least, radius);
}

} // namespace

class CgalTest : public QObject {
    Q_OBJECT

private slots:
    void randomPairsAgree()
    {
        RandomFigures random(5);
        for (const PairKind kind : allKinds) {
            std::array<int, 3> seen{};
            for (int round = 0; round < 30'000; ++round) {
                const Pair pair =
                    random.pair(kind, std::array<Coord, 3>{6, 200, coordLimit}.at(round % 3),
                                TouchRule::Counts);
                const Relation expected = std::visit([](auto a, auto b) { return byCgal(a, b); },
                                                     pair.first.figure, pair.second.figure);
                QCOMPARE(relation(pair.first.figure, pair.second.figure), expected);
                ++seen.at(static_cast<std::size_t>(expected));
            }
            QVERIFY(std::ranges::min(seen) > 50);
        }
    }

    void sweptTestsAgree()
    {
        RandomFigures random(17);
        std::array<int, 3> seen{};
        for (int round = 0; round < 30'000; ++round) {
            const Coord range = round % 4 == 0 ? coordLimit : 6;
            const Pair pair = random.pair(allKinds.at(round % 3), range, TouchRule::Counts);
            const Point move{random.between(-2 * range, 2 * range),
                             random.between(-2 * range, 2 * range)};
            if (move == Point{}) {
                QCOMPARE(sweptRelation(pair.first.figure, pair.second.figure, move),
                         relation(pair.first.figure, pair.second.figure));
                continue; // CGAL's segments need a length.
            }
            const Relation expected = sweptByCgal(pair, move);
            QCOMPARE(sweptRelation(pair.first.figure, pair.second.figure, move), expected);
            ++seen.at(static_cast<std::size_t>(expected));
        }
        QVERIFY(std::ranges::min(seen) > 500);
    }

    void hugeCirclesOneUnitFromTangentAgree()
    {
        RandomFigures random(6);
        for (int round = 0; round < 3000; ++round) {
            const Coord m = random.between(2, 700);
            const Coord n = random.between(1, m - 1);
            const Circle a{{0, 0}, random.between(1, m * m)};
            const Circle b{
                {m * m - n * n + random.between(-1, 1), 2 * m * n + random.between(-1, 1)},
                m * m + n * n - a.radius};
            QCOMPARE(relation(a, b), byCgal(a, b));
        }
    }
};

QTEST_APPLESS_MAIN(CgalTest)
#include "cgal_test.moc"
