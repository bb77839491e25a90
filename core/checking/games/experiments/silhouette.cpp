#include "core/checking/games/experiments/silhouette.h"

#include "core/checking/games/running/painting.h"

#include <QtMath>

#include <numbers>

namespace hitbox::games {
namespace {

constexpr double longestSide = 400;
constexpr int leastAlpha = 64;

} // namespace

Silhouette::Silhouette(const QList<Draw>& draws, const QRectF& box) : m_box(box)
{
    QList<Draw> solid;
    const bool isAllWriting = !draws.isEmpty() && std::ranges::all_of(draws, &Draw::isWriting);
    for (Draw draw : draws) {
        m_isGuessed |= isAllWriting || (draw.texture && draw.texture->hasPlaceholder);
        if (isAllWriting) {
            draw.kind = Draw::Kind::Rectangle;
        } else if (draw.isWriting()) {
            continue;
        }
        const bool isLine = draw.kind == Draw::Kind::Path && draw.path.elementCount() <= 2;
        draw.stroke = isLine ? QColor(Qt::black) : QColor();
        draw.fill = Qt::black;
        draw.opacity = 1;
        draw.clip.reset();
        solid.append(draw);
    }
    m_isPlain = solid.size() <= 1 && !m_isGuessed &&
                std::ranges::count(solid, Draw::Kind::Image, &Draw::kind) == 0;
    m_scale = std::min(1.0, longestSide / std::max({box.width(), box.height(), 1.0}));
    m_origin = box.topLeft();
    m_pixels = painted(solid, box, m_scale);

    QRect seen;
    double area = 0;
    for (int y = 0; y < m_pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(m_pixels.constScanLine(y));
        for (int x = 0; x < m_pixels.width(); ++x) {
            area += qAlpha(row[x]) / 255.0;
            seen |= qAlpha(row[x]) >= leastAlpha ? QRect(x, y, 1, 1) : QRect();
        }
    }
    if (seen.isEmpty()) {
        m_pixels = {};
        m_isGuessed = !draws.isEmpty();
        return;
    }
    if (!m_isPlain) {
        m_box = QRectF(m_origin + QPointF(seen.topLeft()) / m_scale, QSizeF(seen.size()) / m_scale);
    }
    const double share = area / (m_box.width() * m_box.height() * m_scale * m_scale);
    m_isRound =
        qAbs(m_box.width() - m_box.height()) <= 1 && qAbs(share - std::numbers::pi / 4) < 0.04;
}

bool Silhouette::covers(QPointF point) const
{
    if (m_pixels.isNull()) {
        return m_box.adjusted(-0.5, -0.5, 0.5, 0.5).contains(point);
    }
    const QPointF inImage = (point - m_origin) * m_scale;
    const QPoint pixel(qFloor(inImage.x()), qFloor(inImage.y()));
    return m_pixels.valid(pixel) &&
           qAlpha(reinterpret_cast<const QRgb*>(m_pixels.constScanLine(pixel.y()))[pixel.x()]) >=
               leastAlpha;
}

bool Silhouette::overlaps(const Silhouette& other, QPointF offset) const
{
    if (other.m_box.isNull()) {
        return covers(other.m_box.topLeft() + offset);
    }
    if (m_box.isNull()) {
        return other.covers(m_box.topLeft() - offset);
    }
    const QRectF shared = m_box & other.m_box.translated(offset);
    const int columns = std::min(qRound(shared.width()), static_cast<int>(longestSide));
    const int rows = std::min(qRound(shared.height()), static_cast<int>(longestSide));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPointF point =
                shared.topLeft() + QPointF((column + 0.5) * shared.width() / columns,
                                           (row + 0.5) * shared.height() / rows);
            if (covers(point) && other.covers(point - offset)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace hitbox::games
