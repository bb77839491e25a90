#include "widgets/check/result_cards.h"

#include "widgets/check/trial.h"
#include "widgets/panel/card_column.h"
#include "widgets/panel/verdict_card.h"

namespace hitbox {
namespace {

void addLiftedTest(CardColumn& column, const Trial& trial, const FoundTest& test,
                   const Colours& colours)
{
    const std::array inks{colours.ink, colours.right, colours.ink, colours.wrong};
    const TestVerdict verdict = test.verdict;
    column.add(trial.isAccepted() ? phrase("Check", "This hitbox is your choice")
                                  : headlineOf(verdict),
               Face::Headline,
               trial.isStale() ? colours.muted : inks.at(static_cast<std::size_t>(verdict)));
    column.add(test.mistake ? trial.located(trial.faultLine(test.line), entryOf(*test.mistake).name)
                            : Text(),
               Face::Strong, colours.ink);
    column.add(test.message, Face::Body, colours.ink);
    column.add(test.assumes, Face::Small, colours.muted);
}

/// A lifted test that differs from the shapes may be meant to, so it is not called wrong here.
QList<Card> liftedAnswerCards(const Trial& trial, const FoundTest& test, Verdict shapes,
                              const Theme& theme, int width)
{
    CardColumn column(theme, width);
    const bool yes = trial.replies().value_or(Replies()).each.value(0).yes.value_or(false);
    if (test.sizesAreKnown) {
        shapes.method = phrase("Check", "The shapes");
        if (shapes.relation == Relation::Touching) {
            shapes.collides = yes;
            shapes.instead = phrase("Check", "touching");
        }
        column.add(comparisonCard(shapes,
                                  {.collides = yes, .method = phrase("Check", "Your code says")},
                                  theme, column.width()));
    } else {
        column.add(yes ? phrase("Check", "Here your code says yes.")
                       : phrase("Check", "Here your code says no."),
                   Face::Strong, theme.colours().ink);
    }
    return column.cards;
}

} // namespace

QList<Card> resultCards(const Trial& trial, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    CardColumn column(theme, width);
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
                      "Open or drop your game, and play it here. Pause it, drag its things, and watch your own collision test answer. You can also paste just one function, and press Check."),
            Face::Body, colours.ink);
        return column.cards;
    }
    if (trial.isStale()) {
        column.add(phrase("Check", "The code has changed since this check. Press Check again."),
                   Face::Strong, colours.ink);
    }
    if (const FoundTest* test = trial.liftedTest()) {
        addLiftedTest(column, trial, *test, colours);
        return column.cards;
    }
    const QColor fault = report->finding == Finding::Undecided ? colours.ink : colours.wrong;
    const QColor ink = report->finding == Finding::Right ? colours.right : fault;
    column.add(headlineOf(report->finding), Face::Headline, trial.isStale() ? colours.muted : ink);
    const auto mistake = report->namedMistake();
    column.add(mistake ? trial.located(trial.faultLine(report->line), entryOf(*mistake).name)
                       : Text(),
               Face::Strong, colours.ink);
    column.add(mistake ? report->message
                       : trial.located(trial.faultLine(report->line), report->message),
               Face::Body, colours.ink);
    column.add(report->engineMessage().isEmpty() ? Text() : verbatim(report->engineMessage()),
               Face::Code, colours.muted);
    column.add(report->game && report->line > 0 ? report->game->summary() : Text(), Face::Small,
               colours.muted);
    return column.cards;
}

QList<Card> answerCards(const Trial& trial, const Theme& theme, int width)
{
    CardColumn column(theme, width);
    const std::optional<Verdict>& verdict = trial.explanation().verdict;
    if (!verdict) {
        return {};
    }
    if (const FoundTest* test = trial.liftedTest()) {
        return liftedAnswerCards(trial, *test, *verdict, theme, width);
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
                : verbatim(oneLine(replies->error ? replies->error->message.section(u':', 0, 0)
                                                  : reply.other,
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
    return column.cards;
}

} // namespace hitbox
