#include "widgets/canvas/canvas.h"

#include "core/activities/motion.h"
#include "widgets/canvas/accessible_canvas.h"
#include "widgets/canvas/grid_picture.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/scene_picture.h"
#include "widgets/look/controls.h"

#include <QFocusEvent>
#include <QPainter>

namespace hitbox {

Canvas::Canvas(Lab& lab, const Preferences& preferences, QWidget* parent)
    : DrawingWidget(parent), m_lab(lab), m_preferences(preferences), m_fitted(lab.scene().extent()),
      m_pointer(*this, lab), m_keys(*this, lab), m_lastScene(lab.scene())
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    Theme::follow(this,
                  [this](const Theme& theme) { setMinimumSize(QSize(280, 170) * theme.px(1)); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(&lab, &Lab::changed, this, [this] {
        keepShapesInView();
        if (const auto closeUp = m_lab.mode().closeUp;
            std::exchange(m_closeUp, closeUp) != closeUp) {
            fit();
        }
        redraw();
    });
    makeAccessible(*this);
    connect(&lab, &Lab::sceneReplaced, this, &Canvas::fit);
    connect(&preferences, &Preferences::changed, this, &Canvas::redraw);
    whenTranslated(this, [this] { setAccessibleName(phrase("Canvas", "Scene").toString()); });
}

void Canvas::setViewport(const Viewport& viewport)
{
    m_fitted.reset();
    showView(viewport);
}

void Canvas::zoom(double factor)
{
    Viewport view = m_viewport;
    view.zoom(factor, view.area().center());
    setViewport(view);
}

void Canvas::fit()
{
    const Lab::Mode mode = m_lab.mode();
    Rectangle shown = mode.closeUp.value_or(m_lab.scene().extent());
    if (mode.closeUp && !mode.game && !mode.showsOnlyCloseUp) {
        // A game may leave shapes out. Elsewhere, one that was moved away must stay within reach.
        for (const Shape& shape : m_lab.scene().shapes) {
            shown = united(shown, shape.extent());
        }
    }
    m_fitted = shown;
    layOut();
}

Snapping Canvas::snapping() const
{
    const Coord reach = std::max<Coord>(2, std::llround(m_viewport.px(10) / m_viewport.scale()));
    return {m_preferences.isOn(Preferences::Switch::SnapToGrid) ? m_viewport.gridStep() : 0,
            m_preferences.isOn(Preferences::Switch::SnapToTouch) ? std::min<Coord>(reach, 2000)
                                                                 : 0};
}

void Canvas::setFollowsMouse(bool follow)
{
    if (follow != followsMouse()) {
        m_pointer.setFollows(follow);
        passFocusTo(this);
        redraw();
        emit followsMouseChanged(follow);
    }
}

void Canvas::setCornerControls(QWidget* controls)
{
    m_cornerControls = controls;
    controls->setParent(this);
    controls->setAttribute(Qt::WA_NoMousePropagation);
    controls->setCursor(Qt::ArrowCursor);
}

bool Canvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::LayoutRequest:
    case QEvent::FontChange:
    case QEvent::PaletteChange:
    case QEvent::LanguageChange:
        layOut();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut: {
        const auto* focus = static_cast<const QFocusEvent*>(event);
        m_focusedByKey = focus->gotFocus() && focus->reason() != Qt::MouseFocusReason &&
                         window()->testAttribute(Qt::WA_KeyboardFocusChange);
        redraw();
        [[fallthrough]];
    }
    default:
        if (m_pointer.handle(*event) || m_keys.handle(*event)) {
            event->accept();
            return true;
        }
    }
    return DrawingWidget::event(event);
}

bool Canvas::focusNextPrevChild(bool next)
{
    m_focusedByKey = hasFocus();
    return (hasFocus() && m_keys.selectNext(next)) || DrawingWidget::focusNextPrevChild(next);
}

void Canvas::paintBackground(QPainter& painter, const QRegion& region)
{
    m_grid.paint(painter, region);
}

void Canvas::layOut()
{
    if (!isVisible()) {
        return;
    }
    if (m_cornerControls) {
        m_cornerControls->adjustSize();
        m_cornerControls->move(rect().bottomRight() - m_cornerControls->rect().bottomRight());
    }
    Viewport view = m_viewport;
    layOutRulers(view, size(), Theme::current());
    // In mid-drag the world must stay where it is under the pointer.
    if (m_fitted && !m_lab.document().isDragging()) {
        const auto fitWorld = m_lab.mode().game ? &Viewport::fitInTheMiddle : &Viewport::fit;
        (view.*fitWorld)(*m_fitted);
        widenRuler(view, Theme::current());
        (view.*fitWorld)(*m_fitted);
    }
    showView(view);
}

void Canvas::showView(const Viewport& viewport)
{
    m_viewport = viewport;
    widenRuler(m_viewport, Theme::current());
    const auto walls = m_lab.mode().game ? std::optional(m_lab.scene().world.area()) : std::nullopt;
    m_grid = gridPicture(walls, m_viewport, Theme::current());
    redraw();
    update();
}

void Canvas::keepShapesInView()
{
    const Scene& scene = m_lab.document().scene();
    if (m_lab.document().isDragging()) {
        m_everMoved = m_everMoved || scene != m_lab.document().sceneBeforeDrag();
        return;
    }
    const Scene before = std::exchange(m_lastScene, scene);
    if (scene.shapes.isSharedWith(before.shapes) && scene.world == before.world) {
        return;
    }
    bool lost = scene.world != before.world;
    for (int index = 0; index < scene.count() && !lost; ++index) {
        const AnyFigure& figure = scene.shapes[index].figure;
        if (!before.has(index) || before.shapes[index].figure != figure) {
            m_everMoved = m_everMoved || m_lab.selected() == index;
            lost = !m_viewport.shows(figure);
        }
    }
    if (lost) {
        fit();
    }
}

void Canvas::redraw()
{
    if (!isVisible()) {
        return;
    }
    Drawing drawing = m_lab.mode().shapes ? picture() : Drawing();
    if (m_focusedByKey) {
        drawing.add(item::Box{rect(), {}, {Theme::current().colours().first, 2}});
    }
    // The eye is on the shape under the pointer, so that goes out before the panel is laid out.
    setDrawing(std::move(drawing), m_lab.document().isDragging() ? Repaint::Now : Repaint::Soon);
}

Drawing Canvas::picture() const
{
    const Lab::Mode mode = m_lab.mode();
    const bool arrows = mode.speeds && mode.editable;
    const Explanation none;
    return scenePicture(
        {.scene = m_lab.scene(),
         .explanation = mode.marks && !arrows ? m_lab.explanation() : none,
         .colliding = m_lab.colliding(),
         .pair = mode.marks ? m_lab.pair() : PairIndex{0, noShape},
         .selected = m_lab.selected(),
         .spotlight = m_lab.spotlight(),
         .allCoordinates = m_preferences.isOn(Preferences::Switch::ShowCoordinates),
         .editable = mode.mayResize(),
         .arrowFrames = arrows ? framesPerArrow(m_lab.document().sceneBeforeDrag()) : 0,
         .withoutArrow = mode.still,
         .hint = mode.hint.value_or(hint()),
         .covered = m_cornerControls ? m_cornerControls->geometry() : QRect(),
         .costumes = mode.costumes,
         .turning = m_lab.offersTurning(),
         .corner = m_lab.corner()},
        m_viewport, Theme::current());
}

Text Canvas::hint() const
{
    if (followsMouse()) {
        return phrase("Canvas", "Click to put the shape down.");
    }
    return m_everMoved || m_lab.scene().count() == 0
               ? Text()
               : phrase("Canvas", "Drag a shape and watch the panel.");
}

} // namespace hitbox
