#include "widgets/check/result_cards.h"

#include "core/topics/plain_text.h"
#include "widgets/canvas/mark_picture.h"
#include "widgets/check/trial.h"
#include "widgets/panel/verdict_card.h"

namespace hitbox {
namespace {

class Column {
public:
    Column(const Theme& theme, int width)
        : m_theme(theme), m_width(width - 3 * theme.unit()), m_y(theme.unit())
    {
    }

    int width() const { return m_width; }

    void add(Card card)
    {
        card.frame.moveTo(3 * m_theme.unit() / 2, m_y);
        m_y += card.frame.height() + m_theme.unit() / 2;
        cards.append(std::move(card));
    }

    void add(const Text& text, Face face, const QColor& colour)
    {
        if (!text.isEmpty()) {
            Card card;
            card.frame = {
                0, 0, m_width,
                qCeil(card.drawing
                          .addWords({}, m_theme.typeset(text.toString(), face, m_width), colour)
                          .height())};
            add(card);
        }
    }

    QList<Card> cards;

private:
    const Theme& m_theme;
    int m_width;
    int m_y;
};

Card keyCard(const Trial& trial, const Theme& theme, int width)
{
    const double unit = theme.unit();
    const ErrorMap& map = trial.map();
    Card card;
    const QString name = trial.scene().shapes.at(1).label();
    QRectF last = card.drawing.addWords(
        {},
        theme.typeset(phrase("Check", "With the dot of %1 here:").with(name).toString(),
                      Face::Small),
        theme.colours().muted);
    const auto add = [&](const Text& text, mark::Cells::Fill fill, Tone tone) {
        const auto set = theme.typeset(text.toString(), Face::Small);
        const bool fits = last.right() + 4 * unit + set->size.width() <= width;
        const QRectF swatch(fits ? last.topRight() + QPointF(unit, 1)
                                 : QPointF(0, last.bottom() + 2),
                            QSizeF(2 * unit, last.height() - 2));
        card.drawing.add(cellBox(swatch, fill, theme.colour(tone)));
        last = card.drawing.addWords(swatch.topRight() + QPointF(4, -1), set, theme.colours().ink);
    };
    if (map.noAnswers.isEmpty()) {
        add(phrase("Check", "missed hit"), mark::Cells::Fill::Hatched, Tone::Overlap);
        add(phrase("Check", "false hit"), mark::Cells::Fill::Tinted, Tone::Distance);
    } else {
        add(phrase("Check", "no answer"), mark::Cells::Fill::Tinted, Tone::Plain);
    }
    card.frame = {0, 0, width, qCeil(last.bottom()) + 1};
    return card;
}

} // namespace

QList<Text> hintsFor(const Trial& trial)
{
    const std::optional<Report>& report = trial.report();
    if (!report || (report->finding != Finding::Wrong && report->finding != Finding::NoAnswer)) {
        return {};
    }
    Text byHand = phrase(
        "Check",
        "Put the numbers of this scene into your code by hand. Which line does something else than you meant?");
    for (const Shape& shape : trial.scene().shapes) {
        byHand = symbols("%1\n%2", byHand, numbersOf(shape, fieldsOf(shape.figure)));
    }
    QList<Text> hints{byHand};
    if (const Mistake* mistake = mistakeWithId(report->mistake)) {
        hints.append(mistake->hint);
    }
    return hints << phrase(
               "Check", "Open this scene in Explore, and compare each row there with your code.");
}

QList<Card> resultCards(const Trial& trial, int hints, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    Column column(theme, width);
    const std::optional<Report>& report = trial.report();
    if (trial.isChecking() || !report) {
        column.add(trial.isChecking() ? phrase("Check", "Checking…")
                                      : phrase("Check", "Is your collision code right?"),
                   Face::Headline, colours.ink);
        column.add(
            trial.isChecking()
                ? Text()
                : phrase(
                      "Check",
                      "Paste JavaScript or Python that tests two circles or two rectangles, and press Check. The lab looks for a scene in which it is wrong."),
            Face::Body, colours.ink);
        return column.cards;
    }
    const QColor fault = report->finding == Finding::Undecided ? colours.ink : colours.hit;
    column.add(headlineOf(report->finding), Face::Headline,
               report->finding == Finding::Right ? colours.yes : fault);
    const auto located = [&](const Text& text) {
        return report->line > 0 ? phrase("Json", "Line %1: %2").with(report->line, text) : text;
    };
    const Mistake* mistake = mistakeWithId(report->mistake);
    column.add(mistake ? located(mistake->name) : Text(), Face::Strong, colours.ink);
    column.add(mistake ? report->message : located(report->message), Face::Body, colours.ink);
    column.add(report->engineMessage.isEmpty() ? Text() : verbatim(report->engineMessage),
               Face::Code, colours.muted);
    if (const Text hint = hintsFor(trial).value(hints - 1); !hint.isEmpty()) {
        column.add(phrase("Check", "Hint %1: %2").with(hints, hint), Face::Body, colours.first);
    }
    return column.cards;
}

QList<Card> answerCards(const Trial& trial, const Theme& theme, int width)
{
    Column column(theme, width);
    const std::optional<Verdict>& verdict = trial.explanation().verdict;
    if (!verdict) {
        return {};
    }
    Verdict truth = *verdict;
    truth.method = phrase("Check", "The truth");
    Verdict said{.collides = truth.collides,
                 .method = phrase("Check", "Your code says"),
                 .instead = symbols("…")};
    if (const std::optional<Replies>& replies = trial.replies()) {
        const Replies::One reply = replies->each.value(0);
        said.instead =
            reply.yes
                ? Text()
                : verbatim(oneLine(replies->error.isEmpty() ? reply.other
                                                            : replies->error.section(u':', 0, 0),
                                   18));
        said.collides = reply.yes.value_or(false);
        if (truth.relation == Relation::Touching && reply.yes) {
            truth.collides = said.collides;
            truth.instead = phrase("Check", "touching");
            said.detail = phrase("Check", "They only touch: either answer will do.");
        } else {
            said.detail = reply.yes == truth.collides ? phrase("Check", "Here your code is right.")
                                                      : phrase("Check", "Here your code is wrong.");
        }
    }
    column.add(comparisonCard(truth, said, theme, column.width()));
    if (const std::optional<Report>& report = trial.report();
        report && report->finding != Finding::Right && report->finding != Finding::Crashes) {
        column.add(keyCard(trial, theme, column.width()));
    }
    return column.cards;
}

} // namespace hitbox
