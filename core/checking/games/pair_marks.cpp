#include "core/checking/games/pair_marks.h"

#include "core/checking/games/running/painting.h"

#include <QFontMetricsF>
#include <QPainter>

namespace hitbox::games {
namespace {

constexpr QColor edgeColour(20, 24, 34);
constexpr QColor litColour(255, 221, 64);

void strokeWithEdge(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path,
                       QPen(edgeColour, width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

} // namespace

QColor markColourOf(std::size_t thing)
{
    return thing == 0 ? QColor(110, 168, 255) : QColor(240, 178, 90);
}

void paintLabel(QPainter& painter, const QString& text, const QColor& colour, const QRectF& box,
                bool isAbove, const QRectF& room)
{
    const QFontMetricsF metrics(painter.font());
    const double gap = metrics.height() / 4;
    QRectF tag(0, 0, metrics.horizontalAdvance(text) + 3 * gap, metrics.height() + gap);
    tag.moveTo(
        std::max(room.left(), std::min(box.left(), room.right() - tag.width())),
        std::max(room.top(), std::min(isAbove ? box.top() - gap - tag.height() : box.bottom() + gap,
                                      room.bottom() - tag.height())));
    painter.setPen(edgeColour);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, gap, gap);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void paintMarks(QPainter& painter, const PairView& pair, const QTransform& toDevice,
                const QRectF& room, qsizetype litRow)
{
    const double width = std::max(2.0, QFontMetricsF(painter.font()).height() / 8);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isFirstHigher = pair.boxes[0].center().y() <= pair.boxes[1].center().y();
    for (const std::size_t thing : {0, 1}) {
        const TestedShape& hitbox = pair.hitboxes.at(thing);
        const bool isKnown = hitbox.kind != TestedShape::Kind::None;
        QRectF box = toDevice.mapRect(isKnown ? hitbox.box : pair.boxes.at(thing));
        QPainterPath path;
        if (box.isNull()) {
            box.adjust(-2 * width, -2 * width, 2 * width, 2 * width);
            path.addEllipse(box);
        } else if (hitbox.kind == TestedShape::Kind::Circle) {
            path.addEllipse(box);
        } else if (isKnown) {
            path.addRect(box);
        }
        strokeWithEdge(painter, path, markColourOf(thing), width);
        const QString& name = pair.names.at(thing);
        paintLabel(painter, isKnown ? phrase("Game", "hitbox of %1").with(name).toString() : name,
                   markColourOf(thing), box | toDevice.mapRect(pair.boxes.at(thing)),
                   (thing == 0) == isFirstHigher, room);
    }
    for (const TestRow::Edge& edge : pair.rows.value(litRow).edges) {
        QPainterPath path(toDevice.map(edge.line.p1()));
        path.lineTo(toDevice.map(edge.line.p2()));
        strokeWithEdge(painter, path, litColour, 2 * width);
    }
}

QImage evidencePicture(const QList<Draw>& draws, QSize screen, bool isPixelArt,
                       const std::optional<PairView>& pair)
{
    constexpr int leastWidth = 640;
    if (screen.isEmpty()) {
        return {};
    }
    const int scale = std::max(1, leastWidth / std::max(screen.width(), screen.height()) +
                                      (screen.width() < leastWidth ? 1 : 0));
    const QList<Draw> all = draws + (pair ? pair->copies : QList<Draw>());
    QImage picture(screen * scale, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.drawImage(picture.rect(),
                      painted(all, QRectF({}, screen), isPixelArt ? 1 : scale, isPixelArt));
    if (pair) {
        QFont font;
        font.setPixelSize(picture.width() / 45);
        font.setBold(true);
        painter.setFont(font);
        paintMarks(painter, *pair, QTransform::fromScale(scale, scale), picture.rect());
    }
    return picture;
}

} // namespace hitbox::games
