#include "widgets/panel/edge_picture.h"

#include "core/topics/parts/shape_marks.h"

#include <QTransform>

namespace hitbox {
namespace {

std::optional<Side> sideOf(const Step& step)
{
    const auto* found = std::ranges::find(allSides, step.row, rowOf);
    return found == allSides.end() ? std::nullopt : std::optional(*found);
}

} // namespace

bool isAboutAnEdge(const Step& step)
{
    return sideOf(step).has_value();
}

Drawing edgePicture(const Step& step, const QRectF& frame, const Theme& theme)
{
    // On a square of 10 by 10, in a position that answers the row with YES.
    const Side side = sideOf(step).value_or(Side::Right);
    Rectangle first = step.aboutPoint ? Rectangle{0, 1, 10, 8} : Rectangle{0, 0, 7, 7};
    Rectangle second{3, 3, 7, 7};
    if (step.aboutApart) {
        const bool sideBySide = axisOf(side) == Axis::X;
        first = sideBySide ? Rectangle{-1, 1, 4, 8} : Rectangle{1, -1, 8, 4};
        second = sideBySide ? Rectangle{7, 1, 4, 8} : Rectangle{1, 7, 8, 4};
        if (!isFar(side)) {
            std::swap(first, second);
        }
    }
    QTransform toFrame = QTransform::fromTranslate(frame.left(), frame.top());
    toFrame.scale(frame.width() / 10, frame.height() / 10);

    const Colours& colours = theme.colours();
    const double heavy = theme.px(3);
    Drawing drawing;
    const auto addBox = [&](Rectangle box, QColor fill) {
        const Stroke outline{fill.alpha() == 0 ? colours.grid : QColor()}; // A copier has no fills.
        fill.setAlpha(std::min(fill.alpha(), 150));
        drawing.add(item::Box{toFrame.mapRect(toRectF(box)), fill, outline});
    };
    addBox(first, colours.firstFill);
    if (step.aboutPoint) {
        drawing.add(item::Disc{frame.center(), heavy, colours.second});
    } else {
        addBox(second, colours.secondFill);
        drawing.addLine(toFrame.map(lineOf(second, opposite(side))), {colours.second, heavy});
    }
    drawing.addLine(toFrame.map(lineOf(first, side)), {colours.first, heavy});
    return drawing;
}

} // namespace hitbox
