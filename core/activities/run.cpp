#include "core/activities/run.h"

namespace hitbox {
namespace {

/// A player that is outside the world may come in, but not go further out.
Coord steeredAlong(Coord start, Coord size, Coord by, Coord worldSize)
{
    return std::clamp(by, std::min<Coord>(0, -start), std::max<Coord>(0, worldSize - start - size));
}

} // namespace

Run::Run(const Scene& start)
    : m_scene(start), m_previous(start.shapes), m_findings(testFrame(start.shapes, start)),
      m_snapshots{start.shapes}
{
    const Shape player = start.shapes.value(0);
    m_player.push_back({position(player.figure), player.speed});
}

void Run::step(std::optional<Point> steer)
{
    if (m_scene.count() == 0) {
        return;
    }
    if (steer) {
        m_player.resize(static_cast<std::size_t>(m_frame - m_first) + 1);
        m_snapshots.resize(static_cast<std::size_t>((m_frame - m_first) / framesPerSecond) + 1);
    }
    const bool recording = m_frame == lastFrame();
    if (recording) {
        Shape player = m_scene.shapes.at(0);
        if (steer) {
            const Rectangle box = bounds(player.figure);
            const Point by{steeredAlong(box.x, box.width, steer->x, m_scene.world.width),
                           steeredAlong(box.y, box.height, steer->y, m_scene.world.height)};
            player.figure = movedTo(player.figure, position(player.figure) + by);
        } else {
            advance(player, m_scene.world);
        }
        m_player.push_back({position(player.figure), player.speed});
    }
    replayStep();
    m_findings = testFrame(m_previous, m_scene);

    if (recording && m_frame % framesPerSecond == 0) {
        m_snapshots.push_back(m_scene.shapes);
        if (m_frame - m_first > keptFrames) {
            m_snapshots.pop_front();
            m_player.erase(m_player.begin(), m_player.begin() + framesPerSecond);
            m_first += framesPerSecond;
        }
    }
}

void Run::seek(int frame)
{
    frame = std::clamp(frame, m_first, lastFrame());
    // From a snapshot before the frame, if there is one, so that the previous frame is known too.
    const int second = std::max(0, frame - 1 - m_first) / framesPerSecond;
    m_scene.shapes = m_snapshots[static_cast<std::size_t>(second)];
    m_previous = m_scene.shapes;
    m_frame = m_first + second * framesPerSecond;
    while (m_frame < frame) {
        replayStep();
    }
    m_findings = testFrame(m_previous, m_scene);
}

QList<Figure> Run::track(int index, int ahead) const
{
    QList<Figure> figures;
    figures.reserve(lastFrame() - m_first + 1 + ahead);
    Shape shape = m_snapshots.front().at(index);
    for (int frame = m_first; frame <= lastFrame() + ahead; ++frame) {
        if (index == 0 && frame <= lastFrame()) {
            shape.figure = movedTo(shape.figure, poseAt(frame).position);
            shape.speed = poseAt(frame).speed;
        }
        figures.append(shape.figure);
        advance(shape, m_scene.world);
    }
    return figures;
}

void Run::replayStep()
{
    m_previous = m_scene.shapes;
    for (Shape& shape : m_scene.shapes) {
        advance(shape, m_scene.world);
    }
    const Pose& pose = poseAt(++m_frame);
    Shape& player = m_scene.shapes.first();
    player.figure = movedTo(player.figure, pose.position);
    player.speed = pose.speed;
}

} // namespace hitbox
