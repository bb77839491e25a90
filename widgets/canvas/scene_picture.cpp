#include "widgets/canvas/scene_picture.h"

#include "widgets/canvas/clipping.h"
#include "widgets/canvas/costumes.h"
#include "widgets/canvas/mark_picture.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/shape_picture.h"

namespace hitbox {
namespace {

/// The first shape, except that of just two it is the one that the formulas call 1.
int blueShape(const Scene& scene)
{
    return scene.count() == 2 ? ordered(scene, 0, 1).first : 0;
}

class ScenePicture {
public:
    ScenePicture(const SceneView& view, const Viewport& viewport, const Theme& theme)
        : m_view(view), m_viewport(viewport), m_theme(theme), m_labels(viewport.area(), theme),
          m_order(stackingOrder(view.scene, view.selected))
    {
    }

    Drawing draw()
    {
        m_labels.reserve(m_view.covered);
        m_drawing.add(item::Clip{m_viewport.area()});
        for (qsizetype place = 0; place < m_order.size(); ++place) {
            // Of a stack of equal shapes, only the top one can be seen.
            const int above = m_order.value(place + 1, noShape);
            if (above == noShape || m_view.scene.shapes[above].sprite ||
                m_view.scene.shapes[m_order[place]].sprite ||
                figureOf(above) != figureOf(m_order[place])) {
                addShape(m_order[place]);
            }
        }
        Drawing hint = hintPicture();
        MarkPicture marks(m_viewport, m_theme, m_labels);
        for (const Mark& mark : m_view.explanation.marks) {
            marks.keepClear(mark);
        }
        for (const int index : m_order) {
            if (m_view.editable
                    ? showsDetailsOf(index, m_view.scene, m_view.pair, m_view.spotlight.shape)
                    : m_view.pair.isValid() && m_view.pair.contains(index)) {
                addName(index);
            }
        }
        for (const int index : {m_view.pair.first, m_view.pair.second}) {
            if (m_view.scene.has(index)) {
                m_labels.spare(boxOf(index));
            }
        }
        keepClearOfTurnHandle();
        addMarks(marks);
        marks.addOptionalLabels();
        m_drawing.add(marks.onWorld());
        for (int index = 0; index < m_view.scene.count() && m_view.arrowFrames > 0; ++index) {
            if (index != m_view.withoutArrow &&
                showsDetailsOf(index, m_view.scene, m_view.pair, m_view.selected)) {
                addSpeed(index);
            }
        }
        addHandles(m_view.selected);
        if (m_view.spotlight.shape != m_view.selected) {
            addHandles(m_view.spotlight.shape);
        }
        m_drawing.add(m_labels.drawing());
        m_drawing.add(hint);
        m_drawing.add(item::Clip{{{0, 0}, m_viewport.area().bottomRight()}});
        m_drawing.add(marks.onRulers());
        return std::move(m_drawing);
    }

private:
    void addMarks(MarkPicture& marks)
    {
        const bool cramped = isCramped();
        for (const Mark& mark : m_view.explanation.marks) {
            const bool lit = mark.step != noStep && mark.step == m_view.spotlight.step;
            if (!mark.onRequest || lit || isRequested(mark)) {
                Mark shown = mark;
                // On paper nobody can point at a row.
                shown.labelIfItFits =
                    mark.labelIfItFits && !m_view.allLabels && !m_view.allCoordinates;
                if (!lit && cramped && std::holds_alternative<mark::Line>(mark.what)) {
                    shown.label = {};
                }
                marks.add(shown, lit);
            }
        }
    }

    double px(double length) const { return m_viewport.px(length); }
    const AnyFigure& figureOf(int index) const { return m_view.scene.shapes[index].figure; }
    QRectF boxOf(int index) const { return m_viewport.toScreen(bounds(figureOf(index))); }

    QColor toneOf(int index) const
    {
        if (!m_view.pair.contains(index)) {
            return m_theme.colours().muted;
        }
        return m_theme.colour(index == m_view.pair.first ? Tone::First : Tone::Second);
    }

    QColor fillOf(int index) const
    {
        const bool red = m_view.colliding.value(index) && index != blueShape(m_view.scene);
        return red ? m_theme.colours().hitFill : restingFill(m_view.scene, index, m_theme);
    }

    /// Around a pair this small, labels would stand nearer to other things than to their lines.
    bool isCramped() const
    {
        if (!m_view.pair.isValid()) {
            return false;
        }
        const QRectF both = m_viewport.toScreen(
            united(bounds(figureOf(m_view.pair.first)), bounds(figureOf(m_view.pair.second))));
        return std::max(both.width(), both.height()) < 10 * m_theme.unit();
    }

    bool isRequested(const Mark& mark) const
    {
        if (mark.step != noStep) {
            return false;
        }
        const int shape = mark.tone == Tone::First ? m_view.pair.first : m_view.pair.second;
        return m_view.allCoordinates ||
               (shape == m_view.spotlight.shape && m_view.spotlight.step == noStep);
    }

    void addShape(int index)
    {
        // A collision shows in the outline's weight as well as in its colour.
        Stroke stroke{toneOf(index), std::round(px(m_view.pair.contains(index) ? 2 : 1))};
        if (m_view.colliding.value(index)) {
            stroke = {m_theme.colours().hit, stroke.width + std::round(px(1.5))};
        }
        const Shape& shape = m_view.scene.shapes[index];
        if (shape.role == ShapeRole::Laser) {
            stroke = {m_theme.colours().muted, std::round(px(1)), true};
        }
        if (m_view.costumes && addCostume(m_drawing, m_view.scene, index, m_viewport)) {
            // Its hitbox stays in view, faintly until there is something to explain.
            const bool matters = m_view.colliding.value(index) || m_view.pair.isValid();
            stroke.colour.setAlpha(matters ? 255 : 70);
            addFigure(m_drawing, shape.figure, {{}, stroke}, m_viewport);
            return;
        }
        if (shape.sprite) {
            // Under the picture, so that what shows of it is the hitbox's empty part.
            addFigure(m_drawing, shape.figure, {m_theme.tint(stroke.colour), {}}, m_viewport);
        }
        addSprite(m_drawing, shape, m_viewport);
        addFigure(m_drawing, shape.figure,
                  {shape.sprite ? QColor() : fillOf(index), stroke, px(markerRadius)}, m_viewport);
    }

    /// The middle of the shape that this one is explained with, where the lines run to.
    QPointF partnerOf(int index) const
    {
        const PairIndex pair = m_view.pair;
        if (!pair.isValid() || !pair.contains(index)) {
            return boxOf(index).center();
        }
        return boxOf(index == pair.first ? pair.second : pair.first).center();
    }

    /// Whether another shape is at `rect`: any other, or only one that is in front.
    bool isShared(int index, const QRectF& rect, bool onlyInFront) const
    {
        const QPointF corner = m_viewport.toWorld(rect.topLeft());
        const Point from = rounded(corner);
        const Point size = rounded(m_viewport.toWorld(rect.bottomRight()) - corner);
        const AnyFigure area = Rectangle{from.x, from.y, size.x, size.y};
        return std::any_of(onlyInFront ? std::ranges::find(m_order, index) : m_order.begin(),
                           m_order.end(), [&](int other) {
                               return other != index &&
                                      relation(area, figureOf(other)) == Relation::Overlapping;
                           });
    }

    void addName(int index)
    {
        const QString name = m_view.scene.shapes[index].label();
        if (!m_viewport.shows(figureOf(index))) {
            addSignpost(index, name);
            return;
        }
        const auto set = m_theme.typeset(name, Face::Strong);
        for (const bool onlyInFront : {false, true}) {
            for (const QPointF place :
                 namePlaces(figureOf(index), set->size, partnerOf(index), m_viewport)) {
                const QRectF rect(place - QPointF(set->size.width(), set->size.height()) / 2,
                                  set->size);
                if (!m_view.scene.shapes[index].sprite && !m_view.costumes &&
                    m_labels.isFree(rect) && !isShared(index, rect, onlyInFront)) {
                    m_labels.reserve(m_drawing.addWords(place, set, Theme::inkOn(fillOf(index)),
                                                        Qt::AlignCenter));
                    return;
                }
            }
        }
        // Outside the shape, on the side away from its partner, where it can belong to no other.
        const double margin = figureOf(index).area() == 0 ? px(markerRadius) : 0;
        // A segment's box is mostly empty, so its name stands by its start.
        const bool isSegment = std::holds_alternative<Segment>(figureOf(index));
        const QRectF box = m_viewport
                               .toScreen(isSegment ? Kind<Point>::bounds(position(figureOf(index)))
                                                   : m_view.scene.shapes[index].extent())
                               .adjusted(-margin, -margin, margin, margin) &
                           m_viewport.area();
        const bool below = partnerOf(index).y() < boxOf(index).center().y();
        m_labels.add({name,
                      toneOf(index),
                      {box.center().x(), below ? box.bottom() : box.top()},
                      {0, below ? 1.0 : -1.0},
                      px(3)});
    }

    void addSignpost(int index, const QString& name)
    {
        const QPointF at = signpostPosition(figureOf(index), m_viewport);
        const QLineF heading =
            QLineF(m_viewport.area().center(), boxOf(index).center()).unitVector();
        const QPointF along = (heading.p2() - heading.p1()) * px(1);
        const QPointF across(-along.y(), along.x());
        m_drawing.add(
            item::Path{{at + 11 * along, at - 7 * along + 9 * across, at - 7 * along - 9 * across},
                       {toneOf(index), px(2)},
                       fillOf(index),
                       true});
        m_labels.add({name, toneOf(index), at, -along, px(12)});
    }

    void addSpeed(int index)
    {
        const Shape& shape = m_view.scene.shapes[index];
        const auto arrow = clipped(speedArrow(shape, m_view.arrowFrames, m_viewport),
                                   polygonOf(m_viewport.area()));
        if (!arrow) {
            return;
        }
        const QColor ink = m_theme.colours().ink;
        const QPointF tip = arrow->p2();
        const QPointF along =
            arrow->length() > 0 ? (tip - arrow->p1()) / arrow->length() : QPointF(0, 1);
        m_drawing.addLine(*arrow, {ink, px(2.5)});
        m_drawing.add(item::Disc{tip, px(9), m_theme.colours().surface, {ink, px(2)}});
        if (shape.speed != Point{}) {
            const QPointF across(-along.y(), along.x());
            m_drawing.add(item::Path{{tip + px(5) * along, tip - px(3) * along + px(4) * across,
                                      tip - px(3) * along - px(4) * across},
                                     {},
                                     ink,
                                     true});
            m_labels.add(
                {symbols("v = %1", coordinates({shape.speed.x}, {shape.speed.y})).toString(), ink,
                 tip, along, px(11)});
        }
    }

    void keepClearOfTurnHandle()
    {
        if (m_view.turning && m_view.scene.has(m_view.selected)) {
            for (const auto& [handle, at] :
                 handlesOf(m_view.scene.shapes[m_view.selected], true, m_viewport)) {
                if (handle.grip == Handle::Grip::Turn) {
                    m_labels.reserve(QRectF(at - QPointF(px(10), px(10)), QSizeF(px(20), px(20))));
                }
            }
        }
    }

    void addHandles(int index)
    {
        if (!m_view.scene.has(index) || !m_view.editable) {
            return;
        }
        const Shape& shape = m_view.scene.shapes[index];
        const int corner =
            m_view.corner % std::max(1, static_cast<int>(shape.figure.corners().size()));
        for (const PlacedHandle& handle : handlesOf(shape, m_view.turning, m_viewport)) {
            if (m_viewport.area().contains(handle.at)) {
                const bool chosen =
                    handle.handle.grip != Handle::Grip::Corner || handle.handle.corner == corner;
                addHandle(m_drawing, handle, index == m_view.selected && chosen, m_theme);
            }
        }
    }

    Drawing hintPicture()
    {
        Drawing drawing;
        if (m_view.hint.isEmpty()) {
            return drawing;
        }
        const QRectF area = m_viewport.area();
        const int unit = m_theme.unit();
        const auto set = m_theme.typeset(m_view.hint.toString(), Face::Body,
                                         static_cast<int>(area.width()) - 14 * unit);
        const QSizeF size = set->size + QSizeF(4 * unit, 1.5 * unit);
        const QRectF rect(
            QPointF(area.center().x() - size.width() / 2, area.bottom() - size.height() - unit)
                .toPoint(),
            size);
        drawing.add(item::Box{rect, m_theme.colours().ink, {}, 2.0 * unit});
        drawing.addWords(rect.center(), set, m_theme.colours().surface, Qt::AlignCenter);
        m_labels.reserve(rect);
        return drawing;
    }

    const SceneView& m_view;
    const Viewport& m_viewport;
    const Theme& m_theme;
    Labels m_labels;
    const QList<int> m_order;
    Drawing m_drawing;
};

} // namespace

bool showsDetailsOf(int index, const Scene& scene, PairIndex pair, int chosen)
{
    constexpr int crowd = 24;
    return scene.count() <= crowd || pair.contains(index) || index == chosen;
}

QColor restingFill(const Scene& scene, int index, const Theme& theme)
{
    if (const auto& own = scene.shapes[index].colour) {
        return QColor::fromRgb(*own);
    }
    return index == blueShape(scene) ? theme.colours().firstFill : theme.colours().secondFill;
}

Drawing scenePicture(const SceneView& view, const Viewport& viewport, const Theme& theme)
{
    return ScenePicture(view, viewport, theme).draw();
}

QPointF signpostPosition(const AnyFigure& figure, const Viewport& viewport)
{
    const QRectF inner = viewport.area().marginsRemoved(QMarginsF(1, 1, 1, 1) * viewport.px(16));
    const QLineF towards(inner.center(), viewport.toScreen(bounds(figure)).center());
    return clipped(towards, polygonOf(inner)).value_or(towards).p2();
}

} // namespace hitbox
