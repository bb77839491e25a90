#pragma once

#include "core/activities/run.h"
#include "widgets/model/lab.h"
#include "widgets/play/frame_clock.h"

namespace hitbox {

/// The line of the game loop that has just been carried out.
enum class LoopLine : std::uint8_t { None, Move, Test, Stop, Draw };

/// A lab whose scene moves. The document holds frame 0, and only that frame can be edited.
class Game : public Lab {
    Q_OBJECT

public:
    /// Gives the player's move for the next frame, if the learner is steering.
    using Steering = std::function<std::optional<Point>()>;

    explicit Game(Document& document, QObject* parent = nullptr);

    /// In Dodge the scene cannot be edited, and the picture is bare while it runs.
    void setDodge(bool dodge) { m_dodge = dodge; }
    bool isDodge() const { return m_dodge; }
    void setSteering(Steering steering) { m_steering = std::move(steering); }

    const Scene& scene() const override { return m_run.scene(); }
    Mode mode() const override;
    const Run& run() const { return m_run; }
    FrameClock& clock() const { return *m_clock; }
    /// The shape that is explained together with the player.
    int rival() const { return m_rival; }
    LoopLine line() const { return m_line; }
    /// How many of this frame's tests have been made.
    int testsMade() const { return m_testsMade; }

    bool isRunning() const { return m_clock->isRunning(); }
    /// In Dodge, a hit ends the game.
    bool isOver() const { return m_dodge && m_run.findings().hit != noShape; }
    void setRunning(bool running);
    void restart();
    void seek(int frame);
    void stepFrame();
    /// One line of the loop at a time, which is one test at a time.
    void stepLine();

protected:
    void documentChanged() override;
    Analysis analyse() override;

private:
    void playFrames(int count);
    void showWholeFrame();
    int chooseRival() const;

    Run m_run;
    FrameClock* m_clock;
    Steering m_steering;
    bool m_dodge = false;
    LoopLine m_line = LoopLine::None;
    int m_testsMade = 0;
    int m_rival = noShape;
    int m_rivalSince = 0; ///< A frame.
};

} // namespace hitbox
