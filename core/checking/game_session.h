#pragma once

#include "core/checking/game_report.h"
#include "core/checking/games/pair_marks.h"

namespace hitbox {

namespace games {
class Timeline;
}

/// What there is to see of a game just now. It is a plain value, which can go to another thread.
struct GameSight {
    struct Thing {
        QString name;
        QString kind;
        QRectF box;
        bool canMove = false;
        QPointF offset; ///< From where it was drawn.
    };

    QImage picture;
    QSize size; ///< In the game's own pixels, as is all else here.
    bool isPixelArt = false;
    int frame = 0;
    int firstFrame = 0; ///< That can be gone back to.
    int lastFrame = 0;
    double milliseconds = 0; ///< That a frame lasts.
    bool hasStopped = false; ///< In this frame the game stopped itself.
    bool hasEnded = false;   ///< There are no more frames.
    std::optional<RunError> error;
    QStringList missing;
    QStringList gaps;

    bool isInspected = false; ///< Its things have been looked for.
    QList<Thing> things;
    std::array<qsizetype, 2> picked{-1, -1};
    std::optional<games::PairView> pair;
    /// A line that was asked about and relates no two things here, and the condition that led past
    /// it.
    std::optional<SourceLine> idleLine;
    std::optional<games::Site> keptOutBy;
    bool keptOutByAnswer = false;
};

/// A learner's game, to be played, paused and taken apart. Calls block, and must all come from one
/// thread that is not the window's.
class GameSession {
public:
    explicit GameSession(const std::atomic_bool& cancelled);
    ~GameSession();
    Q_DISABLE_COPY_MOVE(GameSession)

    GameSight sight();
    /// The most pixels that there is room for.
    void setRoom(QSize room) { m_room = room; }

    /// From its start.
    void load(const Project& project);
    /// Plays the same input again in the changed code, and picks and places the same things.
    void reload(const Project& project);
    void show(const GameEvidence& evidence);

    /// Things that have been dragged start from where they are.
    void play(const QList<games::Event>& events, int frames);
    /// Beyond the last frame it plays on with no input.
    void seek(int frame);

    /// Finds the things in the frame on show. The calls below need this first.
    void inspect();
    /// The first two that a test relates, unless two are picked already.
    void pickAny();
    void pick(qsizetype first, qsizetype second);
    /// With the thing that a test relates it to, or else with one of those picked before.
    void pickWithPartner(qsizetype thing);
    void pickLine(const SourceLine& pointedAt);
    /// From where it was drawn.
    void move(qsizetype thing, QPointF offset);
    void moveBy(qsizetype thing, QPointF step) { move(thing, m_offsets.value(thing) + step); }

    /// The two that are picked, with their pictures.
    Scene scene() const;

private:
    void restart(const QMap<int, games::Step>& steps, int frame, const QStringList& things,
                 const QHash<QString, QPointF>& offsets);
    void leavePause();
    void noteFrame();
    const QList<std::pair<qsizetype, qsizetype>>& candidates();
    QImage picture(const std::optional<games::PairView>& pair);

    const std::atomic_bool& m_cancelled;
    Project m_project;
    QSize m_room;
    std::unique_ptr<games::Timeline> m_timeline;
    std::unique_ptr<games::PausedGame> m_paused; ///< The timeline then stands before its frame.
    std::unique_ptr<games::PairStudy> m_study;
    std::optional<QList<std::pair<qsizetype, qsizetype>>> m_candidates;
    games::Offsets m_offsets;
    std::optional<SourceLine> m_idleLine;
    GameSight m_played; ///< How the frame on show ended, which a pause does not change.
    bool m_isResting = true;
};

} // namespace hitbox
