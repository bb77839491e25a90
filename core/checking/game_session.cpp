#include "core/checking/game_session.h"

#include "core/checking/games/experiments/related_pairs.h"
#include "core/checking/games/pair_scene.h"
#include "core/checking/games/running/painting.h"
#include "core/checking/games/running/timeline.h"

#include <cmath>

namespace hitbox {

namespace {

/// The first frame also holds all of a game's setting up, so it cannot be played again.
constexpr int firstPausable = 2;

/// The one that was picked before, or else the nearest.
std::optional<qsizetype> partnerAmong(QList<qsizetype> partners, qsizetype thing,
                                      const QList<games::Thing>& things,
                                      const std::array<qsizetype, 2>& before)
{
    partners.removeAll(thing);
    if (partners.isEmpty()) {
        return std::nullopt;
    }
    return std::ranges::min(partners, {}, [&](qsizetype each) {
        return std::pair(
            std::ranges::count(before, each) == 0,
            (things[each].box.center() - things[thing].box.center()).manhattanLength());
    });
}

} // namespace

GameSession::GameSession(const std::atomic_bool& cancelled) : m_cancelled(cancelled) {}

GameSession::~GameSession() = default;

void GameSession::leavePause()
{
    m_study.reset();
    m_candidates.reset();
    m_offsets.clear();
    m_idleLine.reset();
    if (std::exchange(m_paused, nullptr)) {
        m_timeline->loseTrack();
    }
}

void GameSession::restart(const QMap<int, games::Step>& steps, int frame, const QStringList& things,
                          const QHash<QString, QPointF>& offsets)
{
    leavePause();
    m_timeline.reset();
    m_timeline = std::make_unique<games::Timeline>(m_project, m_cancelled);
    m_timeline->setSteps(steps, frame);
    seek(frame);
    if (things.isEmpty()) {
        return;
    }
    inspect();
    if (m_paused) {
        pick(m_paused->thingCalled(things.value(0)), m_paused->thingCalled(things.value(1)));
        for (const auto& [name, offset] : offsets.asKeyValueRange()) {
            move(m_paused->thingCalled(name), offset);
        }
    }
}

void GameSession::load(const Project& project)
{
    m_project = project;
    restart({}, firstPausable, {}, {});
}

void GameSession::reload(const Project& project)
{
    m_project = project;
    QHash<QString, QPointF> offsets;
    for (const auto& [thing, offset] : m_offsets.asKeyValueRange()) {
        offsets.insert(m_paused->things().at(thing).name, offset);
    }
    const auto steps = m_timeline ? m_timeline->steps() : QMap<int, games::Step>();
    restart(steps, m_played.frame,
            m_study ? QStringList{m_study->name(0), m_study->name(1)} : QStringList(), offsets);
}

void GameSession::show(const GameEvidence& evidence)
{
    QMap<int, games::Step> steps;
    for (int frame = 0; frame < evidence.steps.size(); ++frame) {
        steps.insert(frame, evidence.steps[frame]);
    }
    QHash<QString, QPointF> offsets;
    for (qsizetype index = 0; index < evidence.things.size(); ++index) {
        offsets.insert(evidence.things[index], evidence.offsets.value(index));
    }
    restart(steps, static_cast<int>(evidence.steps.size()) + 1, evidence.things, offsets);
}

void GameSession::play(const QList<games::Event>& events, int frames)
{
    if (m_paused && !m_offsets.isEmpty()) {
        // The frame on show is played again, with the things where they have been put.
        games::Step step = m_paused->placing(m_offsets, m_paused->moment().step);
        for (const auto& [variable, value] : std::exchange(step.put, {})) {
            step.set.insert(m_paused->variables().at(variable).path, value);
        }
        leavePause();
        m_timeline->play(step, 1);
    } else if (m_paused) {
        seek(m_played.frame);
    }
    const QList<games::Event> releases =
        std::exchange(m_isResting, false) ? m_timeline->releases() : QList<games::Event>();
    m_timeline->play({.events = releases + events}, frames);
    noteFrame();
}

void GameSession::seek(int frame)
{
    leavePause();
    m_isResting = true;
    // By way of the frame before, so that there is a last frame also at a snapshot.
    frame = std::max({frame, firstPausable, m_timeline->earliest() + 1});
    m_timeline->seek(frame - 1);
    m_timeline->seek(frame);
    noteFrame();
}

void GameSession::noteFrame()
{
    const games::Frame& frame = m_timeline->lastFrame();
    m_played = {.size = frame.size,
                .isPixelArt = m_timeline->run().library() == Library::Pyxel,
                .frame = m_timeline->position(),
                .milliseconds = frame.milliseconds,
                .hasStopped = frame.hasStopped,
                .hasEnded = m_timeline->hasEnded(),
                .error = m_timeline->error()};
}

void GameSession::inspect()
{
    if (m_paused || m_timeline->position() < firstPausable) {
        m_played.isInspected = true;
        return;
    }
    m_isResting = true;
    // A game that has stopped draws nothing more, so its last picture is the one to look at.
    const int before =
        std::max({m_timeline->lastDrawn(), firstPausable - 1, m_timeline->earliest()});
    const bool drawsOnInput =
        m_timeline->lastFrame().draws.isEmpty() && m_timeline->run().library() == Library::Canvas;
    m_timeline->seek(drawsOnInput ? m_timeline->position() - 1 : before);
    m_played.frame = m_timeline->position() + 1;
    m_played.isInspected = true;
    const games::Moment moment{m_timeline->run().save(), m_timeline->screen(), m_timeline->mouse(),
                               m_timeline->steps().value(m_timeline->position())};
    m_paused = std::make_unique<games::PausedGame>(m_timeline->run(), moment);
}

const QList<games::ThingPair>& GameSession::candidates()
{
    if (m_candidates) {
        return *m_candidates;
    }
    QList<games::ThingPair>& pairs = m_candidates.emplace();
    std::ranges::transform(games::candidatePairs(*m_paused), std::back_inserter(pairs),
                           &games::CandidatePair::things);
    return pairs;
}

void GameSession::pick(qsizetype first, qsizetype second)
{
    const auto isThing = [this](qsizetype thing) {
        return m_paused && thing >= 0 && thing < m_paused->things().size();
    };
    if (isThing(first) && isThing(second) && first != second) {
        m_study = std::make_unique<games::PairStudy>(*m_paused, first, second);
        m_idleLine.reset();
    }
}

void GameSession::pickAny()
{
    if (!m_paused || m_study) {
        return;
    }
    for (const auto& [first, second] : candidates()) {
        pick(first, second);
        if (m_study && m_study->test.exists()) {
            return;
        }
    }
    m_study.reset();
}

void GameSession::pickWithPartner(qsizetype thing)
{
    const std::array before{m_study ? m_study->trials.indexOf(0) : -1,
                            m_study ? m_study->trials.indexOf(1) : -1};
    if (!m_paused || thing >= m_paused->things().size() || std::ranges::count(before, thing) > 0) {
        return;
    }
    const QList<games::Thing>& things = m_paused->things();
    for (const auto& [first, second] : candidates()) {
        for (const auto& [own, other] : {std::pair(second, first), std::pair(first, second)}) {
            if (things[own].kind != things[thing].kind) {
                continue;
            }
            const auto partner =
                partnerAmong(games::membersLike(*m_paused, other), thing, things, before);
            if (!partner) {
                continue;
            }
            const games::ThingPair pair = own == second ? games::ThingPair{*partner, thing}
                                                        : games::ThingPair{thing, *partner};
            pick(pair.first, pair.second);
            if (m_study && m_study->test.exists()) {
                return;
            }
        }
    }
    m_study.reset();
    pick(before[0] >= 0 ? before[0] : (thing + 1) % things.size(), thing);
}

void GameSession::pickLine(const SourceLine& pointedAt)
{
    const SourceLine line =
        m_timeline->run().sites().testAt(pointedAt, m_project.textOf(pointedAt));
    m_study.reset();
    m_idleLine = line;
    if (!m_paused) {
        return;
    }
    for (const games::CandidatePair& candidate : games::candidatePairs(*m_paused, line)) {
        const auto [first, second] = candidate.things;
        auto study = std::make_unique<games::PairStudy>(*m_paused, first, second,
                                                        std::array<std::size_t, 2>{1, 1}, line);
        if (study->test.exists()) {
            m_study = std::move(study);
            m_idleLine.reset();
            return;
        }
    }
}

void GameSession::move(qsizetype thing, QPointF offset)
{
    if (!m_paused || thing < 0 || thing >= m_paused->things().size()) {
        return;
    }
    QPointF possible;
    for (const std::size_t axis : {0, 1}) {
        if (const auto& handle = m_paused->things()[thing].handles.at(axis)) {
            possible += games::onAxis(
                axis, std::round(games::along(offset, axis) / handle->pixels) * handle->pixels);
        }
    }
    m_offsets[thing] = possible;
}

QImage GameSession::picture(const std::optional<games::PairView>& pair)
{
    const QSize size = m_played.size;
    if (size.isEmpty()) {
        return {};
    }
    const double fitting = m_room.isEmpty() ? 1
                                            : std::min(1.0 * m_room.width() / size.width(),
                                                       1.0 * m_room.height() / size.height());
    const QList<games::Draw> draws =
        m_paused && !m_paused->frame().draws.isEmpty()
            ? games::drawsWith(*m_paused, m_offsets) + (pair ? pair->copies : QList<games::Draw>())
            : m_timeline->screen().draws + m_timeline->lastFrame().buttons;
    return games::painted(draws, QRectF({}, size), m_played.isPixelArt ? 1 : fitting,
                          m_played.isPixelArt);
}

GameSight GameSession::sight()
{
    if (!m_timeline) {
        return {};
    }
    GameSight sight = m_played;
    sight.firstFrame = std::max(firstPausable, m_timeline->earliest() + 1);
    sight.lastFrame = std::max(sight.frame, m_timeline->length());
    sight.missing = m_timeline->run().missing();
    sight.gaps = m_timeline->run().gaps();
    sight.idleLine = m_idleLine;
    for (qsizetype index = 0; m_paused && index < m_paused->things().size(); ++index) {
        const games::Thing& thing = m_paused->things()[index];
        sight.things.append({thing.name, thing.kind, thing.box.translated(m_offsets.value(index)),
                             !thing.isFixed(), m_offsets.value(index)});
    }
    if (m_study) {
        sight.picked = {m_study->trials.indexOf(0), m_study->trials.indexOf(1)};
        sight.pair = games::viewOf(*m_study, m_offsets, m_project);
    }
    if (const auto guard =
            m_paused && m_idleLine
                ? games::whatKeptOut(m_paused->frame(), m_paused->sites(), *m_idleLine, m_project)
                : std::nullopt) {
        sight.keptOutBy = m_paused->sites()[guard->site];
        sight.keptOutByAnswer = guard->answer;
    }
    sight.picture = picture(sight.pair);
    return sight;
}

Scene GameSession::scene() const
{
    return m_study ? games::pictureSceneOf(*m_study, games::viewOf(*m_study, m_offsets, m_project))
                   : Scene();
}

} // namespace hitbox
