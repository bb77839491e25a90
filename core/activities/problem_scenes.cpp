#include "core/activities/control.h"
#include "core/activities/games.h"
#include "core/scene/stock_pictures.h"

#include <array>

namespace hitbox {

namespace {

constexpr quint32 stoneColour = 0xa3a3a3;
constexpr quint32 coinColour = 0xf5d547;
constexpr quint32 enemyColour = 0x86cf9a;

constexpr Coord tile = 20;

/// A jump goes nearly four tiles up, and five along. "=" is a floor and "|" a wall.
constexpr std::array<std::string_view, 22> level{
    "|                              |", "|                              |",
    "|                              |", "|           o        o         |",
    "|                            o |", "|                              |",
    "|     ===   ==   =   ==   =====|", "|                              |",
    "|o                             |", "|===                           |",
    "|                              |", "|         o          o         |",
    "|   ===   =   ==     ===       |", "|                              |",
    "|                            o |", "|                           ===|",
    "|                              |", "|               o              |",
    "|               |      ===     |", "|         |     |              |",
    "|      o  |     |   o          |", "================================",
};

char tileAt(Coord column, Coord row)
{
    const bool inside =
        row >= 0 && row < std::ssize(level) && column >= 0 && column < std::ssize(level.front());
    return inside ? level.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column))
                  : ' ';
}

/// The floor or the wall that begins on this tile, if one does.
std::optional<Rectangle> stoneFrom(Coord column, Coord row)
{
    const char sign = tileAt(column, row);
    const Point along = sign == '=' ? Point{1, 0} : Point{0, 1};
    if ((sign != '=' && sign != '|') || tileAt(column - along.x, row - along.y) == sign) {
        return std::nullopt;
    }
    Point size{1, 1};
    while (tileAt(column + along.x * size.x, row + along.y * size.y) == sign) {
        size = size + along;
    }
    return Rectangle{column * tile, row * tile, size.x * tile, size.y * tile};
}

Shape named(const Text& name, const AnyFigure& figure, Point speed = {},
            std::optional<quint32> colour = {})
{
    return {name.toString(), figure, speed, colour};
}

Scene gameOf(World world, OnHit onHit, QList<Shape> shapes)
{
    return {.world = std::move(world),
            .rule = TouchRule::DoesNotCount,
            .shapes = std::move(shapes),
            .onHit = onHit};
}

} // namespace

Scene unfairScene()
{
    const auto pictured = [](const Text& name, const QString& picture, Point at, Point speed) {
        Shape shape = named(name, Rectangle{at.x, at.y, 32, 32}, speed);
        shape.sprite = Sprite{stockPicture(picture), {}};
        return shape;
    };
    const Text rock = phrase("Games", "rock %1");
    return gameOf({300, 200}, OnHit::Stop,
                  {pictured(phrase("Games", "player"), QStringLiteral("ship"), {134, 140}, {}),
                   pictured(rock.with(1), QStringLiteral("rock"), {106, 10}, {0, 1}),
                   pictured(rock.with(2), QStringLiteral("rock"), {240, 40}, {-1, 0})});
}

Scene platformScene()
{
    const Coord columns = std::ssize(level.front());
    const Coord rows = std::ssize(level);
    Scene scene =
        gameOf({columns * tile, rows * tile}, OnHit::Undo,
               {named(phrase("Games", "player"), Rectangle{43, (rows - 1) * tile - 18, 14, 18})});
    scene.gravity = 1;
    QList<Shape> coins;
    for (Coord row = rows - 1; row >= 0; --row) {
        for (Coord column = 0; column < columns; ++column) {
            if (const auto stone = stoneFrom(column, row)) {
                const Text name = tileAt(column, row) == '=' ? phrase("Games", "floor %1")
                                                             : phrase("Games", "wall %1");
                scene.shapes.append(named(name.with(scene.count()), *stone, {}, stoneColour));
            } else if (tileAt(column, row) == 'o') {
                const Circle coin{{column * tile + tile / 2, row * tile + tile / 2}, 7};
                coins.append(
                    named(phrase("Games", "coin %1").with(coins.size() + 1), coin, {}, coinColour));
                coins.last().role = ShapeRole::Prize;
            }
        }
    }
    scene.shapes += coins;
    return scene;
}

Scene pongScene()
{
    // The first paddle comes down on the ball with its end.
    return gameOf(
        {480, 300}, OnHit::Flip,
        {named(phrase("Games", "ball"), Circle{{240, 70}, 8}, {-4, 3}),
         named(phrase("Games", "paddle %1").with(1), Rectangle{40, 60, 14, 70}, {0, 4}),
         named(phrase("Games", "paddle %1").with(2), Rectangle{426, 115, 14, 70}, {0, -3})});
}

Scene twoBallsScene()
{
    return gameOf({400, 240}, OnHit::Reverse,
                  {named(phrase("Games", "ball %1").with(1), Circle{{60, 110}, 24}, {5, 0}),
                   named(phrase("Games", "ball %1").with(2), Circle{{220, 135}, 24})});
}

Scene livesScene()
{
    const Text ball = phrase("Games", "ball %1");
    return gameOf({400, 300}, OnHit::Drain,
                  {named(phrase("Games", "player"), Circle{{200, 150}, 14}),
                   named(ball.with(1), Circle{{40, 140}, 18}, {2, 0}, enemyColour),
                   named(ball.with(2), Circle{{340, 40}, 18}, {-2, 3}, enemyColour),
                   named(ball.with(3), Circle{{90, 260}, 18}, {3, -1}, enemyColour)});
}

Scene bulletsScene()
{
    // A bullet is inside each row of enemies for just one frame, so one that is skipped gets
    // through.
    const Rectangle gun{176, 270, 48, 30};
    Scene scene = gameOf({400, 300}, OnHit::Remove, {named(phrase("Games", "player"), gun)});
    for (const Coord y : {112, 76, 40}) {
        for (Coord x = 95; x <= 275; x += 2 * barrelFromMiddle) {
            scene.shapes.append(named(phrase("Games", "enemy %1").with(scene.count()),
                                      Rectangle{x, y, 30, 16}, {}, enemyColour));
        }
    }
    scene.shapes += shotFrom(gun);
    return scene;
}

} // namespace hitbox
