#include "core/checking/functions/judging/diagnosis.h"

#include "core/topics/explanation.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// A way in which two shapes can lie. %1 and %2 in the words are their names.
struct Arrangement {
    Text words;
    std::function<bool(const Probe&)> holds;
};

/// Where the second shape's box lies on each axis: wholly before (-1) or past (1) the first's.
Point sideOf(const Probe& probe)
{
    const Rectangle a = bounds(probe.a);
    const Rectangle b = bounds(probe.b);
    const auto side = [](bool before, bool past) { return before ? -1 : static_cast<Coord>(past); };
    return {side(b.right() < a.x, b.x > a.right()), side(b.bottom() < a.y, b.y > a.bottom())};
}

/// On each axis, whether the second shape's box sticks out before and past the first's.
struct Overhang {
    bool left, right, top, bottom;

    explicit Overhang(const Probe& probe)
        : left(bounds(probe.b).x < bounds(probe.a).x),
          right(bounds(probe.b).right() > bounds(probe.a).right()),
          top(bounds(probe.b).y < bounds(probe.a).y),
          bottom(bounds(probe.b).bottom() > bounds(probe.a).bottom())
    {
    }
};

bool overlaps(const Probe& probe)
{
    return probe.truth() == Relation::Overlapping;
}

/// The widest first, so that a fault is not made to look smaller than it is.
QList<Arrangement> forAnyShapes()
{
    using P = const Probe&;
    // Edge to edge is neither straight nor diagonal.
    const auto at = [](Point side) {
        return [side](P probe) { return sideOf(probe) == side && !probe.isEdgeToEdge(); };
    };
    return {
        {phrase("Check", "%1 and %2 overlap"), overlaps},
        {phrase("Check", "%1 and %2 are apart"), std::not_fn(overlaps)},
        {phrase("Check", "%2 is wholly above %1"), [](P probe) { return sideOf(probe).y < 0; }},
        {phrase("Check", "%2 is wholly below %1"), [](P probe) { return sideOf(probe).y > 0; }},
        {phrase("Check", "%2 is wholly to the left of %1"),
         [](P probe) { return sideOf(probe).x < 0; }},
        {phrase("Check", "%2 is wholly to the right of %1"),
         [](P probe) { return sideOf(probe).x > 0; }},
        {phrase("Check", "%2 is straight above %1"), at({0, -1})},
        {phrase("Check", "%2 is straight below %1"), at({0, 1})},
        {phrase("Check", "%2 is level with %1, on its left"), at({-1, 0})},
        {phrase("Check", "%2 is level with %1, on its right"), at({1, 0})},
        {phrase("Check", "%2 is diagonally above %1, to the left"), at({-1, -1})},
        {phrase("Check", "%2 is diagonally above %1, to the right"), at({1, -1})},
        {phrase("Check", "%2 is diagonally below %1, to the left"), at({-1, 1})},
        {phrase("Check", "%2 is diagonally below %1, to the right"), at({1, 1})},
    };
}

QList<Arrangement> forRectangles()
{
    using P = const Probe&;
    const auto inside = [](const Figure& inner, const Figure& outer) {
        return shared(bounds(outer), bounds(inner)) == bounds(inner);
    };
    const auto cross = [](P probe) {
        const Overhang b(probe);
        const Overhang a({probe.b, probe.a});
        return (b.left && b.right && a.top && a.bottom) || (a.left && a.right && b.top && b.bottom);
    };
    const auto corner = [](bool left, bool top) {
        return [left, top](P probe) {
            const Overhang b(probe);
            const Overhang a({probe.b, probe.a});
            return overlaps(probe) && (left ? b.left && a.right : b.right && a.left) &&
                   (top ? b.top && a.bottom : b.bottom && a.top);
        };
    };
    return {
        {phrase("Check", "%2 is inside %1"), [=](P probe) { return inside(probe.b, probe.a); }},
        {phrase("Check", "%1 is inside %2"), [=](P probe) { return inside(probe.a, probe.b); }},
        {phrase("Check", "%1 and %2 make a cross"), cross},
        {phrase("Check", "%2 covers only the top-left corner of %1"), corner(true, true)},
        {phrase("Check", "%2 covers only the top-right corner of %1"), corner(false, true)},
        {phrase("Check", "%2 covers only the bottom-left corner of %1"), corner(true, false)},
        {phrase("Check", "%2 covers only the bottom-right corner of %1"), corner(false, false)},
    };
}

Probe upsideDown(const Probe& probe)
{
    const auto flipped = [](const Figure& figure) {
        const Point at = position(figure);
        return movedTo(figure, {at.x, at.y - bounds(figure).y - bounds(figure).bottom()});
    };
    return {flipped(probe.a), flipped(probe.b)};
}

Probe plainestOf(const QList<Answered>& answers)
{
    return std::ranges::min(answers, {},
                            [](const Answered& each) { return awkwardness(each.probe); })
        .probe;
}

} // namespace

FaultRegion whereItFails(const QList<Answered>& answers, PairKind kind, bool yPointsUp)
{
    constexpr qsizetype leastScenes = 10;
    const bool circles = kind == PairKind::Circles;
    const QChar letter = circles ? u'c' : u'r';
    for (const auto& [words, holds] : circles ? forAnyShapes() : forAnyShapes() + forRectangles()) {
        QList<Answered> there = answers;
        there.removeIf([&test = holds, yPointsUp](const Answered& each) {
            return !test(yPointsUp ? upsideDown(each.probe) : each.probe);
        });
        if (there.size() >= leastScenes && std::ranges::all_of(there, &Answered::isWrong)) {
            const Text where =
                phrase("Check", "In every scene tried where %1, it says %2.")
                    .with(words.with(letter + u"1"_s, letter + u"2"_s), yesOrNo(there.first().yes));
            const bool looksOtherwise = std::ranges::any_of(
                there, [&test = holds](const Answered& each) { return !test(each.probe); });
            const Text flipped = phrase(
                "Check",
                "That is with y pointing up, as in your names. The picture has y pointing down, like a screen.");
            return {looksOtherwise ? symbols("%1 %2", where, flipped) : where, plainestOf(there)};
        }
    }
    QList<Answered> wrong = answers;
    wrong.removeIf([](const Answered& each) { return !each.isWrong(); });
    const auto falseHits = std::ranges::count_if(wrong, &Answered::yes);
    return {phrase("Check", "Of %1 scenes, missed hits: %2; false hits: %3.")
                .with(answers.size(), wrong.size() - falseHits, falseHits),
            plainestOf(wrong)};
}

} // namespace hitbox
