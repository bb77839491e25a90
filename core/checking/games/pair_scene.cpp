#include "core/checking/games/pair_scene.h"

#include "core/checking/games/running/painting.h"
#include "core/files/picture_file.h"
#include "core/scene/sprites.h"

#include <QBuffer>

namespace hitbox::games {
namespace {

Point nearestTo(QPointF point)
{
    constexpr double furthest = coordLimit / 2.0;
    return {qRound(std::clamp(point.x(), -furthest, furthest)),
            qRound(std::clamp(point.y(), -furthest, furthest))};
}

AnyFigure figureOf(const TestedShape& shape)
{
    const QRectF box = shape.box.normalized();
    const Point size = nearestTo({std::max(1.0, box.width()), std::max(1.0, box.height())});
    if (box.width() + box.height() < 1) {
        return nearestTo(box.center());
    }
    if (shape.kind == TestedShape::Kind::Circle) {
        return Circle{nearestTo(box.center()), std::max<Coord>(1, size.x / 2)};
    }
    return Rectangle{nearestTo(box.topLeft()).x, nearestTo(box.topLeft()).y, size.x, size.y};
}

Scene sceneOf(const PairView& pair, const std::array<TestedShape, 2>& shapes, QSize screen)
{
    Scene scene{.world = {std::max(1, screen.width()), std::max(1, screen.height())}};
    for (const std::size_t thing : {0, 1}) {
        scene.shapes.append({pair.names.at(thing), figureOf(shapes.at(thing))});
    }
    scene.rule = usualRule(scene.shapes);
    return scene;
}

} // namespace

Scene hitboxSceneOf(const PairView& pair, QSize screen)
{
    const bool areKnown =
        std::ranges::count(pair.hitboxes, TestedShape::Kind::None, &TestedShape::kind) == 0;
    return areKnown ? sceneOf(pair, pair.hitboxes, screen) : Scene();
}

Scene pictureSceneOf(const PairStudy& study, const PairView& pair)
{
    const PausedGame& game = study.trials.game();
    std::array<TestedShape, 2> shapes = pair.hitboxes;
    for (const std::size_t thing : {0, 1}) {
        if (shapes.at(thing).kind == TestedShape::Kind::None) {
            shapes.at(thing) = {study.trials.silhouette(thing).isRound()
                                    ? TestedShape::Kind::Circle
                                    : TestedShape::Kind::Rectangle,
                                pair.boxes.at(thing)};
        }
    }
    Scene scene = sceneOf(pair, shapes, game.frame().size);
    for (const std::size_t thing : {0, 1}) {
        QByteArray png;
        QBuffer buffer(&png);
        painted(game.drawsOf(study.trials.thing(thing)), study.trials.silhouette(thing).box())
            .save(&buffer, "PNG");
        Shape& shape = scene.shapes[static_cast<qsizetype>(thing)];
        if (const auto picture = decodePicture(png); picture && takesAPicture(shape.figure)) {
            shape.sprite = Sprite{*picture, nearestTo(pair.boxes.at(thing).topLeft()) -
                                                position(shape.figure)};
        }
    }
    return scene;
}

} // namespace hitbox::games
