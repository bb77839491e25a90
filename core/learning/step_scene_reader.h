#pragma once

#include "core/scene/scene.h"
#include "core/text/result.h"

#include <QDir>

namespace hitbox {

/// Reads the lines of a lesson that say what a step's scene is.
class StepSceneReader {
public:
    /// Scene files are sought from `folder`.
    explicit StepSceneReader(const QDir& folder) : m_folder(folder) {}

    static bool knows(const QString& key);
    /// Until it has shapes of its own, a step has the scene of the one before it.
    void beginStep();
    Result<void> read(const QString& key, const QString& value);
    const Scene& scene() const { return m_scene; }

private:
    struct Entry;
    static const Entry* entryFor(const QString& key);

    Result<void> readSceneLine(const QString& value);
    Result<void> readWorld(const QString& value);
    Result<void> readRule(const QString& value);
    Result<void> readGravity(const QString& value);
    Result<void> readOnHit(const QString& value);
    Result<void> readFigure(const AnyFigure& kind, const QString& value);
    Result<void> readName(const QString& value);
    Result<void> readRole(const QString& value);
    Result<void> readFill(const QString& value);
    Result<void> readSpeed(const QString& value);
    Result<void> readAngle(const QString& value);
    Result<void> readPicture(const QString& value);
    void settleRule(TouchRule stated, TouchRule otherwise);
    Result<void> checkShapeCount();
    Result<void> withLastShape(const std::function<Result<void>(Shape&)>& change);

    QDir m_folder;
    Scene m_scene;
    QList<QStringView> m_seen; ///< The keywords of this step so far.
    bool m_ownShapes = false;
    bool m_worldStated = false; ///< If not, the world is made to fit the shapes.
};

/// For a keyword that may stand only once.
Text secondTimeOf(const QString& key);

} // namespace hitbox
