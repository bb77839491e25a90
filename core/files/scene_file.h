#pragma once

#include "core/scene/scene.h"
#include "core/text/result.h"

namespace hitbox {

inline constexpr QLatin1StringView sceneFormat("hitbox-lab/scene");
inline constexpr int sceneVersion = 1;
inline constexpr qint64 sceneFileLimit = 2 << 20;

struct SceneReading {
    Scene scene;
    QList<Text> warnings;
};

Result<SceneReading> parseScene(const QByteArray& bytes);

/// As parseScene. A problem and each warning begin with the path.
Result<SceneReading> readSceneFile(const QString& path);

/// UTF-8, with one shape to a line.
QByteArray sceneText(const Scene& scene);

/// Atomic. Gives the problem, with the path, if there is one.
Text writeSceneFile(const QString& path, const Scene& scene);

/// "#d9a441"
QString colourText(quint32 colour);
std::optional<quint32> colourOf(const QString& text);

} // namespace hitbox
