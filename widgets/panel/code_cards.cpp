#include "widgets/panel/code_cards.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Card pieceCard(const CodePiece& piece, bool lit, const Theme& theme, int mostWidth)
{
    const Colours& colours = theme.colours();
    const double unit = theme.unit();
    const double margin = piece.step ? unit * 0.6 : 1;
    const auto source = theme.typeset(piece.source, Face::Code, mostWidth - qCeil(2 * margin));
    const double line = theme.typeset(u"0"_s, Face::SmallStrong)->size.height();
    const QSize size(qCeil(source->size.width() + 2 * margin),
                     qCeil(source->size.height() + line) + 4);

    Card card{.frame = {{0, 0}, size},
              .step = piece.step.value_or(noStep),
              .reveals = piece.value == u"?",
              .nameWords = 1};
    if (lit) {
        card.drawing.add(litBackground(size, theme));
    } else if (piece.isClause) {
        card.drawing.add(item::Box{card.frame,
                                   piece.truth.value_or(false) ? theme.tint(colours.yes) : QColor(),
                                   {colours.line},
                                   6});
    } else if (piece.step) {
        card.drawing.add(
            item::Box{card.frame, colours.window}); // So that statements do not run together.
    }
    const QRectF top =
        card.drawing.addWords({margin, 2}, source, piece.step ? colours.ink : colours.muted);
    QPointF at(margin, top.bottom() + line / 2);
    QColor colour = colours.muted;
    if (piece.truth) {
        colour = *piece.truth ? colours.yes : colours.ink;
        addTickOrCross(card.drawing, *piece.truth, at + QPointF(0.7 * unit, 0), 1.1 * unit, colour);
        at.rx() += 1.8 * unit;
    }
    if (!piece.value.isEmpty()) {
        card.drawing.addWords(at, theme.typeset(piece.value, Face::SmallStrong), colour,
                              Qt::AlignVCenter);
    }
    return card;
}

} // namespace

QList<Card> codeCards(const Code& code, Dialect dialect, int litStep, const Theme& theme, int width)
{
    const int space = theme.unit() / 2;
    QList<Card> cards;
    for (const CodePiece& piece : codeLine(code, dialect)) {
        cards.append(pieceCard(piece, piece.step == litStep, theme, width - 2 * space));
    }

    QPoint at(space, space);
    int rowHeight = 0;
    for (qsizetype index = 0; index < cards.size(); ++index) {
        // A joining word goes to the next line together with the clause that it leads in.
        QRect& frame = cards[index].frame;
        int needed = frame.width();
        if (cards[index].step == noStep && index + 1 < cards.size()) {
            needed += space + cards[index + 1].frame.width();
        }
        if (at.x() > space && at.x() + needed > width) {
            at = {space, at.y() + std::exchange(rowHeight, 0) + 2};
        }
        frame.moveTo(at);
        at.rx() += frame.width() + space;
        rowHeight = std::max(rowHeight, frame.height());
    }
    return cards;
}

} // namespace hitbox
