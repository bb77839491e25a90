#pragma once

#include "core/checking/games/running/game_run.h"

namespace hitbox::games {

/// A game with its past: every input since the start, and a snapshot now and then of the last
/// stretch. Any frame in that stretch can be reached by playing on from one of those.
class Timeline {
public:
    Timeline(const Project& project, const std::atomic_bool& cancelled) : m_run(project, cancelled)
    {
    }

    GameRun& run() { return m_run; }
    /// Takes this as the past, in place of none.
    void setSteps(const QMap<int, Step>& steps, int count);
    /// Those that have any input, by their frames.
    const QMap<int, Step>& steps() const { return m_steps; }

    /// How many frames the game has played, where it stands now.
    int position() const { return m_position; }
    int earliest() const { return m_saved.isEmpty() ? 0 : m_saved.firstKey(); }
    int length() const { return m_length; }

    /// Plays the next frames with this input, and forgets what came after them before. It stops
    /// early at a frame in which the game stops itself.
    void play(const Step& step, int frames);
    /// Stops early if the game does.
    void seek(int position);
    /// After experiments have used the engine, so that the next seek starts from a snapshot.
    void loseTrack() { m_isOnTrack = false; }

    const Screen& screen() const { return m_screen; }
    const Frame& lastFrame() const { return m_lastFrame; }
    /// The position just before the last frame that drew anything.
    int lastDrawn() const { return m_lastDrawn; }
    const std::optional<RunError>& error() const { return m_error; }
    bool hasEnded() const { return m_hasEnded; }
    QPoint mouse() const;
    /// What lets go of every key and button that is down.
    QList<Event> releases() const;

private:
    struct Saved {
        EngineSnapshot snapshot;
        Screen screen;
    };

    void advance(int target);

    GameRun m_run;
    QMap<int, Step> m_steps;
    QMap<int, Saved> m_saved;
    int m_position = 0;
    int m_length = 0;
    int m_lastDrawn = 0;
    Screen m_screen;
    Frame m_lastFrame;
    std::optional<RunError> m_error;
    bool m_hasEnded = false;
    bool m_isOnTrack = true;
};

} // namespace hitbox::games
