#pragma once

#include "widgets/canvas/scene_picture.h"
#include "widgets/panel/card.h"

#include <functional>

class QIODevice;

namespace hitbox {

inline constexpr int screenResolution = 96;

/// Drawings side by side, for paper and for picture files.
class Sheet {
public:
    void add(QPoint at, Drawing drawing);
    void add(QPoint at, const Sheet& other);
    /// Gives the height that it takes.
    int addText(QPoint at, const std::shared_ptr<const Typeset>& set, const Theme& theme);
    void addCards(QPoint at, const QList<Card>& cards);
    /// With its grid and rulers. Without `shown`, all of the scene is in view.
    void addScene(const QRect& frame, const SceneView& view, const Theme& theme,
                  std::optional<Rectangle> shown = std::nullopt);

    void paint(QPainter& painter) const;

private:
    std::vector<std::pair<QPoint, Drawing>> m_parts;
};

/// What `write` puts on a device.
QByteArray written(const std::function<void(QIODevice&)>& write);

} // namespace hitbox
