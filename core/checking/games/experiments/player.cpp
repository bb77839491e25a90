#include "core/checking/games/experiments/player.h"

namespace hitbox::games {
namespace {

using Places = QList<std::array<std::optional<double>, 2>>;

/// The values of each thing's handles, as a frame leaves them.
Places placesIn(const PausedGame& game, const Frame& frame)
{
    QHash<QString, std::optional<double>> numbers;
    for (const Variable& variable : frame.variables) {
        numbers.insert(variable.path, variable.number);
    }
    Places places(game.things().size());
    for (qsizetype index = 0; index < places.size(); ++index) {
        for (const std::size_t axis : {0, 1}) {
            const Handle handle = game.things()[index].handles.at(axis).value_or(Handle());
            if (handle.variable != Handle::mouse) {
                places[index].at(axis) = numbers.value(game.variables().at(handle.variable).path);
            }
        }
    }
    return places;
}

QList<qsizetype> thingsThatDiffer(const Places& one, const Places& other)
{
    QList<qsizetype> things;
    for (qsizetype index = 0; index < one.size(); ++index) {
        if (one[index] != other[index]) {
            things.append(index);
        }
    }
    return things;
}

/// After the first and after the last of a few frames.
std::pair<Places, Places> placesWhileHolding(PausedGame& game, const QList<Event>& input)
{
    constexpr int frames = 5;
    QList<Step> steps(frames, {.read = true, .blind = true});
    steps[1].events = input;
    const QList<Frame> played = game.play(steps).frames;
    return {placesIn(game, played.value(0)), placesIn(game, played.value(played.size() - 1))};
}

bool isFigure(const PausedGame& game, const Thing& thing)
{
    const QSizeF screen = game.frame().size;
    return !thing.draws.isEmpty() && !std::ranges::all_of(game.drawsOf(thing), &Draw::isWriting) &&
           thing.box.width() < screen.width() / 2 && thing.box.height() < screen.height() / 2;
}

/// Whether all has come to rest, some time after these steps.
std::optional<bool> isStillAfter(PausedGame& game, QList<Step> steps,
                                 const QList<qsizetype>& moving)
{
    constexpr int framesToSettle = 40;
    constexpr int framesToWatch = 5;
    steps += QList<Step>(framesToSettle, {.blind = true});
    steps += QList<Step>(framesToWatch, {.read = true});
    const Played played = game.play(steps);
    if (played.error && played.error->kind != RunError::Kind::Exits) {
        return std::nullopt;
    }
    if (played.frames.size() < steps.size() || played.frames.last().hasStopped) {
        return true;
    }
    const Frame& before = played.frames[steps.size() - framesToWatch];
    const Frame& after = played.frames.last();
    const auto pictureOf = [](const Frame& frame) {
        QList<Draw> draws = frame.draws;
        draws.removeIf([](const Draw& draw) { return draw.isWriting(); }); // "Game over" may blink.
        return hashOf(draws);
    };
    const QList<qsizetype> moved = thingsThatDiffer(placesIn(game, before), placesIn(game, after));
    if (moving.isEmpty()) {
        return std::nullopt;
    }
    // What is put in the place of a thing that was removed may stand still by chance.
    return pictureOf(before) == pictureOf(after) ||
           (moving.size() > 1 &&
            std::ranges::none_of(moving, [&](qsizetype thing) { return moved.contains(thing); }));
}

} // namespace

QList<qsizetype> thingsThatMove(PausedGame& game, const QList<Event>& input)
{
    const auto [first, last] = placesWhileHolding(game, input);
    return thingsThatDiffer(first, last);
}

std::optional<qsizetype> findPlayer(PausedGame& game, const QList<Event>& keys)
{
    const QList<qsizetype> steered = thingsThatDiffer(placesWhileHolding(game, {}).second,
                                                      placesWhileHolding(game, keys).second);
    const QList<qsizetype> moving = thingsThatMove(game);
    // Each list is a weaker sign than the one before it.
    std::array<QList<qsizetype>, 3> candidates;
    for (qsizetype index = 0; index < game.things().size(); ++index) {
        const Thing& thing = game.things()[index];
        if (!isFigure(game, thing)) {
            continue;
        }
        if (thing.followsMouse() || steered.contains(index)) {
            candidates[0].append(index);
        } else if (!moving.isEmpty() && !moving.contains(index) && !thing.isMember()) {
            candidates.at(thing.isFixed() ? 2 : 1).append(index);
        }
    }
    const auto* best = std::ranges::find(candidates, false, &QList<qsizetype>::isEmpty);
    return best != candidates.end() && best->size() == 1 ? std::optional(best->first())
                                                         : std::nullopt;
}

std::optional<Start> startOf(const PausedGame& game, const Thing& thing, GameRun& fresh)
{
    constexpr qsizetype mostFrames = 600;
    const QList<Draw> own = game.drawsOf(thing);
    const auto isOwn = [&own](const Draw& draw) {
        return std::ranges::any_of(own, [&](const Draw& each) {
            return each.callStack == draw.callStack && each.box.size() == draw.box.size();
        });
    };
    Screen screen;
    for (const Step& step : game.moment().history.mid(0, mostFrames) + QList{Step()}) {
        const Frame frame = fresh.play({Step{.events = step.events}}).frames.value(0);
        screen.size = frame.size;
        screen.add(frame.draws);
        QRectF box;
        qsizetype count = 0;
        for (const Draw& draw : frame.draws) {
            box |= isOwn(draw) ? draw.onScreen() : QRectF();
            count += isOwn(draw) ? 1 : 0;
        }
        if (count > 0) {
            // With more, the same call also draws other things, and the lab cannot tell which is
            // which.
            return count <= own.size() ? std::optional(Start{screen, box}) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<bool> stopsAtAHit(PairStudy& study)
{
    constexpr int longHit = 150;
    const PairTest::Sample* hit = study.test.clearestHit();
    if (!hit) {
        return std::nullopt;
    }
    PausedGame& game = study.trials.game();
    const QList<qsizetype> moving = thingsThatMove(game);
    const QList<Step> steps = study.trials.stepsFor(hit->trial.asked, {.blind = true});
    const std::optional<bool> stops = isStillAfter(game, steps, moving);
    if (stops != false) {
        return stops;
    }
    const bool goesOn =
        isStillAfter(game, steps + QList<Step>(longHit, steps.last()), moving) == false;
    return goesOn ? std::optional(false) : std::nullopt;
}

} // namespace hitbox::games
