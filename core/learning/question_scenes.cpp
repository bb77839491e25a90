#include "core/learning/question_scenes.h"

#include "core/checking/mistake_models.h"
#include "core/learning/question.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr Rectangle board{0, 0, 30, 20};

/// A mistake, and a true verdict on which it can go wrong.
struct Pitfall {
    QString mistake;
    bool truth = false;
    bool survivesPicture = false;
};

QList<Pitfall> pitfallsOf(PairKind kind)
{
    const QList<Pitfall> both{{u"touching-rule"_s, true, true},
                              {u"touching-rule"_s, false, true},
                              {u"one-axis"_s, false, true}};
    if (kind == PairKind::Circles) {
        return both +
               QList<Pitfall>{{u"circle-as-box"_s, false, true}, {u"diameter"_s, false},
                              {u"one-radius"_s, true, true},     {u"dx-plus-dy"_s, true, true},
                              {u"squares-added"_s, true},        {u"square-one-side"_s, true}};
    }
    QList<Pitfall> all = both + QList<Pitfall>{{u"corners-only"_s, true, true}};
    for (const QString& mistake :
         {u"shared-size"_s, u"width-as-height"_s, u"y-up"_s, u"centre-for-corner"_s}) {
        all += {{mistake, true}, {mistake, false}};
    }
    return all;
}

bool isOnBoard(const Figure& figure)
{
    return shared(bounds(figure), board) == bounds(figure);
}

bool isInTheMiddle(const Example& pair)
{
    const Rectangle both = united(bounds(pair.first), bounds(pair.second));
    return std::abs(both.x + both.right() - board.width) <= 8 &&
           std::abs(both.y + both.bottom() - board.height) <= 6;
}

Point rollWay(int level, Dice& dice)
{
    if (level == hardestLevel) {
        return {dice.roll(-9, 9), dice.roll(-9, 9)};
    }
    constexpr std::array<Point, 6> legs{{{3, 4}, {4, 3}, {6, 8}, {8, 6}, {12, 5}, {12, 9}}};
    Point way = legs.at(dice.roll(0, level == 0 ? 3 : 5));
    if (level > 0) {
        way.x *= dice.toss() ? 1 : -1;
        way.y *= dice.toss() ? 1 : -1;
    }
    return way;
}

std::optional<Example> rollCircles(int level, Dice& dice)
{
    const Circle a{{dice.roll(5, 25), dice.roll(3, 17)}, dice.roll(2, 8)};
    const Point way = rollWay(level, dice);
    const Circle b{a.centre + way, dice.roll(2, 7)};
    const bool distinct =
        a.radius != b.radius && way.x != 0 && way.y != 0 && distanceSquared({}, way) >= 16;
    return distinct ? std::optional(Example{{}, a, b}) : std::nullopt;
}

std::optional<Example> rollRectangles(int level, Dice& dice)
{
    const Coord step = level == 0 ? 2 : 1;
    const auto roll = [&](Coord least, Coord most) {
        return step * dice.roll(least / step, most / step);
    };
    const Rectangle a{roll(4, 22), roll(2, 16), roll(2, 12), roll(2, 10)};
    const Rectangle b{roll(4, 22), roll(2, 16), roll(2, 12), roll(2, 10)};
    const bool distinct = a.width != a.height && b.width != b.height && a.width != b.width &&
                          a.height != b.height && a.x != b.x && a.y != b.y;
    const Rectangle both = shared(a, b);
    const bool near = std::min(both.width, both.height) >= -4;
    return distinct && near ? std::optional(Example{{}, a, b}) : std::nullopt;
}

bool fools(const QString& mistake, const Pair& pair)
{
    const Relation how = relation(pair.first.figure, pair.second.figure);
    if (how == Relation::Touching || mistake == u"touching-rule") {
        return how == Relation::Touching && mistake == u"touching-rule";
    }
    // What the learner has in mind is drawn afterwards, so that must be on the board too.
    const auto misread =
        misreadRectangles(mistake, bounds(pair.first.figure), bounds(pair.second.figure));
    return mistakenVerdict(mistake, pair.first.figure, pair.second.figure) ==
               (how == Relation::Apart) &&
           (!misread || (isOnBoard(misread->first) && isOnBoard(misread->second)));
}

} // namespace

Scene rollScene(PairKind kind, int level, TouchRule rule, Dice& dice, const SceneTest& wanted)
{
    for (;;) {
        const auto rolled =
            kind == PairKind::Circles ? rollCircles(level, dice) : rollRectangles(level, dice);
        if (rolled && isOnBoard(rolled->first) && isOnBoard(rolled->second) &&
            isInTheMiddle(*rolled) &&
            wanted({{.figure = rolled->first}, {.figure = rolled->second}, rule})) {
            Scene scene = rolled->scene();
            scene.world = {board.width, board.height};
            scene.rule = rule;
            return scene;
        }
    }
}

TouchRule rollRule(PairKind kind, int level, Dice& dice)
{
    const bool counts = level == 0 ? kind == PairKind::Circles : dice.toss();
    return counts ? TouchRule::Counts : TouchRule::DoesNotCount;
}

Trap rollTrap(PairKind kind, int level, bool pictured, const QString& mistake, Dice& dice)
{
    const QList<Pitfall> all = pitfallsOf(kind);
    QList<Pitfall> fitting = all;
    fitting.removeIf([&](const Pitfall& each) { return each.mistake != mistake; });
    if (fitting.isEmpty()) {
        fitting = all;
        fitting.removeIf([&, truth = dice.toss()](const Pitfall& each) {
            return each.truth != truth || (pictured && !each.survivesPicture) ||
                   (level == 0 && each.mistake == u"touching-rule");
        });
    }
    const Pitfall pitfall = dice.pick(fitting);
    TouchRule rule = rollRule(kind, level, dice);
    if (pitfall.mistake == u"touching-rule") {
        rule = pitfall.truth ? TouchRule::Counts : TouchRule::DoesNotCount;
    }
    std::array<Scene, 3> candidates;
    std::ranges::generate(candidates, [&] {
        return rollScene(kind, level, rule, dice, [&](const Pair& pair) {
            return collides(relation(pair.first.figure, pair.second.figure), rule) ==
                       pitfall.truth &&
                   fools(pitfall.mistake, pair);
        });
    });
    const auto rivals = [&](const Scene& scene) {
        return std::ranges::count_if(all, [&](const Pitfall& each) {
            return each.truth == pitfall.truth && fools(each.mistake, pairAt(scene, {0, 1}));
        });
    };
    return {std::ranges::min(candidates, {}, rivals), pitfall.mistake};
}

} // namespace hitbox
