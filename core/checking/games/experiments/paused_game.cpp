#include "core/checking/games/experiments/paused_game.h"

#include "core/checking/games/experiments/thing_finder.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

/// How many parts of what look like tests have run.
qsizetype testsIn(const Frame& frame, const Sites& sites)
{
    const QSet<int> run = frame.sitesRun();
    qsizetype count = 0;
    for (const int site : run) {
        for (const int part : sites.looksLikeTest(site) ? sites.partsOf(site) : QList<int>()) {
            count += run.contains(part) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

bool Thing::followsMouse() const
{
    return std::ranges::any_of(
        handles, [](const auto& handle) { return handle && handle->variable == Handle::mouse; });
}

PausedGame::PausedGame(GameRun& run, Moment moment) : m_run(run), m_moment(std::move(moment))
{
    m_run.restore(m_moment.snapshot);
    m_variables = m_run.look();
    m_moment.snapshot = m_run.save();
    for (const Event& event : std::as_const(m_moment.step.events)) {
        m_moment.mouse = event.kind == Event::Kind::Mouse ? event.position : m_moment.mouse;
    }
    findNeededInput();
    m_frame = play({{.trace = true, .cover = true}}).frames.value(0);
    if (m_frame.draws.isEmpty()) { // It has drawn once and for all, as a target to click on is.
        m_frame.draws = m_moment.screen.draws;
    }
    m_things = findThings(*this);
}

/// Some games draw, or make their test, only when a key is pressed or at a click.
void PausedGame::findNeededInput()
{
    const QList<Event> tap{Event::ofKey(u"Shift"_s, true), Event::ofKey(u"Shift"_s, false)};
    const QList<Event> press{Event::ofButton(0, true)};
    const QList<Event> click{Event::ofButton(0, true), Event::ofButton(0, false)};
    const auto frameWith = [this](const QList<Event>& events) {
        return play({{.events = events, .cover = true}}).frames.value(0);
    };
    const Frame idle = frameWith({});
    qsizetype mostTests = testsIn(idle, sites());
    QList<Event> inputToDraw;
    for (const QList<Event>& input : {tap, press, click}) {
        const Frame frame = frameWith(input);
        if (idle.draws.isEmpty() && !frame.draws.isEmpty() && inputToDraw.isEmpty()) {
            inputToDraw = input;
        } else if (const qsizetype tests = testsIn(frame, sites()); tests > mostTests) {
            mostTests = tests;
            m_inputToTest = input;
        }
    }
    m_inputToDraw = inputToDraw;
}

qsizetype PausedGame::thingCalled(const QString& name) const
{
    const auto found = std::ranges::find(m_things, name, &Thing::name);
    return found == m_things.end() ? -1 : found - m_things.begin();
}

QList<Draw> PausedGame::drawsOf(const Thing& thing) const
{
    QList<Draw> draws;
    for (const qsizetype index : thing.draws) {
        draws.append(m_frame.draws.at(index));
    }
    return draws;
}

Step PausedGame::placing(const Offsets& offsets, Step step) const
{
    QPoint mouse = m_moment.mouse;
    for (const auto& [index, offset] : offsets.asKeyValueRange()) {
        for (const std::size_t axis : {0, 1}) {
            const std::optional<Handle>& handle = m_things.at(index).handles.at(axis);
            if (!handle) {
                continue;
            }
            // A whole number stays one, since it may be an index.
            const double exact = handle->value + along(offset, axis) / handle->pixels;
            const double value =
                handle->value == std::round(handle->value) ? std::round(exact) : exact;
            if (handle->variable == Handle::mouse) {
                (axis == 0 ? mouse.rx() : mouse.ry()) = qRound(value);
            } else {
                step.put.append({handle->variable, value});
            }
        }
    }
    if (mouse != m_moment.mouse) {
        step.events.prepend(Event::ofMouse(mouse));
    }
    return step;
}

Played PausedGame::play(QList<Step> steps)
{
    steps.first().events = m_moment.step.events + steps.first().events;
    steps.first().set = m_moment.step.set;
    for (Step& step : steps) {
        step.events += m_inputToDraw;
    }
    m_run.restore(m_moment.snapshot);
    return m_run.play(steps);
}

Played PausedGame::playTests(QList<Step> steps)
{
    steps.last().events += m_inputToTest;
    return play(steps);
}

} // namespace hitbox::games
