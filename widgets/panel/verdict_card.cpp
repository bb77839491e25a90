#include "widgets/panel/verdict_card.h"

#include "core/topics/pair_table.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

void addMiniature(Drawing& drawing, Circle /*circle*/, QPointF at, double radius,
                  const QColor& colour)
{
    drawing.add(item::Disc{at, radius, {}, {colour, radius / 5}});
}

void addMiniature(Drawing& drawing, Rectangle /*box*/, QPointF at, double radius,
                  const QColor& colour)
{
    const QPointF reach(radius, 0.8 * radius);
    drawing.add(item::Box{QRectF(at - reach, at + reach), {}, {colour, radius / 5}});
}

/// It stands where the left edge of a shape with a size would be.
void addMiniature(Drawing& drawing, Point /*point*/, QPointF at, double radius,
                  const QColor& colour)
{
    drawing.add(item::Disc{at - QPointF(radius, 0), radius / 3, colour});
}

/// It slants as the segment does, so that a rising and a falling one meet and cross.
void addMiniature(Drawing& drawing, Segment segment, QPointF at, double radius,
                  const QColor& colour)
{
    const QPointF reach(radius, segment.to.y > segment.from.y ? 0.8 * radius : -0.8 * radius);
    drawing.addLine({at - reach, at + reach}, {colour, radius / 5});
}

void addMiniature(Drawing& drawing, const Polygon& /*polygon*/, QPointF at, double radius,
                  const QColor& colour)
{
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    drawing.add(item::Path{
        {at - across, at - down, at + across, at + down}, {colour, radius / 5}, {}, true});
}

/// Two small shapes that are apart, touch or overlap.
void addRelation(Drawing& drawing, const Verdict& verdict, QPointF centre, double radius,
                 const QColor& colour)
{
    const Relation relation = verdict.relation;
    double across = radius - 1;
    if (relation != Relation::Touching) {
        across = radius * (relation == Relation::Apart ? 1.35 : 0.55);
    }
    // Level with each other, two boxes would look like one.
    const QPointF offset(across, verdict.kind == PairKind::Rectangles ? radius / 4 : 0);
    const Example& pair = entryOf(verdict.kind).start;
    const auto add = [&](const AnyFigure& figure, QPointF at) {
        std::visit([&](const auto& kind) { addMiniature(drawing, kind, at, radius, colour); },
                   figure);
    };
    if (verdict.kind != PairKind::Points) {
        add(pair.first, centre - offset);
    } else {
        add(pair.first, centre - offset + QPointF(2 * radius, 0));
    }
    add(pair.second, centre + offset);
    if (relation == Relation::Touching) {
        drawing.add(item::Disc{centre, radius / 3, colour});
    }
}

double lengthOf(const Bar& bar)
{
    double length = 0;
    for (const Bar::Piece& piece : bar.pieces) {
        length += piece.length;
    }
    return length;
}

} // namespace

Card verdictCard(const Explanation& explanation, const Theme& theme, int width, Medium medium)
{
    const Colours& colours = theme.colours();
    const int unit = theme.unit();
    const int left = 8 * unit;
    const std::optional<Verdict>& verdict = explanation.verdict;
    const bool challenged = !explanation.challenge.isEmpty();
    const bool reveals = !verdict && !challenged && medium == Medium::Screen;
    const Text question = challenged ? explanation.challenge : phrase("Panel", "Collision or not?");
    const Text headline = verdict ? verdict->headline() : question;
    Text task = phrase("Panel", "Work out each row.");
    if (medium == Medium::Screen) {
        task = challenged ? phrase("Panel", "The working follows your answer.")
                          : phrase("Panel", "Click a row to reveal its answer.");
    }
    const Text detail = verdict ? verdict->detail : task;
    const auto title = theme.typeset(headline.toString(), Face::Headline, width - left - unit);
    const auto note = theme.typeset(detail.toString(), Face::Body, width - left - unit);
    // Where a reason may need two lines it always has them, so that the rows hold still in a drag.
    constexpr int longestReason = 27; // In sizes of text.
    const int lines = width - left - unit < longestReason * theme.textSize() ? 2 : 1;
    const double words = title->size.height() + note->size.height();
    const int height =
        qCeil(std::max(words, title->size.height() + lines * theme.lineHeight(Face::Body))) +
        3 * unit / 2;

    const bool hit = verdict && verdict->collides;
    // As with the answers, yes is solid and no is outlined, so the two differ in grey too.
    const QColor ink = hit ? colours.surface : colours.ink;
    const QColor hitFill = explanation.besideAnAnswer ? colours.ink : colours.hit;
    const QColor quietFill = verdict ? colours.surface : colours.window;
    Card card{
        .frame = {0, 0, width, height}, .reveals = reveals, .name = phrase("Panel", "Verdict")};
    card.drawing.add(item::Box{card.frame,
                               hit ? hitFill : quietFill,
                               {verdict && !hit ? ink : QColor(), theme.px(2)},
                               theme.px(9)});
    const QPointF symbol(left / 2.0, height / 2.0);
    if (verdict) {
        addRelation(card.drawing, *verdict, symbol, 1.3 * unit, ink);
    } else {
        card.drawing.addWords(symbol, theme.typeset(u"?"_s, Face::Headline), ink, Qt::AlignCenter);
    }
    const QRectF top =
        card.drawing.addWords({static_cast<double>(left), (height - words) / 2}, title, ink);
    card.drawing.addWords(top.bottomLeft(), note, ink);
    return card;
}

Card comparisonCard(const Verdict& truth, const Verdict& approximation, const Theme& theme,
                    int width)
{
    const Colours& colours = theme.colours();
    const double unit = theme.unit();
    const double line = std::ceil(theme.typeset(u"0"_s, Face::Strong)->size.height());
    Card card{.name = phrase("Panel", "Verdict")};
    QRectF box(0, 0, std::floor((width - unit) / 2), 2 * line + unit);
    for (const Verdict* verdict : {&truth, &approximation}) {
        const bool hit = verdict->collides && verdict->instead.isEmpty();
        const QColor ink = hit ? colours.surface : colours.ink;
        card.drawing.add(item::Box{box,
                                   hit ? colours.ink : colours.surface,
                                   {hit ? QColor() : ink, theme.px(2)},
                                   theme.px(9)});
        card.drawing.addWords(box.center(), theme.typeset(verdict->method.toString(), Face::Small),
                              ink, Qt::AlignHCenter | Qt::AlignBottom);
        card.drawing.addWords(box.center(),
                              theme.typeset(verdict->headline().toString(), Face::Strong), ink,
                              Qt::AlignHCenter);
        box.moveRight(width);
    }
    card.frame = {0, 0, width, qCeil(box.bottom() + unit / 2 + line)};
    if (approximation.detail.isEmpty()) {
        return card;
    }
    const bool agree = truth.collides == approximation.collides && approximation.instead.isEmpty();
    const QColor colour = agree ? colours.right : colours.wrong;
    const QRectF note = card.drawing.addWords(
        {3 * unit, box.bottom() + unit / 2},
        theme.typeset(approximation.detail.toString(), Face::Strong, width - 3 * theme.unit()),
        colour);

    addTickOrCross(card.drawing, agree, {1.6 * unit, note.top() + line / 2}, 1.2 * unit, colour);
    card.frame.setHeight(qCeil(note.bottom()));
    return card;
}

Card barsCard(const QList<Bar>& bars, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const double unit = theme.unit();
    const double track = width - 2 * unit;
    // The last bar is the threshold. It holds still at half the track until another outgrows it.
    const double threshold = lengthOf(bars.last());
    double scale = 2 * threshold;
    for (const Bar& bar : bars) {
        scale = std::max(scale, lengthOf(bar));
    }

    // The two bars lie against each other, with the first one's name above and the other's below.
    Card card;
    const double line = std::ceil(theme.typeset(u"0"_s, Face::Strong)->size.height());
    const double thickness = std::round(1.4 * unit);
    for (qsizetype index = 0; index < bars.size(); ++index) {
        const Bar& bar = bars[index];
        const double top = line + 2 + static_cast<double>(index) * (thickness + 2);
        const double textTop = index == 0 ? 0 : top + thickness + 2;
        const QColor colour =
            theme.colour(bar.pieces.size() == 1 ? bar.pieces[0].tone : Tone::Plain);
        card.drawing.addWords({unit, textTop}, theme.typeset(bar.name.toString(), Face::Body),
                              colour);
        card.drawing.addWords({unit + track, textTop},
                              theme.typeset(bar.value.toString(), Face::Strong), colour,
                              Qt::AlignRight);
        card.drawing.add(item::Box{{unit, top, track, thickness}, colours.grid});
        double x = unit;
        for (const Bar::Piece& piece : bar.pieces) {
            const double length = track * piece.length / scale;
            const double seam = x > unit ? std::min(1.0, length) : 0;
            card.drawing.add(
                item::Box{{x + seam, top, length - seam, thickness}, theme.colour(piece.tone)});
            x += length;
        }
    }
    if (threshold > 0) {
        card.drawing.add(item::Box{
            {unit + track * threshold / scale - 1, line - 1, 2, 2 * thickness + 8}, colours.ink});
    }
    card.frame = {0, 0, width, qCeil(2 * (line + thickness) + 8)};
    return card;
}

} // namespace hitbox
