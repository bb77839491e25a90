#pragma once

#include "core/activities/motion.h"

#include <deque>

namespace hitbox {

/// A scene in motion, with a past to go back into.
///
/// Only the steering and the player are recorded in every frame. The rest follows from a snapshot
/// each second, and what is older than a minute is dropped, so memory stays bounded.
class Run {
public:
    static constexpr int keptFrames = 60 * framesPerSecond;

    explicit Run(const Scene& start);

    const Scene& scene() const { return m_scene; }
    const Scene& previousScene() const { return m_previous; }
    const Findings& findings() const { return m_findings; }
    int frame() const { return m_frame; }
    int firstFrame() const { return m_first; }
    int lastFrame() const { return m_first + static_cast<int>(m_records.size()) - 1; }

    /// Unsteered, it replays the recording as far as that goes. With `steer`, the recording ends
    /// here.
    void step(std::optional<Point> steer = std::nullopt);
    void seek(int frame);

    /// The lines of the loop that led from the previous frame to this one.
    QList<Moment> moments() const;

    /// Of the recorded frames, those in which a move was asked for.
    qsizetype framesSteered() const
    {
        return std::ranges::count_if(m_records,
                                     [](const Record& record) { return record.steer.has_value(); });
    }
    bool hadHit(int frame) const { return recordAt(frame).contacts > 0; }
    /// The start of the recorded hit that shows most: with the most shapes, and while steering
    /// sideways. Of equals, the latest.
    std::optional<int> mostTellingHit() const;

    /// The shape at `index` in each frame from firstFrame(), and `ahead` unsteered frames more. It
    /// is for games that end at a hit, in which no shape changes another's course.
    QList<AnyFigure> track(int index, int ahead) const;

private:
    struct Record {
        std::optional<Point> steer;
        qsizetype contacts = 0;
        Point position; ///< The player's.
        Point speed;
    };

    QList<ShapeId> play(std::optional<Point> steer);
    void record(std::optional<Point> steer, qsizetype contacts);
    void find(const QList<ShapeId>& contacts);
    const Record& recordAt(int frame) const
    {
        return m_records[static_cast<std::size_t>(frame - m_first)];
    }

    Scene m_scene;
    Scene m_previous;
    Findings m_findings;
    int m_frame = 0;
    int m_first = 0; ///< Always a whole number of seconds.
    std::deque<Record> m_records;
    std::deque<Scene> m_snapshots;
};

} // namespace hitbox
