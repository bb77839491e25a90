#include "core/checking/games/experiments/thing_names.h"
#include "core/checking/rules/rule.h"

using namespace Qt::StringLiterals;

namespace hitbox::games {

QRectF PairFacts::rangeOf(std::size_t thing) const
{
    const Thing& it = trials().thing(thing);
    if (it.isFixed()) {
        return {};
    }
    const Draw draw = game().drawsOf(it).value(0);
    QRectF range =
        it.draws.isEmpty() ? QRectF() : play.rangeOf(draw).translated(-draw.onScreen().center());
    constexpr double unseenShare =
        0.3; // The lab sees only some frames, and a false hit may end play.
    range.adjust(-unseenShare * range.width(), -unseenShare * range.height(),
                 unseenShare * range.width(), unseenShare * range.height());
    const QRectF screen = QRectF({}, game().frame().size).translated(-it.box.center());
    if (it.handles[0].value_or(Handle{0}).variable == Handle::mouse) {
        range = {screen.x(), range.y(), screen.width(), range.height()};
    }
    if (it.handles[1].value_or(Handle{0}).variable == Handle::mouse) {
        range = {range.x(), screen.y(), range.width(), screen.height()};
    }
    // Whatever happens off the screen, nobody sees.
    return {QPointF(std::max(range.left(), std::min(0.0, screen.left())),
                    std::max(range.top(), std::min(0.0, screen.top()))),
            QPointF(std::min(range.right(), std::max(0.0, screen.right())),
                    std::min(range.bottom(), std::max(0.0, screen.bottom())))};
}

bool PairFacts::isReachable(const Trial& trial) const
{
    return std::ranges::all_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t thing) {
        return rangeOf(thing)
            .adjusted(-slack(), -slack(), slack(), slack())
            .contains(trial.moved.at(thing));
    });
}

const PairTest::Sample& PairFacts::together() const
{
    return *std::ranges::min_element(test().samples(), {}, [this](const PairTest::Sample& sample) {
        return (sample.trial.offset() - trials().together()).manhattanLength();
    });
}

bool PairFacts::areShapesKnown() const
{
    return !trials().silhouette(0).isGuessed() && !trials().silhouette(1).isGuessed();
}

bool PairFacts::isPosition(const QString& name) const
{
    return std::ranges::any_of(game().things(), [&](const Thing& thing) {
        return std::ranges::any_of(thing.handles, [&](const auto& handle) {
            return handle && handle->variable != Handle::mouse &&
                   plainPath(game().variables().at(handle->variable).path) == name;
        });
    });
}

Effect PairFacts::effectOf(PairTrials& pair, const Trial& trial, const Outcome& hit) const
{
    // A wall matters only to someone who walks, and a button to someone who clicks.
    const QList<Event> busy =
        QList{Event::ofKey(u" "_s, true), Event::ofButton(0, true)} + pressing(2) + pressing(1);
    Effect effect = Effect::None;
    for (const QList<Event>& input : {QList<Event>(), busy}) {
        const Reaction reaction = reactionTo(pair, trial, hit, input);
        if (reaction.doesAnything()) {
            return Effect::Acts;
        }
        effect = reaction.asksMore ? Effect::AsksMore : effect;
    }
    return effect;
}

SourceLine PairFacts::placeOfUse(const Trial& trial) const
{
    const auto last = std::ranges::max_element(trial.outcomes, {},
                                               [](const auto& outcome) { return outcome.second; });
    return last == trial.outcomes.end() ? test().site().place
                                        : test().sites()[last->first.key.first].place;
}

QList<Event> PairFacts::pressing(std::size_t way) const
{
    QList<Event> events;
    for (const QString& key : play.directionKeys().at(way)) {
        events.append(Event::ofKey(key, true));
    }
    return events;
}

Walk PairFacts::walk(std::size_t walker, QPointF from, std::size_t way) const
{
    const Thing& thing = trials().thing(walker);
    QList<Step> steps(Walk::frames + 2, {.trace = true, .blind = true});
    steps[0] = game().placing({{trials().indexOf(walker), from}}, {.blind = true});
    steps[2].events = pressing(way);
    for (Step& step : steps) {
        for (const auto& handle : thing.handles) {
            step.watch.append(std::max(0, handle.value_or(Handle()).variable));
        }
    }
    const QList<Frame> frames = game().play(steps).frames;
    const auto placeAfter = [&frames](qsizetype frame) {
        const QList<Record> trace = frames.value(frame).trace;
        const auto last = std::ranges::find_if(trace.crbegin(), trace.crend(), &Record::isWatch);
        return last == trace.crend() ? QPointF() : QPointF(last->values[0], last->values[1]);
    };
    Walk walked{frames.size() == steps.size() ? placeAfter(frames.size() - 1) - placeAfter(1)
                                              : QPointF()};
    const Outcome hit = test().hits().first();
    for (const Frame& frame : frames.mid(2)) {
        walked.hits += std::ranges::any_of(frame.trace,
                                           [&](const Record& record) {
                                               return Outcome{keyOf(record), record.answer} == hit;
                                           })
                           ? 1
                           : 0;
    }
    return walked;
}

QList<double> PairFacts::valuesWhileHeld(const Trial& trial, const QString& name) const
{
    constexpr int frames = 4;
    QList<Step> steps = trials().stepsFor(trial.asked, {.read = true});
    steps += QList<Step>(frames - 1, steps.last());
    QList<double> values;
    for (const Frame& frame : game().play(steps).frames) {
        for (const Variable& variable : frame.variables) {
            if (variable.number && plainPath(variable.path) == name) {
                values.append(*variable.number);
            }
        }
    }
    return values;
}

} // namespace hitbox::games
