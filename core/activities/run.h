#pragma once

#include "core/activities/motion.h"

#include <deque>

namespace hitbox {

/// A scene in motion, with a past to go back into.
///
/// Only the player is recorded in every frame. The other shapes follow from a snapshot each second,
/// and what is older than a minute is dropped, so memory stays bounded.
class Run {
public:
    static constexpr int keptFrames = 60 * framesPerSecond;

    explicit Run(const Scene& start);

    const Scene& scene() const { return m_scene; }
    const QList<Shape>& previousShapes() const { return m_previous; }
    const Findings& findings() const { return m_findings; }

    int frame() const { return m_frame; }
    int firstFrame() const { return m_first; }
    int lastFrame() const { return m_first + static_cast<int>(m_player.size()) - 1; }

    /// Unsteered, it replays the recording as far as that goes. With `steer`, the player moves by
    /// that much in place of its own speed, stays in the world, and the recording ends here.
    void step(std::optional<Point> steer = std::nullopt);
    void seek(int frame);

    /// The shape at `index` in each frame from firstFrame(), and `ahead` unsteered frames more.
    QList<Figure> track(int index, int ahead) const;

private:
    struct Pose {
        Point position;
        Point speed;
    };

    void replayStep();
    const Pose& poseAt(int frame) const
    {
        return m_player[static_cast<std::size_t>(frame - m_first)];
    }

    Scene m_scene;
    QList<Shape> m_previous;
    Findings m_findings;
    int m_frame = 0;
    int m_first = 0; ///< Always a whole number of seconds.
    std::deque<Pose> m_player;
    std::deque<QList<Shape>> m_snapshots;
};

} // namespace hitbox
