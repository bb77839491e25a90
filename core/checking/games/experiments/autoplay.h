#pragma once

#include "core/checking/games/experiments/paused_game.h"

namespace hitbox::games {

/// Plays a game with no player. It tries the keys that the code names, clicks on what is drawn, and
/// waits, and goes on from wherever that made more of the code run.
class Autoplay {
public:
    Autoplay(GameRun& run, const QString& source);

    /// Plays on until it has a new moment at which one of these sites runs, or the run has done
    /// this much work. The first call gives a moment in any case, if the game starts at all.
    std::optional<Moment> nextMoment(const QSet<int>& wanted, Work until);
    /// Leaves the game to itself after the last moment, in case an error takes time to come.
    void playLong(Work until);
    /// The furthest that it got, for a picture.
    const Screen& lastScreen() const { return m_last.moment.screen; }

    /// The first error that play alone led to, and whether that came with no input at all.
    const std::optional<RunError>& error() const { return m_error; }
    bool failsByItself() const { return m_failsByItself; }
    bool hasRun(int site) const
    {
        return m_cover.contains(2 * site) || m_cover.contains(2 * site + 1);
    }
    /// Around all the places where the centre of such a draw was seen.
    QRectF rangeOf(const Draw& draw) const;
    /// Whether its call drew just as often in every frame in which it drew at all.
    bool isCountSteady(const Draw& draw) const
    {
        return m_counts.value(draw.callStack).size() == 1;
    }
    /// For left, up, right and down: the keys that may mean it.
    const std::array<QStringList, 4>& directionKeys() const { return m_directions; }

private:
    struct State {
        Moment moment;
        QSet<int> sites;       ///< That ran in its last frame,
        QSet<int> recentSites; ///< and in the steps that led here.
        QSet<int> drawCalls;   ///< The call stacks of what is on the screen.
        QList<Draw> buttons;
        int news = 0; ///< How much code first ran on the way here.
        bool isOver = false;
        bool isIdle = true; ///< No input has led here.
        bool isPlayed = false;
    };

    State after(State state, const QList<Step>& steps);
    void note(const Frame& frame);
    QList<QPoint> clicksComparedWith(const State& state);
    QList<QList<Step>> actionsAt(const State& state);
    QList<Step> stretchOfPlay(std::size_t way, int stretch) const;
    void playAround(const State& start, const QSet<int>& wanted);
    void explore(const QSet<int>& wanted);
    int worthOf(const State& state, const QSet<int>& wanted) const;

    GameRun& m_run;
    QStringList m_keys; ///< Those that are no direction.
    std::array<QStringList, 4> m_directions;
    bool m_usesMouse = false;
    QList<State> m_untried;
    QList<State> m_candidates; ///< For moments.
    QSet<int> m_cover;
    QHash<int, int> m_momentsWith; ///< By site.
    QSet<int> m_drawCallsInMoments;
    QHash<std::pair<int, QSize>, QRectF> m_ranges;
    QHash<int, QSet<int>> m_counts;
    State m_last; ///< That of the last moment.
    std::optional<RunError> m_error;
    bool m_failsByItself = false;
};

} // namespace hitbox::games
