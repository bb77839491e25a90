#pragma once

#include "core/checking/games/running/game_run.h"

// A game is paused just before a frame. An experiment plays that frame again from a snapshot, with
// some numbers changed.

namespace hitbox::games {

/// A point in a game, from which its next frame can be played any number of times.
struct Moment {
    EngineSnapshot snapshot;
    Screen screen; ///< As the frames before it left it.
    QPoint mouse;
    Step step;           ///< The player's input in the next frame.
    QList<Step> history; ///< Those that lead here from the start, if the lab itself has played.
};

/// A number that moves a thing along one axis.
struct Handle {
    static constexpr int mouse = -1;

    int variable = mouse; ///< Its index in PausedGame::variables().
    double value = 0;
    double pixels = 1; ///< How far the thing moves when this goes up by one.

    bool operator==(const Handle& other) const { return variable == other.variable; }
};

/// Draws that move together.
struct Thing {
    QString name;
    QString kind; ///< The members of one list, if they are of one class, share this.
    /// For x and y. A draw at a fixed place has neither.
    std::array<std::optional<Handle>, 2> handles;
    QList<Handle> movedBy;  ///< Its own handles, and those of whatever carries it.
    QList<qsizetype> draws; ///< In PausedGame::frame(). The bare mouse pointer has none.
    QRectF box;
    /// From the numbers in its code to the screen, if that is known: there may be a camera.
    std::optional<QTransform> toScreen;

    bool isFixed() const { return !handles[0] && !handles[1]; }
    bool followsMouse() const;
    bool isMember() const { return name != kind; }
};

inline double along(QPointF point, std::size_t axis)
{
    return axis == 0 ? point.x() : point.y();
}

inline QPointF onAxis(std::size_t axis, double length)
{
    return axis == 0 ? QPointF(length, 0) : QPointF(0, length);
}

/// How far each of some things is moved from where it was drawn, by its index.
using Offsets = QMap<qsizetype, QPointF>;

class PausedGame {
public:
    /// Finds its things, which takes some hundreds of frames.
    PausedGame(GameRun& run, Moment moment);

    const Sites& sites() const { return m_run.sites(); }
    const Moment& moment() const { return m_moment; }
    const QList<Variable>& variables() const { return m_variables; }
    /// Played as it came, with a trace.
    const Frame& frame() const { return m_frame; }
    const QList<Thing>& things() const { return m_things; }
    /// −1 if there is none.
    qsizetype thingCalled(const QString& name) const;
    QList<Draw> drawsOf(const Thing& thing) const;

    /// Adds to a step what puts the things there.
    Step placing(const Offsets& offsets, Step step = {}) const;
    /// From the moment. The first step also gets the moment's own input.
    Played play(QList<Step> steps);
    /// The same, and the last step gets the click or key that some games need to make their tests.
    Played playTests(QList<Step> steps);

private:
    void findNeededInput();

    GameRun& m_run;
    Moment m_moment;
    QList<Variable> m_variables;
    QList<Event> m_inputToDraw;
    QList<Event> m_inputToTest;
    Frame m_frame;
    QList<Thing> m_things;
};

} // namespace hitbox::games
