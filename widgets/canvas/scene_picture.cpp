#include "widgets/canvas/scene_picture.h"

#include "widgets/canvas/clipping.h"
#include "widgets/canvas/mark_picture.h"
#include "widgets/canvas/picking.h"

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
        for (const int index : m_order) {
            addShape(index);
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
        const bool cramped = isCramped();
        for (const Mark& mark : m_view.explanation.marks) {
            const bool lit = mark.step != noStep && mark.step == m_view.spotlight.step;
            if (!mark.onRequest || lit || isRequested(mark)) {
                Mark shown = mark;
                if (cramped && !lit && std::holds_alternative<mark::Line>(mark.what)) {
                    shown.label = {};
                }
                marks.add(shown, lit);
            }
        }
        marks.addOptionalLabels();
        m_drawing.add(marks.onWorld());
        for (int index = 0; index < m_view.scene.count() && m_view.arrowFrames > 0; ++index) {
            if (showsDetailsOf(index, m_view.scene, m_view.pair, m_view.selected)) {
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
    const Figure& figureOf(int index) const { return m_view.scene.shapes[index].figure; }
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
        const QRectF both = boxOf(m_view.pair.first) | boxOf(m_view.pair.second);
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
        const QRectF box = boxOf(index);
        if (!box.intersects(m_viewport.area())) {
            return;
        }
        // A collision shows in the outline's weight as well as in its colour.
        Stroke stroke{toneOf(index), m_view.pair.contains(index) ? 2.0 : 1.0};
        if (m_view.colliding.value(index)) {
            stroke = {m_theme.colours().hit, stroke.width + 1.5};
        }
        const double least = std::min(box.width(), box.height());
        if (least < 2 * stroke.width + 1) {
            const QSizeF size = box.size().expandedTo({3, 3});
            const QRectF speck(box.center() - QPointF(size.width(), size.height()) / 2, size);
            m_drawing.add(item::Box{speck & m_viewport.area(), stroke.colour});
        } else if (!isCircle(figureOf(index))) {
            m_drawing.add(
                item::Box{box & m_viewport.area().adjusted(-8, -8, 8, 8), fillOf(index), stroke});
        } else if (least < 2000) {
            m_drawing.add(item::Disc{box.center(), least / 2, fillOf(index), stroke});
        } else {
            const QRectF view = m_viewport.area().adjusted(-8, -8, 8, 8);
            m_drawing.add(item::Path{outlineOf(box.center(), (least - stroke.width) / 2, view),
                                     stroke, fillOf(index), true});
        }
    }

    /// Places inside a shape where its name could go, the best first.
    QList<QPointF> namePlaces(int index, QSizeF size) const
    {
        const QRectF box = boxOf(index);
        if (!isCircle(figureOf(index))) {
            const QPointF inset(size.width() / 2 + 6, size.height() / 2 + 3);
            const QRectF inner =
                (box & m_viewport.area()).adjusted(inset.x(), inset.y(), -inset.x(), -inset.y());
            if (inner.width() < 0 || inner.height() < 0) {
                return {};
            }
            return {inner.topLeft(), inner.bottomRight(), inner.topRight(), inner.bottomLeft()};
        }
        const double radius = box.width() / 2;
        const double half = std::hypot(size.width(), size.height()) / 2;
        if (radius < 2 * half) {
            return {};
        }
        // Away from the other shape, where no line runs.
        const int other = index == m_view.pair.first ? m_view.pair.second : m_view.pair.first;
        QLineF away(box.center(), box.center() + QPointF(0, -1));
        if (m_view.pair.isValid() && m_view.pair.contains(index) &&
            boxOf(other).center() != box.center()) {
            away.setP2(2 * box.center() - boxOf(other).center());
        }
        away.setLength(std::min(0.55 * radius, radius - half - 2));
        return {away.p2(), away.normalVector().p2()};
    }

    /// Whether another shape is at `rect`: any other, or only one that is in front.
    bool isShared(int index, const QRectF& rect, bool onlyInFront) const
    {
        const QPointF corner = m_viewport.toWorld(rect.topLeft());
        const Point from = rounded(corner);
        const Point size = rounded(m_viewport.toWorld(rect.bottomRight()) - corner);
        const Figure area = Rectangle{from.x, from.y, size.x, size.y};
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
            for (const QPointF place : namePlaces(index, set->size)) {
                const QRectF rect(place - QPointF(set->size.width(), set->size.height()) / 2,
                                  set->size);
                if (m_labels.isFree(rect) && !isShared(index, rect, onlyInFront)) {
                    m_labels.reserve(m_drawing.addWords(place, set, Theme::inkOn(fillOf(index)),
                                                        Qt::AlignCenter));
                    return;
                }
            }
        }
        const QRectF box = boxOf(index) & m_viewport.area();
        m_labels.add({name, toneOf(index), {box.center().x(), box.top()}, {0, -1}, 3});
    }

    void addSignpost(int index, const QString& name)
    {
        const QPointF at = signpostPosition(figureOf(index), m_viewport);
        const QLineF heading =
            QLineF(m_viewport.area().center(), boxOf(index).center()).unitVector();
        const QPointF along = heading.p2() - heading.p1();
        const QPointF across(-along.y(), along.x());
        m_drawing.add(
            item::Path{{at + 11 * along, at - 7 * along + 9 * across, at - 7 * along - 9 * across},
                       {toneOf(index), 2},
                       fillOf(index),
                       true});
        m_labels.add({name, toneOf(index), at, -along, 12});
    }

    void addSpeed(int index)
    {
        const Shape& shape = m_view.scene.shapes[index];
        const auto arrow = clipped(speedArrow(shape, m_view.arrowFrames, m_viewport),
                                   outlineOf(m_viewport.area()));
        if (!arrow) {
            return;
        }
        const QColor ink = m_theme.colours().ink;
        const QPointF tip = arrow->p2();
        const QPointF along =
            arrow->length() > 0 ? (tip - arrow->p1()) / arrow->length() : QPointF(0, 1);
        m_drawing.addLine(*arrow, {ink, 2.5});
        m_drawing.add(item::Disc{tip, 9, m_theme.colours().surface, {ink, 2}});
        if (shape.speed != Point{}) {
            const QPointF across(-along.y(), along.x());
            m_drawing.add(item::Path{
                {tip + 5 * along, tip - 3 * along + 4 * across, tip - 3 * along - 4 * across},
                {},
                ink,
                true});
            m_labels.add(
                {symbols("v = %1", coordinates({shape.speed.x}, {shape.speed.y})).toString(), ink,
                 tip, along, 11});
        }
    }

    void addHandles(int index)
    {
        if (!m_view.scene.has(index) || !m_view.editable) {
            return;
        }
        const QColor ink = m_theme.colours().ink;
        const bool selected = index == m_view.selected;
        for (const PlacedHandle& handle : handlesOf(figureOf(index), m_viewport)) {
            if (m_viewport.area().contains(handle.at)) {
                const QRectF rect((handle.at - QPointF(4, 4)).toPoint(), QSizeF(8, 8));
                m_drawing.add(item::Box{rect,
                                        selected ? ink : m_theme.colours().surface,
                                        {selected ? m_theme.colours().surface : ink}});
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
                                         static_cast<int>(area.width()) - 16 * unit);
        const QSizeF size = set->size + QSizeF(4 * unit, 2 * unit);
        const QRectF rect(
            QPointF(area.center().x() - size.width() / 2, area.bottom() - size.height() - 3 * unit)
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

QPointF signpostPosition(const Figure& figure, const Viewport& viewport)
{
    const QRectF inner = viewport.area().adjusted(16, 16, -16, -16);
    const QLineF towards(inner.center(), viewport.toScreen(bounds(figure)).center());
    return clipped(towards, outlineOf(inner)).value_or(towards).p2();
}

} // namespace hitbox
