#include "widgets/canvas/labels.h"

#include <cmath>
#include <limits>

namespace hitbox {

Labels::Labels(const QRectF& area, const Theme& theme)
    : m_area(area.adjusted(2, 2, -2, -2)), m_theme(theme)
{
}

bool Labels::isFree(const QRectF& rect) const
{
    return m_area.contains(rect) && crowding(rect) == 0;
}

double Labels::crowding(const QRectF& rect) const
{
    double covered = 0;
    for (const QRectF& taken : m_taken) {
        const QRectF both = taken & rect;
        covered += both.width() * both.height();
    }
    return covered;
}

void Labels::add(const QString& text, const QColor& colour, QPointF anchor, QPointF side,
                 double clearance, bool lit)
{
    const auto set = m_theme.typeset(text, Face::SmallStrong);
    const QSizeF size(std::ceil(set->size.width()) + 8, std::ceil(set->size.height()) + 2);
    const double length = std::hypot(side.x(), side.y());
    const QPointF out = length > 0 ? side / length : QPointF(0, -1);
    const QPointF across(-out.y(), out.x());
    // How far the label's border is from its middle, in a direction.
    const auto reach = [&](QPointF direction) {
        return (std::abs(direction.x()) * size.width() + std::abs(direction.y()) * size.height()) /
               2;
    };

    QRectF best;
    double least = std::numeric_limits<double>::max();
    for (int ring = 0; ring < 5 && least > 0; ++ring) {
        for (const auto& [flip, slide] :
             {std::pair{1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const QPointF middle = anchor +
                                   out * flip * (clearance + reach(out) + ring * size.height()) +
                                   across * slide * reach(across);
            const QPointF corner(
                qBound(m_area.left(), middle.x() - size.width() / 2, m_area.right() - size.width()),
                qBound(m_area.top(), middle.y() - size.height() / 2,
                       m_area.bottom() - size.height()));
            const QRectF rect(corner.toPoint(), size);
            if (const double crowded = crowding(rect); crowded < least) {
                best = rect;
                least = crowded;
            }
        }
    }
    reserve(best.adjusted(-1, -1, 1, 1));
    const Colours& colours = m_theme.colours();
    m_drawing.add(
        item::Box{best, lit ? colours.lit : colours.surface, {lit ? colour : QColor()}, 3});
    m_drawing.addWords(best.center(), set, colour, Qt::AlignCenter);
}

} // namespace hitbox
