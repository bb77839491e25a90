#include "widgets/canvas/viewport.h"

#include "core/topics/mark.h"

#include <cmath>

namespace hitbox {
namespace {

constexpr double leastScale = 2e-5; // The largest possible scene still fits a small window.
constexpr double mostScale = 60;
constexpr double gripPixels = 20;

} // namespace

Point rounded(QPointF point)
{
    return {std::llround(point.x()), std::llround(point.y())};
}

void Viewport::setArea(const QRectF& area)
{
    const QPointF corner = toWorld(m_area.topLeft());
    m_area = {area.topLeft(), area.size().expandedTo({80, 80})};
    pan(m_area.topLeft() - toScreen(corner));
}

QRectF Viewport::toScreen(Rectangle world) const
{
    return toScreen(toRectF(world));
}

void Viewport::fit(Rectangle world, double spare)
{
    constexpr double margin = 14;
    const QPointF size = toPointF({world.width, world.height});
    m_scale = std::clamp(std::min((m_area.width() - spare - 2 * margin) / size.x(),
                                  (m_area.height() - 2 * margin) / size.y()),
                         leastScale, mostScale);
    // Against the rulers, so that the origin is seen to be top left.
    m_middle = toPointF({world.x, world.y}) +
               (m_area.center() - m_area.topLeft() - QPointF(margin, margin)) / m_scale;
}

void Viewport::zoom(double factor, QPointF anchor)
{
    const QPointF held = toWorld(anchor);
    m_scale = std::clamp(m_scale * factor, leastScale, mostScale);
    pan(anchor - toScreen(held));
}

void Viewport::pan(QPointF pixels)
{
    constexpr double limit = 2 * coordLimit;
    const QPointF middle = m_middle - pixels / m_scale;
    m_middle = {std::clamp(middle.x(), -limit, limit), std::clamp(middle.y(), -limit, limit)};
}

Coord Viewport::stepOfAtLeast(double pixels) const
{
    for (Coord power = 1;; power *= 10) {
        for (const Coord step : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(step) * m_scale >= pixels) {
                return step;
            }
        }
    }
}

bool Viewport::shows(const Figure& figure) const
{
    return keptInView(figure) == position(figure);
}

Point Viewport::keptInView(const Figure& figure) const
{
    const QRectF box = toScreen(bounds(figure));
    const double grip = std::min({gripPixels, box.width(), box.height()});
    const QRectF inner = m_area.adjusted(grip, grip, -grip, -grip);
    const auto within = [](QPointF point, const QRectF& rect) {
        return QPointF(std::clamp(point.x(), rect.left(), rect.right()),
                       std::clamp(point.y(), rect.top(), rect.bottom()));
    };

    const QPointF target = within(box.center(), inner);
    QPointF shift = target - within(target, box);
    if (isCircle(figure)) {
        const double distance = QLineF(box.center(), target).length();
        const double radius = box.width() / 2;
        shift = distance > radius ? (target - box.center()) * (1 - radius / distance) : QPointF();
    }
    return position(figure) + rounded(shift / m_scale);
}

} // namespace hitbox
