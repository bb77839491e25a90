#pragma once

#include "core/scene/scene.h"
#include "core/text/result.h"

namespace hitbox {

inline constexpr QLatin1StringView sceneSuffix("hitbox");
inline constexpr QLatin1StringView sceneFormat("hitbox-lab/scene");
/// The newest. A scene is written as the oldest version that holds it, for older copies to open.
inline constexpr int sceneVersion = 2;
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

/// Atomic. A problem begins with the path.
Result<void> saveScene(const QString& path, const Scene& scene);

/// "#d9a441"
QString colourText(quint32 colour);
std::optional<quint32> colourOf(const QString& text);

} // namespace hitbox
