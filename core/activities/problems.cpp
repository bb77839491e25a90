#include "core/activities/problems.h"

#include "core/activities/games.h"
#include "core/activities/symptoms.h"
#include "core/scene/sprites.h"
#include "core/topics/pixels.h"

#include <algorithm>

namespace hitbox {

const QList<Problem>& problems()
{
    static const QList<Problem> all{
        {phrase("Play", "Passing through"),
         [] { return passingScene(PairKind::CircleAndRectangle); },
         {OnHit::Stop, phrase("Problem", "Test once per frame"),
          phrase("Problem",
                 "Start, and watch the fast shape jump over the other between two frames.")},
         {OnHit::SmallSteps, phrase("Problem", "Test in small steps"),
          phrase(
              "Problem",
              "The move is cut into ten steps, each with a test. A shape that is faster still needs more steps.")},
         passingSymptom},
        {phrase("Problem", "Hit without being touched"),
         unfairScene,
         {OnHit::Stop, phrase("Problem", "The whole picture is the hitbox"),
          phrase("Problem",
                 "Start, and stay where you are. The rock misses you, and still the game stops.")},
         {OnHit::Stop, phrase("Problem", "A smaller hitbox, with an offset"),
          phrase(
              "Problem",
              "The empty corners no longer count. Steer with the arrow keys, and see how near you can get.")},
         unfairSymptom},
        {phrase("Problem", "Stuck to the wall"),
         platformScene,
         {OnHit::Undo, phrase("Problem", "Undo the whole move"),
          phrase(
              "Problem",
              "Fetch the coins with ← → and ↑. You cannot even walk! Jump, and lean on a wall in mid-air.")},
         {OnHit::Slide, phrase("Problem", "First x, then y"),
          phrase(
              "Problem",
              "Only the part of the move that hits is taken back, so you slide. How fast can you fetch every coin?")},
         stickingSymptom},
        {phrase("Problem", "The ball trembles"),
         pongScene,
         {OnHit::Flip, phrase("Problem", "Flip the speed"),
          phrase(
              "Problem",
              "Start, and watch the ball get stuck in the paddle. Then hit it with the paddle's end yourself, with ↑ and ↓.")},
         {OnHit::Bounce, phrase("Problem", "Push out, then bounce"),
          phrase(
              "Problem",
              "The ball is pushed out first, and turns only if it heads inward. Try to trap it with ↑ and ↓.")},
         tremblingSymptom},
        {phrase("Problem", "Balls bounce wrongly"),
         twoBallsScene,
         {OnHit::Reverse, phrase("Problem", "Reverse both speeds"),
          phrase(
              "Problem",
              "Start. One ball goes straight back, though it hit at an angle, and the other does not budge.")},
         {OnHit::Exchange, phrase("Problem", "Hand over speed"),
          phrase(
              "Problem",
              "Speed passes from ball to ball along the line between their centres. It is rounded to whole numbers, with halves going up.")},
         bouncingSymptom},
        {phrase("Problem", "One hit costs every life"),
         livesScene,
         {OnHit::Drain, phrase("Problem", "Count in every frame"),
          phrase("Problem", "Let one ball touch you, and watch your lives. The arrow keys steer.")},
         {OnHit::Hurt, phrase("Problem", "Count when a hit begins"),
          phrase(
              "Problem",
              "The game remembers whether you were hit in the previous frame. One hit now costs one life.")},
         drainSymptom},
        {phrase("Problem", "A bullet is skipped"),
         bulletsScene,
         {OnHit::Remove, phrase("Problem", "Remove inside the loop"),
          phrase(
              "Problem",
              "Move with ← → and fire with ↑. When both bullets hit at once, the second flies through its enemy.")},
         {OnHit::Mark, phrase("Problem", "Mark, then remove"),
          phrase(
              "Problem",
              "The lists stay as they are until the loop is done, so every bullet gets its test.")},
         skippedBulletSymptom},
    };
    return all;
}

const Problem& problemOf(OnHit onHit)
{
    return *std::ranges::find_if(problems(), [onHit](const Problem& problem) {
        return problem.bug.onHit == onHit || problem.cure.onHit == onHit;
    });
}

const Problem& problemOf(const Scene& scene)
{
    const bool hasPicture = scene.count() > 0 && scene.shapes[0].sprite;
    return scene.onHit == OnHit::Stop && hasPicture
               ? *std::ranges::find_if(problems(), &Problem::isAboutHitboxes)
               : problemOf(scene.onHit);
}

bool Problem::isCuredIn(const Scene& game) const
{
    return isAboutHitboxes() ? game.shapes[0].figure != AnyFigure(game.shapes[0].pictureBox())
                             : game.onHit == cure.onHit;
}

Scene Problem::written(Scene game, bool cured) const
{
    game.onHit = (cured ? cure : bug).onHit;
    for (Shape& shape : game.shapes) {
        if (isAboutHitboxes() && shape.sprite) {
            shape = cured ? withFairHitbox(shape) : withHitbox(shape, shape.pictureBox());
        }
    }
    return game;
}

Standing standingOf(const Scene& now, const Scene& start)
{
    const auto countOf = [](const Scene& scene, ShapeRole role) -> Coord {
        return scene.count() == 0 ? 0
                                  : std::ranges::count(scene.shapes.begin() + 1, scene.shapes.end(),
                                                       role, &Shape::role);
    };
    if (countsLives(now.onHit)) {
        return {phrase("Problem", "lives: %1").with(now.lives),
                now.lives == 0 ? phrase("Problem", "No lives left.") : Text()};
    }
    const ShapeRole goal = hasBullets(now.onHit) ? ShapeRole::Plain : ShapeRole::Prize;
    const Coord all = countOf(start, goal);
    const Coord won = all - countOf(now, goal);
    if (all == 0 || endsAtAHit(now.onHit)) {
        return {};
    }
    const Text score = goal == ShapeRole::Prize ? phrase("Problem", "coins: %1 of %2")
                                                : phrase("Problem", "enemies: %1 of %2");
    return {score.with(won, all), won == all ? phrase("Problem", "You got them all!") : Text()};
}

} // namespace hitbox
