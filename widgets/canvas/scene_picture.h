#pragma once

#include "widgets/canvas/labels.h"
#include "widgets/canvas/viewport.h"
#include "widgets/model/lab.h"

namespace hitbox {

/// What to draw on the grid.
struct SceneView {
    const Scene& scene;
    const Explanation& explanation;
    const QList<bool>& colliding;
    PairIndex pair;
    int selected = noShape;
    Spotlight spotlight;
    bool allCoordinates = false;
    Text hint;
    QRectF covered; ///< By something else, so no label goes there.
};

/// The fill of a shape outside a collision.
QColor restingFill(const Scene& scene, int index, const Theme& theme);

/// Shapes, marks and labels, for the window and for every export.
Drawing scenePicture(const SceneView& view, const Viewport& viewport, const Theme& theme);

/// The middle of the arrow that points at a shape which is out of view.
QPointF signpostPosition(const Figure& figure, const Viewport& viewport);

} // namespace hitbox
