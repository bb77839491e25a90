#include "core/activities/run.h"

#include <algorithm>

namespace hitbox {

Run::Run(const Scene& start) : m_scene(start), m_previous(start), m_snapshots{start}
{
    record(std::nullopt, 0);
    find({});
}

void Run::step(std::optional<Point> steer)
{
    if (m_scene.count() == 0) {
        return;
    }
    if (steer) {
        m_records.resize(static_cast<std::size_t>(m_frame - m_first) + 1);
        m_snapshots.resize(static_cast<std::size_t>((m_frame - m_first) / framesPerSecond) + 1);
    }
    if (m_frame < lastFrame()) {
        find(play(recordAt(m_frame + 1).steer));
        return;
    }
    const QList<ShapeId> contacts = play(steer);
    record(steer, contacts.size());
    find(contacts);
    if (m_frame % framesPerSecond == 0) {
        m_snapshots.push_back(m_scene);
        if (m_frame - m_first > keptFrames) {
            m_snapshots.pop_front();
            m_records.erase(m_records.begin(), m_records.begin() + framesPerSecond);
            m_first += framesPerSecond;
        }
    }
}

void Run::seek(int frame)
{
    frame = std::clamp(frame, m_first, lastFrame());
    // From a snapshot before the frame, if there is one, so that the previous frame is known too.
    const int second = std::max(0, frame - 1 - m_first) / framesPerSecond;
    m_scene = m_snapshots[static_cast<std::size_t>(second)];
    m_previous = m_scene;
    m_frame = m_first + second * framesPerSecond;
    QList<ShapeId> contacts;
    while (m_frame < frame) {
        contacts = play(recordAt(m_frame + 1).steer);
    }
    find(contacts);
}

QList<Moment> Run::moments() const
{
    QList<Moment> moments;
    if (m_frame > m_first) {
        Scene again = m_previous;
        stepWorld(again, recordAt(m_frame).steer, &moments);
    }
    return moments;
}

std::optional<int> Run::mostTellingHit() const
{
    const auto rank = [this](int frame) {
        const Record& at = recordAt(frame);
        return at.contacts == 0 ? 0 : 2 * at.contacts + (at.steer.value_or(Point{}).x != 0 ? 1 : 0);
    };
    std::optional<int> best;
    for (int frame = m_first + 1; frame <= lastFrame(); ++frame) {
        if (rank(frame) > rank(frame - 1) && (!best || rank(frame) >= rank(*best))) {
            best = frame;
        }
    }
    return best;
}

QList<AnyFigure> Run::track(int index, int ahead) const
{
    QList<AnyFigure> figures;
    figures.reserve(lastFrame() - m_first + 1 + ahead);
    Shape shape = m_snapshots.front().shapes.at(index);
    for (int frame = m_first; frame <= lastFrame() + ahead; ++frame) {
        if (index == 0 && frame <= lastFrame()) {
            shape.figure = movedTo(shape.figure, recordAt(frame).position);
            shape.speed = recordAt(frame).speed;
        }
        figures.append(shape.figure);
        shape.speed.y += index == 0 ? m_scene.gravity : 0;
        advance(shape, m_scene.world);
    }
    return figures;
}

QList<ShapeId> Run::play(std::optional<Point> steer)
{
    m_previous = m_scene;
    ++m_frame;
    return stepWorld(m_scene, steer);
}

void Run::record(std::optional<Point> steer, qsizetype contacts)
{
    const Shape player = m_scene.shapes.value(0);
    m_records.push_back({steer, contacts, position(player.figure), player.speed});
}

void Run::find(const QList<ShapeId>& contacts)
{
    if (endsAtAHit(m_scene.onHit)) {
        m_findings = testFrame(m_previous.shapes, m_scene);
    } else {
        m_findings = {contacts.isEmpty() ? noShape : m_scene.indexOf(contacts.first())};
    }
}

} // namespace hitbox
