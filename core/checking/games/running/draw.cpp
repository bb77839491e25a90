#include "core/checking/games/running/draw.h"

namespace hitbox::games {

Draw Draw::movedBy(QPointF offset) const
{
    Draw moved = *this;
    moved.matrix *= QTransform::fromTranslate(offset.x(), offset.y());
    return moved;
}

bool Draw::isWriting() const
{
    return kind == Kind::Text ||
           (texture && !texture->draws.isEmpty() && texture->draws.last().isWriting());
}

bool Draw::covers(QSize screen) const
{
    const bool isSolid =
        kind == Kind::Clear || (kind == Kind::Rectangle && fill.isValid() && fill.alpha() == 255);
    return isSolid && opacity >= 1 && !clip && onScreen().contains(QRectF({}, screen));
}

std::size_t hashOf(const QList<Draw>& draws)
{
    std::size_t hash = 0;
    for (const Draw& draw : draws) {
        const QRectF part = draw.part.value_or(QRectF());
        const QRectF clip = draw.clip.value_or(QRectF());
        hash = qHashMulti(hash, static_cast<int>(draw.kind), draw.fill.rgba(), draw.stroke.rgba(),
                          draw.lineWidth, draw.opacity, draw.matrix, draw.cornerRadius, draw.text,
                          draw.font, draw.texture ? draw.texture->content : 0);
        for (const QRectF& box : {draw.box, part, clip}) {
            hash = qHashMulti(hash, box.x(), box.y(), box.width(), box.height());
        }
        for (int index = 0; index < draw.path.elementCount(); ++index) {
            hash = qHashMulti(hash, draw.path.elementAt(index).x, draw.path.elementAt(index).y);
        }
    }
    return hash;
}

void Screen::add(const QList<Draw>& frame)
{
    constexpr qsizetype mostEarlierDraws = 1500;
    if (frame.isEmpty()) {
        return;
    }
    const bool startsWithBackground = frame.first().kind == Draw::Kind::Image &&
                                      frame.first().onScreen().contains(QRectF({}, size));
    if (startsWithBackground ||
        std::ranges::any_of(frame, [this](const Draw& draw) { return draw.covers(size); })) {
        draws.clear();
    } else if (draws.size() > mostEarlierDraws) {
        draws.remove(1, draws.size() - mostEarlierDraws); // The first is often the background.
    }
    firstOfFrame = draws.size();
    draws += frame;
}

} // namespace hitbox::games
