#pragma once

#include "core/checking/games/experiments/paused_game.h"

namespace hitbox::games {

/// The pixels of a thing that can be seen, where it was drawn. An outline counts as filled.
class Silhouette {
public:
    Silhouette() = default;
    Silhouette(const QList<Draw>& draws, const QRectF& box);

    /// The smallest around those pixels.
    const QRectF& box() const { return m_box; }
    /// With the other moved by this much.
    bool overlaps(const Silhouette& other, QPointF offset) const;
    /// Whether it is a disc, as opposed to a box or any other form.
    bool isRound() const { return m_isRound; }
    /// Drawn as one plain shape, so that its size is exactly what the code says.
    bool isPlain() const { return m_isPlain; }
    /// Its picture is missing or it is a text, so its real size and form are unknown.
    bool isGuessed() const { return m_isGuessed; }

private:
    bool covers(QPointF point) const;

    QImage m_pixels; ///< Null for a point.
    QPointF m_origin;
    double m_scale = 1;
    QRectF m_box;
    bool m_isRound = false;
    bool m_isPlain = true;
    bool m_isGuessed = false;
};

} // namespace hitbox::games
