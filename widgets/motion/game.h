#pragma once

#include "core/activities/problems.h"
#include "core/activities/run.h"
#include "widgets/model/lab.h"
#include "widgets/workbench/frame_clock.h"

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
    /// For a game whose level cannot be edited. If it only stops at a hit, that hit ends it.
    void setFixedLevel(bool fixed) { m_fixedLevel = fixed; }
    void setSteering(Steering steering) { m_steering = std::move(steering); }

    const Scene& scene() const override { return moment() ? moment()->scene : m_run.scene(); }
    Mode mode() const override;
    const Run& run() const { return m_run; }
    FrameClock& clock() const { return *m_clock; }
    /// The shape that is explained together with the player.
    int rival() const { return m_rival; }
    LoopLine line() const { return m_line; }
    /// How many of this frame's tests have been made.
    int testsMade() const { return m_testsMade; }

    bool isRunning() const { return m_clock->isRunning(); }
    /// The game does more with a hit than stop, or tests more than once in a frame.
    bool reacts() const { return m_run.scene().onHit != OnHit::Stop; }
    /// In such a game, the line that has just been stepped through. Null between frames.
    const Moment* moment() const { return m_moments.isEmpty() ? nullptr : &m_moments[m_moment]; }
    Standing standing() const { return standingOf(scene(), document().scene()); }
    /// It is won or lost. In Dodge, a hit ends it.
    bool isOver() const;
    /// Dodge has the whole width until it stops and there is something to explain.
    bool wantsTheRoom() const
    {
        return m_dodge && !isOver() && (isRunning() || m_run.frame() == 0);
    }

    void setRunning(bool running);
    void restart();
    void seek(int frame);
    void stepFrame();
    /// One line of the loop at a time, which is one test at a time.
    void stepLine();
    /// Goes to the first line of a frame with a hit, and plays on to one if there has been none.
    /// False if none comes.
    bool stepIntoAHit();

protected:
    void documentChanged() override;
    Analysis analyse() override;

private:
    void playFrames(int count);
    void showWholeFrame();
    int chooseRival() const;
    void nextMoment();
    const Scene& sceneBeforeMoment() const;
    void addReaction(Mode& mode) const;
    Analysis analyseReaction();

    Run m_run;
    FrameClock* m_clock;
    Steering m_steering;
    bool m_dodge = false;
    bool m_fixedLevel = false;
    QList<Moment> m_moments; ///< Of the frame that is being stepped through.
    qsizetype m_moment = 0;
    LoopLine m_line = LoopLine::None;
    int m_testsMade = 0;
    int m_rival = noShape;
    int m_rivalSince = 0; ///< A frame.
};

} // namespace hitbox
