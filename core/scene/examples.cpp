#include "core/scene/examples.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// In the middle of the world, so that each of the four questions can fail inside it.
constexpr Rectangle middle{80, 80, 40, 40};

Scene sceneOf(const Figure& first, const Figure& second)
{
    Scene scene;
    scene.world = {200, 200};
    for (const Figure& figure : {first, second}) {
        scene.shapes.append({freeName(scene, figure, scene.count()), figure});
    }
    scene.rule = usualRule(scene.shapes);
    return scene;
}

} // namespace

PairKind kindOf(const Figure& a, const Figure& b)
{
    if (isCircle(a) != isCircle(b)) {
        return PairKind::CircleAndRectangle;
    }
    return isCircle(a) ? PairKind::Circles : PairKind::Rectangles;
}

Scene Example::scene() const
{
    return sceneOf(first, second);
}

QList<Example> examples()
{
    const auto onlyNo = [](int question) {
        return phrase("Example", "Only question %1 is NO").with(question);
    };
    return {
        {phrase("Example", "The 3-4-5 triangle"), Circle{{80, 70}, 30}, Circle{{110, 110}, 20}},
        {phrase("Example", "Near miss"), Circle{{50, 100}, 50}, Circle{{150, 101}, 50}},
        {phrase("Example", "Same centre"), Circle{{100, 100}, 40}, Circle{{100, 100}, 10}},

        {phrase("Example", "All four are YES"), middle, Rectangle{100, 110, 40, 20}},
        {onlyNo(1), middle, Rectangle{130, 90, 40, 20}},
        {onlyNo(2), middle, Rectangle{30, 90, 40, 20}},
        {onlyNo(3), middle, Rectangle{100, 130, 40, 20}},
        {onlyNo(4), middle, Rectangle{100, 50, 40, 20}},
        {phrase("Example", "Edges touch"), middle, Rectangle{120, 90, 40, 20}},
        {phrase("Example", "Corners touch"), middle, Rectangle{120, 120, 40, 20}},
        {phrase("Example", "Cross"), Rectangle{20, 80, 160, 40}, Rectangle{80, 20, 40, 160}},
        {phrase("Example", "One inside the other"), Rectangle{20, 20, 160, 160},
         Rectangle{90, 90, 20, 10}},

        {phrase("Example", "Against an edge"), Circle{{100, 80}, 30}, Rectangle{60, 110, 90, 50}},
        {phrase("Example", "A miss at the corner"), Circle{{75, 85}, 30},
         Rectangle{100, 110, 70, 50}},
        {phrase("Example", "Centre inside"), Circle{{115, 120}, 30}, Rectangle{60, 100, 110, 70}},
    };
}

Scene startingScene(PairKind kind)
{
    switch (kind) {
    case PairKind::Circles:
        return sceneOf(Circle{{60, 70}, 40}, Circle{{140, 130}, 30});
    case PairKind::Rectangles:
        return sceneOf(middle, Rectangle{100, 140, 40, 20});
    case PairKind::CircleAndRectangle:
        break;
    }
    return sceneOf(Circle{{60, 60}, 30}, Rectangle{100, 110, 70, 50});
}

} // namespace hitbox
