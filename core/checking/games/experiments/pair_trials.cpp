#include "core/checking/games/experiments/pair_trials.h"

#include <cmath>

namespace hitbox::games {
namespace {

using TurnKey = std::tuple<int, int, int>;

std::map<TurnKey, const Record*> byTurn(const Frame& frame)
{
    std::map<TurnKey, const Record*> records;
    for (const Record& record : frame.trace) {
        records[{record.site, record.callStack, record.turn}] = &record;
    }
    return records;
}

QHash<SiteKey, int> countsIn(const Frame& frame)
{
    QHash<SiteKey, int> counts;
    for (const Record& record : frame.trace) {
        ++counts[keyOf(record)];
    }
    return counts;
}

} // namespace

bool Link::follows(std::size_t thing) const
{
    return std::ranges::any_of(
        slopes, [thing](const auto& byThing) { return !byThing.at(thing).isNull(); });
}

PairTrials::PairTrials(PausedGame& game, qsizetype first, qsizetype second,
                       std::array<std::size_t, 2> movers)
    : m_game(game), m_things{first, second}, m_movers(movers)
{
    for (const std::size_t side : {0, 1}) {
        m_silhouettes.at(side) = Silhouette(game.drawsOf(thing(side)), thing(side).box);
        for (const auto& handle : thing(side).handles) {
            m_watched.append(std::max(0, handle.value_or(Handle()).variable));
        }
    }
    m_watched = game.variables().isEmpty() ? QList<int>() : m_watched;
    findPlacesWhenDrawn();

    const auto relating = [this](const Calibration& calibration) {
        QSet<int> sites;
        for (const Link& link : calibration.links) {
            if (relates(link)) {
                sites.insert(link.seen.site);
            }
        }
        return sites.size();
    };
    Calibration met = calibrate(placesFor(together()));
    if (relating(met) == 0) { // The game may hold the one that was moved back from that place.
        m_movers = {1 - movers[0], 1 - movers[1]};
        met = calibrate(placesFor(together()));
        m_movers = relating(met) > 0 ? m_movers : movers;
    }
    if (relating(met) == 0) { // Inside a rectangle, the distance to it is 0 everywhere.
        met = calibrate(placesFor(together() + reach()));
    }
    m_frames = 2;
    if (const Calibration later = calibrate(placesFor(together()));
        relating(later) > relating(met)) {
        met = later;
    } else {
        m_frames = 1;
    }
    if (relating(met) == 0) {
        return;
    }
    const QPointF apart = 1.5 * reach() + QPointF(4, 4);
    const Calibration before = calibrate(placesFor(together() - apart));
    const Calibration after = calibrate(placesFor(together() + apart));
    for (const Calibration* each : {&before, &after, &std::as_const(met)}) {
        learnFrom(*each);
    }
    findLoops(before, after);

    // The smaller of the two, since at one of those places the game may have held it back.
    std::array trials{before.trial, after.trial};
    for (const std::size_t side : {0, 1}) {
        std::array<QPointF, 2> drifts;
        for (const std::size_t index : {0, 1}) {
            pickOwnRecords(trials.at(index));
            drifts.at(index) =
                trials.at(index).moved.at(side) - trials.at(index).asked.value(indexOf(side));
        }
        m_drift.at(side) = std::ranges::min(drifts, {}, &QPointF::manhattanLength);
    }
}

bool PairTrials::relates(const Link& link) const
{
    return (link.follows(0) || thing(0).isFixed()) && (link.follows(1) || thing(1).isFixed()) &&
           link.thingCount() > 0;
}

bool PairTrials::isRelated() const
{
    return std::ranges::any_of(m_links, [this](const Link& link) { return relates(link); });
}

double PairTrials::lagInPixels() const
{
    return m_frames > 1 ? m_drift[0].manhattanLength() + m_drift[1].manhattanLength() : 0;
}

QPointF PairTrials::reach() const
{
    const QSizeF both = (silhouette(0).box().size() + silhouette(1).box().size()) / 2;
    return {both.width(), both.height()};
}

Offsets PairTrials::placesFor(QPointF offset) const
{
    Offsets places{{indexOf(0), {}}, {indexOf(1), {}}};
    for (const std::size_t axis : {0, 1}) {
        const std::size_t wanted = m_movers.at(axis);
        const std::size_t mover = thing(wanted).handles.at(axis) ? wanted : 1 - wanted;
        if (thing(mover).handles.at(axis)) {
            places[indexOf(mover)] += onAxis(axis, along(mover == 1 ? offset : -offset, axis));
        }
    }
    return places;
}

QList<Step> PairTrials::stepsFor(Offsets offsets, Step last) const
{
    for (const std::size_t side : {0, 1}) {
        offsets[indexOf(side)] -= m_drift.at(side);
    }
    last.watch = m_watched;
    last.trace = true;
    last.blind = !last.read;
    QList<Step> steps(m_frames - 1, m_game.placing(offsets, {.blind = true}));
    return steps << m_game.placing(offsets, last);
}

Trial PairTrials::play(const Offsets& offsets, const Step& last)
{
    const Played played = m_game.playTests(stepsFor(offsets, last));
    return {offsets,
            {offsets.value(indexOf(0)), offsets.value(indexOf(1))},
            played.frames.value(m_frames - 1),
            played.error};
}

Trial PairTrials::run(const Offsets& offsets, const Step& last)
{
    Trial trial = play(offsets, last);
    pickOwnRecords(trial);
    // An `and` hides the later comparisons, so some are first met in the middle of the trials.
    if (!last.flip && m_calibrationsLeft > 0 && hasStranger(trial)) {
        --m_calibrationsLeft;
        learnFrom(calibrate(offsets));
        pickOwnRecords(trial);
    }
    return trial;
}

bool PairTrials::isDrawnAsPlaced(const Offsets& offsets)
{
    const QList<Draw> draws = play(offsets, {.read = true}).frame.draws;
    const double slack = std::max(20.0, reach().manhattanLength() / 2);
    return std::ranges::all_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t side) {
        const Draw own = m_game.drawsOf(thing(side)).value(0, {.callStack = -1});
        const QPointF offset = offsets.value(indexOf(side));
        // A handle is known to move it, and the hit itself may then send it anywhere.
        const auto isThere = [&](const Draw& draw) {
            const QPointF off = draw.onScreen().center() - own.onScreen().center() - offset;
            return draw.callStack == own.callStack &&
                   (thing(side).handles[0] || qAbs(off.x()) < slack) &&
                   (thing(side).handles[1] || qAbs(off.y()) < slack);
        };
        return std::ranges::any_of(draws, isThere) ||
               std::ranges::count(draws, own.callStack, &Draw::callStack) == 0;
    });
}

void PairTrials::findPlacesWhenDrawn()
{
    const Frame plain = m_game.play({{.watch = m_watched, .trace = true}}).frames.value(0);
    for (const std::size_t side : {0, 1}) {
        const qsizetype drawnAt = plain.draws.value(thing(side).draws.value(0)).traceLength;
        for (const Record& record : plain.trace.mid(0, std::max<qsizetype>(1, drawnAt))) {
            if (record.isWatch()) {
                m_whenDrawn.at(side) = {record.values.at(2 * side), record.values.at(2 * side + 1)};
            }
        }
    }
}

/// Nudges one thing along one axis, and notes how each traced value follows.
void PairTrials::findSlopes(Calibration& calibration, std::size_t side, std::size_t axis,
                            const Offsets& offsets)
{
    constexpr double leastSlope = 1e-6;
    const auto& handle = thing(side).handles.at(axis);
    if (!handle) {
        return;
    }
    const QList<Record>& trace = calibration.trial.frame.trace;
    const auto nudgedBy = [&](double by) {
        Offsets nudged = offsets;
        nudged[indexOf(side)] += onAxis(axis, by);
        return play(nudged, {}).frame;
    };
    double by = std::max(2.0, handle->pixels);
    Frame frame = nudgedBy(by);
    // If the trace differs, it has crossed an edge, of some other thing perhaps.
    if (frame.trace.size() != trace.size()) {
        if (const Frame other = nudgedBy(-by); other.trace.size() == trace.size()) {
            frame = other;
            by = -by;
        }
    }
    const auto others = byTurn(frame);
    const QHash<SiteKey, int> counts = countsIn(calibration.trial.frame);
    const QHash<SiteKey, int> otherCounts = countsIn(frame);
    for (qsizetype index = 0; index < trace.size(); ++index) {
        const Record& record = trace[index];
        const auto other = others.find({record.site, record.callStack, record.turn});
        const bool isSameTurn = record.site >= 0 && other != others.end() &&
                                counts[keyOf(record)] == otherCounts[keyOf(record)];
        for (std::size_t value = 0; isSameTurn && value < record.values.size(); ++value) {
            const double slope = (other->second->values.at(value) - record.values.at(value)) / by;
            calibration.links[index].slopes.at(value).at(side) +=
                onAxis(axis, qAbs(slope) > leastSlope ? slope : 0);
        }
    }
}

PairTrials::Calibration PairTrials::calibrate(const Offsets& offsets)
{
    Calibration calibration{play(offsets, {})};
    const QList<Record>& trace = calibration.trial.frame.trace;
    calibration.links.resize(trace.size());
    for (const std::size_t side : {0, 1}) {
        for (const std::size_t axis : {0, 1}) {
            findSlopes(calibration, side, axis, offsets);
        }
    }
    for (qsizetype index = 0; index < trace.size(); ++index) {
        calibration.links[index].seen = trace[index];
        if (calibration.links[index].thingCount() > 0) {
            readPlaces(calibration.trial, index);
            calibration.links[index].seenAt = calibration.trial.moved;
        }
    }
    return calibration;
}

void PairTrials::learnFrom(const Calibration& calibration)
{
    for (const Link& link : calibration.links) {
        m_calibrated.insert(keyOf(link.seen));
        if (link.thingCount() > m_links.value(keyOf(link.seen)).thingCount()) {
            m_links[keyOf(link.seen)] = link;
        }
    }
}

void PairTrials::findLoops(const Calibration& one, const Calibration& other)
{
    const QHash<SiteKey, int> counts = countsIn(one.trial.frame);
    const QHash<SiteKey, int> otherCounts = countsIn(other.trial.frame);
    const auto ownTurnsIn = [this](const Calibration& calibration) {
        QHash<SiteKey, QSet<int>> own;
        for (const Link& link : calibration.links) {
            if (link.thingCount() > 0 &&
                link.thingCount() == m_links.value(keyOf(link.seen)).thingCount()) {
                own[keyOf(link.seen)].insert(link.seen.turn);
            }
        }
        return own;
    };
    const auto inOne = ownTurnsIn(one);
    const auto inOther = ownTurnsIn(other);
    QHash<SiteKey, QSet<int>> turns;
    for (const SiteKey& key : inOne.keys() + inOther.keys()) {
        // A loop that stops at a hit is shorter, but its turns up to there are the same.
        if (counts[key] == otherCounts[key] || inOne[key] == inOther[key]) {
            turns[key] = inOne[key] + inOther[key];
        }
    }
    // One that is about the player in every turn of a loop tells the turns no more apart.
    for (const auto& [key, own] : turns.asKeyValueRange()) {
        if (counts[key] == 1 || own.size() < counts[key] || relates(m_links[key])) {
            m_ownTurns.insert(key, own);
        }
    }
}

void PairTrials::readPlaces(Trial& trial, qsizetype record) const
{
    const QList<Record>& trace = trial.frame.trace;
    while (record >= 0 && !trace[record].isWatch()) {
        --record;
    }
    for (const std::size_t side : {0, 1}) {
        QPointF moved;
        for (const std::size_t axis : {0, 1}) {
            const auto& handle = thing(side).handles.at(axis);
            const double now =
                record >= 0 ? trace[record].values.at(2 * side + axis) : std::nan("");
            const double read =
                handle ? (now - along(m_whenDrawn.at(side), axis)) * handle->pixels : 0;
            const bool isRead = !std::isnan(read) && (!handle || handle->variable != Handle::mouse);
            moved += onAxis(
                axis, isRead ? read : std::round(along(trial.asked.value(indexOf(side)), axis)));
        }
        trial.moved.at(side) = moved;
    }
}

void PairTrials::pickOwnRecords(Trial& trial) const
{
    trial.own.clear();
    trial.outcomes.clear();
    const QList<Record>& trace = trial.frame.trace;
    bool isOwnTurn = true;
    qsizetype lastRelating = -1;
    for (qsizetype index = 0; index < trace.size(); ++index) {
        const Record& record = trace[index];
        if (m_ownTurns.contains(keyOf(record))) {
            isOwnTurn = m_ownTurns[keyOf(record)].contains(record.turn);
        }
        const auto link = m_links.find(keyOf(record));
        if (link != m_links.end() && isOwnTurn) {
            trial.own.append(index);
            if (relates(*link) && lastRelating < 0) {
                readPlaces(trial, index);
            }
            lastRelating = relates(*link) ? index : lastRelating;
            if (relates(*link) && (record.hasShapes() || keyOf(record) == m_decisive)) {
                trial.outcomes.try_emplace({keyOf(record), record.answer}, index);
            }
        } else if (m_game.sites()[record.site].kind == Site::Kind::Decision &&
                   lastRelating >= record.start) {
            trial.outcomes.try_emplace({keyOf(record), record.answer}, index);
        }
    }
}

bool PairTrials::hasStranger(const Trial& trial) const
{
    constexpr qsizetype closeAfter = 3; // Records: a nested `if` follows its outer one at once.
    const QList<Record>& trace = trial.frame.trace;
    return std::ranges::any_of(trial.own, [&](qsizetype own) {
        return std::ranges::any_of(trace.mid(own + 1, closeAfter), [this](const Record& record) {
            return record.site >= 0 && m_game.sites()[record.site].kind != Site::Kind::Decision &&
                   !m_calibrated.contains(keyOf(record));
        });
    });
}

} // namespace hitbox::games
