#pragma once

#include "core/checking/games/running/draw_reader.h"
#include "core/checking/games/running/frame.h"
#include "core/checking/games/running/sites.h"
#include "core/engine/engine.h"
#include "core/projects/libraries.h"

namespace hitbox::games {

struct Played {
    QList<Frame> frames; ///< One for each step, or fewer if the game ends.
    std::optional<RunError> error;
};

/// A learner's game in the engine. The same steps always give the same frames.
class GameRun {
public:
    GameRun(const Project& project, const std::atomic_bool& cancelled);

    /// The first call also starts the game.
    Played play(const QList<Step>& steps);
    /// The variables as they are now. Steps name them by their indices in this list.
    QList<Variable> look();

    EngineSnapshot save() { return m_engine.save(); }
    void restore(const EngineSnapshot& snapshot);

    Library library() const { return m_library; }
    const Sites& sites() const { return m_sites; }
    /// The pictures that it asked for, and that are not among its files.
    const QStringList& missing() const { return m_missing; }
    /// What it uses that the lab lacks, and went on without.
    const QStringList& gaps() const { return m_gaps; }
    /// All that has been done with it so far.
    Work work() const { return m_work; }
    qsizetype framesPlayed() const { return m_framesPlayed; }

private:
    GameRun(const Project& project, const QMap<QString, QByteArray>& files,
            const std::atomic_bool& cancelled);
    EngineReply exchange(QJsonObject request, Work mostWork);
    void takeNote(const QJsonObject& part);
    QJsonObject pixelsFor(const QJsonArray& question) const;

    Library m_library;
    QString m_home;
    Engine m_engine;
    DrawReader m_reader;
    QJsonObject m_setting; ///< Empty once the game has started.
    Sites m_sites;
    QStringList m_missing;
    QStringList m_gaps;
    Work m_work = 0;
    qsizetype m_framesPlayed = 0;
    qint64 m_serial = 0;
};

} // namespace hitbox::games
