#include "core/checking/games/experiments/autoplay.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

constexpr int framesInStretch = 10;
constexpr qsizetype mostKeys = 10;
constexpr qsizetype mostClicks = 12;

/// The letters and digits that the code may ask about, in any of the libraries' ways.
QStringList keysNamedIn(const QString& source)
{
    static const QRegularExpression byName(
        uR"((?|\b(?:K_|KEY_|Key|Digit|keyboard\.|keys\.)([a-zA-Z0-9])\b|key\w*\W{1,8}['"]([a-zA-Z0-9])['"]|case ['"](\w)['"]))"_s);
    static const QRegularExpression byCode(uR"((?:key\w*\W{1,6}|case )(\d\d)\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList keys;
    for (const auto& match : byName.globalMatch(source)) {
        keys.append(match.captured(1).toLower());
    }
    for (const auto& match : byCode.globalMatch(source)) {
        if (const QChar sign(match.captured(1).toInt()); sign.isLetterOrNumber()) {
            keys.append(sign.toLower());
        }
    }
    for (const auto& [word, key] : {std::pair{u"CTRL"_s, u"Control"_s}, {u"SHIFT"_s, u"Shift"_s}}) {
        if (source.contains(word)) {
            keys.prepend(key);
        }
    }
    keys.removeDuplicates();
    return keys;
}

QList<Step> idle(int frames)
{
    return QList<Step>(frames);
}

/// Down for three frames, and then time to take effect.
QList<Step> tapping(const QList<Event>& before, Event press)
{
    QList<Step> steps = idle(8);
    steps[0].events = before;
    steps[1].events = {press};
    press.isDown = false;
    steps[4].events = {press};
    return steps;
}

std::pair<int, QSize> lookOf(const Draw& draw)
{
    return {draw.callStack, draw.box.size().toSize()};
}

} // namespace

Autoplay::Autoplay(GameRun& run, const QString& source)
    : m_run(run), m_keys(keysNamedIn(source)),
      m_usesMouse(source.contains(QRegularExpression(u"mouse|click|pointer|touch|Button"_s,
                                                     QRegularExpression::CaseInsensitiveOption)))
{
    const QStringList arrows{u"Left"_s, u"Up"_s, u"Right"_s, u"Down"_s};
    const bool isFrench = m_keys.contains(u"z"_s) && m_keys.contains(u"q"_s);
    for (std::size_t side = 0; side < m_directions.size(); ++side) {
        const QString letter = QStringView(isFrench ? u"qzds" : u"awds")
                                   .sliced(static_cast<qsizetype>(side), 1)
                                   .toString();
        m_directions.at(side) = {arrows[static_cast<qsizetype>(side)]};
        if (m_keys.contains(letter)) {
            m_directions.at(side).append(letter);
        }
    }
    m_keys = QStringList{u"\r"_s, u" "_s} + m_keys.mid(0, mostKeys);

    State start = after({}, idle(1));
    const QSize size = start.moment.screen.size;
    QList<Step> settling = idle(framesInStretch);
    settling[0].events = {Event::ofMouse({size.width() / 3, 2 * size.height() / 3})};
    for (const QList<Step>& steps : {settling.mid(0, 2), settling.mid(2)}) {
        if (const State next = start.isOver ? start : after(start, steps); !next.isOver) {
            start = next;
        }
    }
    m_last = start;
    if (start.moment.snapshot) {
        m_untried.append(start);
    }
}

void Autoplay::note(const Frame& frame)
{
    QHash<int, int> counts;
    for (const Draw& draw : frame.draws) {
        m_ranges[lookOf(draw)] |= QRectF(draw.onScreen().center(), QSizeF(1e-3, 1e-3));
        ++counts[draw.callStack];
    }
    for (const auto& [callStack, count] : counts.asKeyValueRange()) {
        m_counts[callStack].insert(count);
    }
    m_cover += frame.cover;
}

QRectF Autoplay::rangeOf(const Draw& draw) const
{
    return m_ranges.value(lookOf(draw)) | QRectF(draw.onScreen().center(), QSizeF(1e-3, 1e-3));
}

Autoplay::State Autoplay::after(State state, const QList<Step>& steps)
{
    if (state.moment.snapshot) {
        m_run.restore(state.moment.snapshot);
    }
    QList<Step> given = steps;
    for (qsizetype index = 0; index < given.size(); ++index) {
        given[index].cover = true;
        // Only some games draw in every frame, and those are the ones that can do without.
        given[index].blind = index + 1 < given.size() && given[index].events.isEmpty();
        for (const Event& event : std::as_const(given[index].events)) {
            state.moment.mouse =
                event.kind == Event::Kind::Mouse ? event.position : state.moment.mouse;
            state.isIdle &= event.kind == Event::Kind::Mouse;
        }
    }
    const qsizetype known = m_cover.size() + m_counts.size();
    state.recentSites.clear();
    const Played played = m_run.play(given);
    for (const Frame& frame : played.frames) {
        note(frame);
        state.moment.screen.size = frame.size;
        state.moment.screen.add(frame.draws);
        state.buttons = frame.buttons;
        state.sites = frame.cover.isEmpty() ? state.sites : frame.sitesRun();
        state.recentSites += state.sites;
        state.isOver |= frame.hasStopped;
    }
    if (played.error && (!m_error || (state.isIdle && !m_failsByItself))) {
        m_error = played.error;
        m_failsByItself = state.isIdle;
    }
    state.isOver |= played.error || played.frames.size() < steps.size();
    state.news = static_cast<int>(m_cover.size() + m_counts.size() - known);
    state.isPlayed = false;
    state.drawCalls.clear();
    for (const Draw& draw : state.moment.screen.draws.mid(state.moment.screen.firstOfFrame)) {
        state.drawCalls.insert(draw.callStack);
    }
    state.moment.history += steps;
    state.moment.snapshot = played.error ? nullptr : m_run.save();
    return state;
}

/// A button may be part of a picture, so that only the code's comparisons tell where it is.
QList<QPoint> Autoplay::clicksComparedWith(const State& state)
{
    constexpr int inside = 4;
    constexpr qsizetype mostColumns = 6;
    const auto comparedAt = [&](QPoint mouse, int coordinate) {
        QList<Step> steps(2, {.trace = true, .blind = true});
        steps[0].events = {Event::ofMouse(mouse), Event::ofButton(0, true)};
        steps[1].events = {Event::ofButton(0, false)};
        m_run.restore(state.moment.snapshot);
        QList<int> numbers;
        for (const Frame& frame : m_run.play(steps).frames) {
            for (const Record& record : frame.trace) {
                for (const std::size_t side : {0, 1}) {
                    const double other = record.values.at(1 - side) + inside;
                    if (m_run.sites()[record.site].isOrdering() &&
                        record.values.at(side) == coordinate && other > 0 &&
                        other < largestScreen && !numbers.contains(qRound(other))) {
                        numbers.append(qRound(other));
                    }
                }
            }
        }
        return numbers;
    };
    constexpr QPoint corner(-13, -17); // No other number is likely to be one of these.
    QList<QPoint> clicks;
    for (const int x : comparedAt(corner, corner.x()).mid(0, mostColumns)) {
        for (const int y : comparedAt({x, corner.y()}, corner.y())) {
            clicks.append({x, y});
        }
    }
    return clicks.mid(0, mostClicks / 2);
}

QList<QList<Step>> Autoplay::actionsAt(const State& state)
{
    QList<QList<Step>> actions;
    for (const QString& key : m_keys + QStringList{u"Up"_s, u"Down"_s, u"Right"_s}) {
        actions.append(tapping({}, Event::ofKey(key, true)));
    }
    if (!m_usesMouse && state.buttons.isEmpty()) {
        return actions;
    }
    const Screen& screen = state.moment.screen;
    QList<Draw> targets = screen.draws.mid(screen.firstOfFrame);
    std::ranges::stable_partition(targets, &Draw::isWriting);
    QList<QPoint> clicks = clicksComparedWith(state)
                           << QPoint(screen.size.width() / 2, screen.size.height() / 2);
    for (const Draw& draw : state.buttons + targets) {
        const QPoint centre = draw.onScreen().center().toPoint();
        const auto isNear = [centre](QPoint other) {
            return (other - centre).manhattanLength() < 6;
        };
        if (QRect({}, screen.size).contains(centre) && std::ranges::none_of(clicks, isNear)) {
            clicks.append(centre);
        }
    }
    for (const QPoint click : clicks.mid(0, mostClicks)) {
        actions.append(tapping({Event::ofMouse(click)}, Event::ofButton(0, true)));
    }
    return actions;
}

/// Holds the keys for one way, and fires with a key or the mouse.
QList<Step> Autoplay::stretchOfPlay(std::size_t way, int stretch) const
{
    QStringList firing = m_keys.mid(1);
    for (const QStringList& keys : m_directions) {
        firing.removeIf([&](const QString& key) { // P, Q and R tend to pause, quit and restart.
            return keys.contains(key) || key == u"p" || key == u"q" || key == u"r";
        });
    }
    QList<Event> presses{
        Event::ofKey(firing[(stretch * static_cast<qsizetype>(way)) % firing.size()], true)};
    for (const QString& key : m_directions.at(way)) {
        presses.append(Event::ofKey(key, true));
    }
    if (m_usesMouse && stretch % 2 == 1) {
        presses.append(Event::ofButton(0, true));
    }
    QList<Step> steps = idle(framesInStretch);
    steps.first().events = presses;
    for (Event& press : presses) {
        press.isDown = false;
    }
    steps[framesInStretch - 2].events = presses;
    return steps;
}

/// Goes each way in turn from the same start, and then stands still: for longer if nothing comes.
void Autoplay::playAround(const State& start, const QSet<int>& wanted)
{
    constexpr int stretchesEachWay = 4;
    constexpr int stretchesAtRest = 14;
    constexpr int longWaits = 8;
    constexpr int framesInLongWait = 45;
    QList<State> states{start};
    const auto playOn = [&](State& state, const QList<Step>& steps) {
        state = state.isOver ? state : after(state, steps);
        const auto offersAsMuch = [&](const State& other) {
            return other.sites.contains(state.sites) &&
                   other.recentSites.contains(state.recentSites) &&
                   other.moment.screen.draws.size() >= state.moment.screen.draws.size();
        };
        if (!state.isOver && std::ranges::none_of(states, offersAsMuch)) {
            states.append(state);
        }
        if (!state.isOver && state.news > 0) {
            m_untried.append(state);
        }
    };
    for (std::size_t way = 0; way < m_directions.size(); ++way) {
        State state = start;
        for (int stretch = 0; stretch < stretchesEachWay; ++stretch) {
            playOn(state, stretchOfPlay(way, stretch));
        }
    }
    State state = start;
    for (int stretch = 0; stretch < stretchesAtRest; ++stretch) {
        playOn(state, idle(framesInStretch));
    }
    const auto isWanted = [&](const State& each) { return each.sites.intersects(wanted); };
    for (int wait = 0; wait < longWaits && std::ranges::none_of(states, isWanted); ++wait) {
        playOn(state, idle(framesInLongWait));
    }
    m_candidates += states;
}

/// A new screen is first played in, and has its keys and clicks tried in a later turn.
void Autoplay::explore(const QSet<int>& wanted)
{
    constexpr int newsOfScreen = 6;
    constexpr qsizetype mostWaiting = 12;
    std::ranges::stable_sort(m_untried, std::greater(), [&](const State& each) {
        return std::pair(!each.isPlayed && worthOf(each, wanted) > 0, each.news);
    });
    m_untried = m_untried.mid(0, mostWaiting);
    State state = m_untried.takeFirst();
    if (!state.isPlayed &&
        (state.isIdle || state.news >= newsOfScreen || worthOf(state, wanted) > 0)) {
        state.isPlayed = true;
        m_untried.append(state);
        playAround(state, wanted);
        return;
    }
    for (const QList<Step>& action : actionsAt(state)) {
        if (const State next = after(state, action); next.news > 0 && !next.isOver) {
            m_untried.append(next);
        }
    }
}

/// A test may run behind a menu, or before its things are drawn. So it gets another chance when
/// something new is on the screen, or runs.
int Autoplay::worthOf(const State& state, const QSet<int>& wanted) const
{
    constexpr int mostChances = 3;
    constexpr int worthIfRunning = 10;
    const bool looksNew = !m_drawCallsInMoments.contains(state.drawCalls) ||
                          std::ranges::any_of(state.sites, [this](int site) {
                              return !m_momentsWith.contains(site);
                          });
    int worth = 0;
    for (const int site : (state.recentSites & wanted)) {
        const int chances = m_momentsWith.value(site);
        if (chances == 0 || (looksNew && chances < mostChances)) {
            worth += state.sites.contains(site) ? worthIfRunning : 1;
        }
    }
    return worth;
}

void Autoplay::playLong(Work until)
{
    constexpr int turns = 6;
    constexpr int framesInTurn = 100;
    State state = m_last;
    for (int turn = 0; turn < turns && !state.isOver && m_run.work() < until; ++turn) {
        state = after(state, idle(framesInTurn));
    }
}

std::optional<Moment> Autoplay::nextMoment(const QSet<int>& wanted, Work until)
{
    constexpr qsizetype enoughDraws = 24;
    const auto isWorthIt = [&](const State& state) { return worthOf(state, wanted) > 0; };
    while (std::ranges::none_of(m_candidates, isWorthIt) && !m_untried.isEmpty() &&
           m_run.work() < until) {
        explore(wanted);
    }
    const auto best = std::ranges::max_element(m_candidates, {}, [&](const State& state) {
        return std::tuple(worthOf(state, wanted), state.drawCalls.size(),
                          std::min(state.moment.screen.draws.size(), enoughDraws));
    });
    const bool isFirst = m_drawCallsInMoments.isEmpty();
    if (best == m_candidates.end() || (!isFirst && !isWorthIt(*best))) {
        return std::nullopt;
    }
    const State state = m_candidates.takeAt(best - m_candidates.begin());
    for (const int site : state.recentSites) {
        ++m_momentsWith[site];
    }
    m_drawCallsInMoments += state.drawCalls;
    m_last = state;
    return state.moment;
}

} // namespace hitbox::games
