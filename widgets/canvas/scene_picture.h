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
    bool editable = true;  ///< If not, there are no handles, and only the pair is named.
    Coord arrowFrames = 0; ///< The scale of the speed arrows; 0 for none.
    int withoutArrow = noShape;
    Text hint;
    QRectF covered;         ///< By something else, so no label goes there.
    bool costumes = false;  ///< The shapes look like the things of a game.
    bool allLabels = false; ///< Also those that wait to be pointed at, as nobody can on paper.
    bool turning = false;
    int corner = 0; ///< Of the selected shape.
};

/// In a crowd, only the explained pair and the `chosen` shape get a name and a speed arrow.
bool showsDetailsOf(int index, const Scene& scene, PairIndex pair, int chosen);

/// The fill of a shape outside a collision.
QColor restingFill(const Scene& scene, int index, const Theme& theme);

/// Shapes, marks and labels, for the window and for every export.
Drawing scenePicture(const SceneView& view, const Viewport& viewport, const Theme& theme);

/// The middle of the arrow that points at a shape which is out of view.
QPointF signpostPosition(const AnyFigure& figure, const Viewport& viewport);

} // namespace hitbox
