#include "core/checking/games/running/timeline.h"

namespace hitbox::games {
namespace {

constexpr int framesBetweenSnapshots = 40;
constexpr int mostSnapshots = 30;

} // namespace

void Timeline::setSteps(const QMap<int, Step>& steps, int count)
{
    m_steps = steps;
    m_length = count;
}

void Timeline::play(const Step& step, int frames)
{
    seek(m_position);
    m_steps.erase(m_steps.lowerBound(m_position), m_steps.end());
    m_saved.erase(m_saved.upperBound(m_position), m_saved.end());
    if (!step.events.isEmpty() || !step.set.isEmpty()) {
        m_steps.insert(m_position, step);
    }
    for (int frame = 0; frame < frames && (frame == 0 || !m_lastFrame.hasStopped); ++frame) {
        advance(m_position + 1);
    }
    m_length = m_position;
}

void Timeline::seek(int position)
{
    position = std::max(position, earliest());
    const auto after = m_saved.upperBound(position);
    if (after != m_saved.begin() &&
        (position < m_position || !m_isOnTrack || std::prev(after).key() > m_position)) {
        const auto saved = std::prev(after);
        m_run.restore(saved->snapshot);
        m_screen = saved->screen;
        m_position = m_lastDrawn = saved.key();
        m_error.reset();
        m_hasEnded = false;
    }
    m_isOnTrack = true;
    advance(position);
}

void Timeline::advance(int target)
{
    while (m_position < target && !m_hasEnded) {
        // There is no game to save before its first frame, so the first snapshot follows that.
        const int nextSnapshot =
            m_position == 0 ? 1
                            : (m_position / framesBetweenSnapshots + 1) * framesBetweenSnapshots;
        const bool isLongAgo = target - m_position > framesBetweenSnapshots * mostSnapshots;
        QList<Step> steps;
        for (int frame = m_position; frame < std::min(target, nextSnapshot); ++frame) {
            steps.emplace_back(m_steps.value(frame)).blind = isLongAgo;
        }
        const Played played = m_run.play(steps);
        for (const Frame& frame : played.frames) {
            m_lastDrawn = frame.draws.isEmpty() ? m_lastDrawn : m_position;
            m_screen.size = frame.size;
            m_screen.add(frame.draws);
            m_lastFrame = frame;
            ++m_position;
        }
        m_error = played.error;
        m_hasEnded = played.error || played.frames.size() < steps.size();
        if (m_position == nextSnapshot && !m_hasEnded && !m_saved.contains(m_position)) {
            m_saved.insert(m_position, {m_run.save(), m_screen});
        }
        if (m_saved.size() > mostSnapshots) {
            m_saved.erase(m_saved.begin());
        }
    }
    m_length = std::max(m_length, m_position);
}

QPoint Timeline::mouse() const
{
    QPoint position;
    for (auto step = m_steps.begin(); step != m_steps.lowerBound(m_position); ++step) {
        for (const Event& event : step->events) {
            position = event.kind == Event::Kind::Mouse ? event.position : position;
        }
    }
    return position;
}

QList<Event> Timeline::releases() const
{
    QList<Event> held;
    for (auto step = m_steps.begin(); step != m_steps.lowerBound(m_position); ++step) {
        for (const Event& event : step->events) {
            held.removeIf([&](const Event& other) {
                return other.kind == event.kind && other.key == event.key &&
                       other.button == event.button;
            });
            if (event.isDown) {
                held.emplace_back(event).isDown = false;
            }
        }
    }
    return held;
}

} // namespace hitbox::games
