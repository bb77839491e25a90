#pragma once

#include "core/checking/games/experiments/silhouette.h"

#include <map>

// Two things are related by a test if nudging either changes the values in it.

namespace hitbox::games {

/// A site as one particular chain of calls reaches it.
using SiteKey = std::pair<int, int>;

inline SiteKey keyOf(const Record& record)
{
    return {record.site, record.callStack};
}

/// How the values in a comparison or a library's test follow the two things.
struct Link {
    /// By value, thing and axis: the change for each pixel that the thing moves.
    std::array<std::array<QPointF, 2>, 4> slopes{};
    Record seen;                   ///< One evaluation of it,
    std::array<QPointF, 2> seenAt; ///< and how far the things were moved then.

    bool follows(std::size_t thing) const;
    bool valueFollows(std::size_t value, std::size_t thing) const
    {
        return !slopes.at(value).at(thing).isNull();
    }
    int thingCount() const { return (follows(0) ? 1 : 0) + (follows(1) ? 1 : 0); }
};

/// One answer of a decision, or a yes from a library's test.
struct Outcome {
    SiteKey key;
    bool answer = true;

    friend auto operator<=>(const Outcome&, const Outcome&) = default;
};

/// What came of putting the two things somewhere.
struct Trial {
    Offsets asked;
    /// How far each stood from its drawn place when the test was made. A game may put a thing back.
    std::array<QPointF, 2> moved;
    Frame frame;
    std::optional<RunError> error;
    QList<qsizetype> own; ///< The records in the trace that are about these two.
    /// What those led to, each with the index of its record.
    std::map<Outcome, qsizetype> outcomes;

    QPointF offset() const { return moved[1] - moved[0]; }
    bool isReached() const { return !outcomes.empty(); }
};

/// Puts two things of a paused game in all kinds of places, and picks their tests out of the trace.
class PairTrials {
public:
    /// `movers` says for each axis which of the two is moved, if both can be.
    PairTrials(PausedGame& game, qsizetype first, qsizetype second,
               std::array<std::size_t, 2> movers);

    PausedGame& game() const { return m_game; }
    qsizetype indexOf(std::size_t thing) const { return m_things.at(thing); }
    const Thing& thing(std::size_t thing) const { return m_game.things().at(indexOf(thing)); }
    const Silhouette& silhouette(std::size_t thing) const { return m_silhouettes.at(thing); }

    /// Whether any comparison or library test relates the two.
    bool isRelated() const;
    const QMap<SiteKey, Link>& links() const { return m_links; }
    /// Whether this one is about both, as opposed to one of them and the edge of the screen.
    bool relates(const Link& link) const;
    /// By how much the values in a test may trail behind the things, where they are copied.
    double lagInPixels() const;

    /// The offset of the second from the first at which their centres meet.
    QPointF together() const { return silhouette(0).box().center() - silhouette(1).box().center(); }
    /// From there to where their boxes only touch.
    QPointF reach() const;
    /// Moves whichever can move, so that the second has this offset from the first.
    Offsets placesFor(QPointF offset) const;

    /// `last` is added to the frame in which the test is made.
    Trial run(const Offsets& offsets, const Step& last = {});
    Trial runAt(QPointF offset) { return run(placesFor(offset)); }
    /// Whether each is drawn about where it was put. A bat that follows the ball is not.
    bool isDrawnAsPlaced(const Offsets& offsets);
    /// From now on the answers of this comparison are outcomes too.
    void countAsDecision(SiteKey key) { m_decisive = key; }
    /// Fills in a trial's own records and outcomes, as run() does.
    void pickOwnRecords(Trial& trial) const;
    /// The steps that run() plays.
    QList<Step> stepsFor(Offsets offsets, Step last) const;

private:
    struct Calibration {
        Trial trial;
        QList<Link> links; ///< For each record.
    };

    Trial play(const Offsets& offsets, const Step& last);
    void findPlacesWhenDrawn();
    Calibration calibrate(const Offsets& offsets);
    void findSlopes(Calibration& calibration, std::size_t side, std::size_t axis,
                    const Offsets& offsets);
    void learnFrom(const Calibration& calibration);
    void findLoops(const Calibration& one, const Calibration& other);
    bool hasStranger(const Trial& trial) const;
    void readPlaces(Trial& trial, qsizetype record) const;

    PausedGame& m_game;
    std::array<qsizetype, 2> m_things;
    std::array<std::size_t, 2> m_movers;
    std::array<Silhouette, 2> m_silhouettes;
    QList<int> m_watched;
    std::array<QPointF, 2> m_whenDrawn; ///< Their variables, as they were at their draws.
    std::array<QPointF, 2> m_drift;     ///< How far they move by themselves before the test.
    int m_frames = 1;                   ///< Two, where a position is copied into a hitbox late.
    QMap<SiteKey, Link> m_links;
    QSet<SiteKey> m_calibrated;
    /// In a loop over many things, the turns that are about these two, for each site that every
    /// turn reaches. The records after such a site belong to the same turn.
    QHash<SiteKey, QSet<int>> m_ownTurns;
    std::optional<SiteKey> m_decisive;
    int m_calibrationsLeft = 6;
};

} // namespace hitbox::games
