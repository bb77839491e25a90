#include "core/activities/symptoms.h"

#include "core/activities/games.h"

namespace hitbox {
namespace {

Scene stillOf(OnHit onHit, const QList<AnyFigure>& figures)
{
    Scene scene{.onHit = onHit};
    for (const AnyFigure& figure : figures) {
        scene.shapes.append({.figure = figure});
    }
    return scene;
}

Mark moveArrow(QPointF from, QPointF to, const Text& label = {})
{
    return {
        .what = mark::Line{{from, to}, mark::Line::Style::Arrow}, .label = label, .side = {0, -1}};
}

} // namespace

Problem::Symptom passingSymptom()
{
    Scene scene = stillOf(OnHit::Flip,
                          {Circle{{150, 40}, 12}, Rectangle{84, 0, 6, 80}, Circle{{20, 40}, 12}});
    scene.shapes[2].colour = 0xdfe7f7;
    return {scene, {moveArrow({36, 40}, {134, 40})}};
}

Problem::Symptom unfairSymptom()
{
    Scene scene = unfairScene();
    scene.shapes.removeLast();
    scene.shapes[1].figure =
        movedTo(scene.shapes[1].figure, position(scene.shapes[0].figure) + Point{-27, -14});
    return {scene, {}, {true, true}};
}

Problem::Symptom stickingSymptom()
{
    return {stillOf(OnHit::Undo, {Rectangle{76, 12, 24, 30}, Rectangle{100, 0, 20, 70},
                                  Rectangle{0, 70, 140, 10}}),
            {moveArrow({30, 27}, {68, 27}, symbols("?!"))}};
}

Problem::Symptom tremblingSymptom()
{
    return {stillOf(OnHit::Flip, {Circle{{70, 40}, 12}, Rectangle{58, 0, 24, 80}}),
            {moveArrow({86, 32}, {116, 32}), moveArrow({116, 48}, {86, 48}),
             moveArrow({54, 32}, {24, 32}), moveArrow({24, 48}, {54, 48})},
            {true, false}};
}

Problem::Symptom bouncingSymptom()
{
    return {stillOf(OnHit::Reverse, {Circle{{70, 25}, 25}, Circle{{110, 55}, 25}}),
            {moveArrow({70, 25}, {20, 25})}};
}

Problem::Symptom drainSymptom()
{
    return {stillOf(OnHit::Drain, {Circle{{40, 40}, 22}, Circle{{76, 46}, 24}}),
            {{.what = mark::Dot{{58, 36}},
              .tone = Tone::Overlap,
              .label = symbols("−1 −1 −1 −1 −1"),
              .side = {0, -1}}},
            {true, true}};
}

Problem::Symptom skippedBulletSymptom()
{
    Scene scene = stillOf(
        OnHit::Remove, {Rectangle{30, 66, 48, 30}, Rectangle{58, 26, 28, 20}, Circle{{72, 4}, 4}});
    scene.shapes[2].role = ShapeRole::Bullet;
    return {scene, {moveArrow({72, 64}, {72, 12})}};
}

} // namespace hitbox
