#include "core/checking/walls_check.h"

#include "core/checking/games/running/game_run.h"
#include "core/programs/lesson_programs.h"
#include "core/topics/code/listing.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Where the player is after a key has been held for some frames.
std::optional<QPointF> playerAfter(games::GameRun& run, const QString& key, int frames)
{
    QList<games::Step> steps(frames + 1, {.blind = true});
    if (!key.isEmpty()) {
        steps.first().events = {games::Event::ofKey(key, true)};
        steps.last().events = {games::Event::ofKey(key, false)};
    }
    steps.last().read = true;
    const QList<games::Variable> variables = run.play(steps).frames.value(frames).variables;
    const auto numberAt = [&](const QString& field) {
        const auto found = std::ranges::find(variables, listingWords().value(u"player"_s) + field,
                                             &games::Variable::path);
        return found == variables.end() ? std::nullopt : found->number;
    };
    const auto x = numberAt(u".x"_s);
    const auto y = numberAt(u".y"_s);
    return x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

} // namespace

Result<void> checkWallsGame(const Project& project, const std::atomic_bool& cancelled)
{
    constexpr double slack = 4; // A step that is undone leaves a small gap.
    games::GameRun run(project, cancelled);
    const auto landed = playerAfter(run, {}, 40);
    const auto atWall = playerAfter(run, u"Right"_s, 120);
    const auto back = playerAfter(run, u"Left"_s, 20);
    if (!landed || !atWall || !back) {
        return phrase("Build",
                      "The lab cannot find the player any more. Keep its name, and its x and y.");
    }
    const double onFloor = wallsGame::floor.y - wallsGame::player.height;
    const double againstWall = wallsGame::wall.x - wallsGame::player.width;
    if (std::max(landed->y(), atWall->y()) > onFloor) {
        return phrase(
            "Build",
            "Now the player sinks through the floor. The move in y needs its test after it.");
    }
    if (landed->y() < onFloor - slack) {
        return phrase("Build", "Now the player does not fall to the floor.");
    }
    if (atWall->x() > againstWall) {
        return phrase("Build",
                      "Now the player walks into the wall. The move in x needs its test after it.");
    }
    return require(
        atWall->x() >= againstWall - slack && back->x() < atWall->x() - slack,
        phrase("Build", "The player is still stuck. Its fall is in the floor when x is tested."));
}

} // namespace hitbox
