#include "widgets/motion/reaction_pane.h"

#include "core/activities/reaction_code.h"
#include "core/text/language.h"
#include "core/topics/topic.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/model/preferences.h"
#include "widgets/motion/game.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/code_bar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QtMath>

#include <map>

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

Card reactionCard(const ListingLine& line, const QColor& difference, bool current,
                  const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const double unit = theme.unit();
    const double left = unit * (3 + 1.5 * line.depth);
    const auto set =
        theme.typeset(line.source, difference.isValid() ? Face::CodeStrong : Face::Code,
                      qFloor(width - left - unit / 2));
    Card card{.frame = {0, 0, width, qCeil(set->size.height())}};
    const double middle = card.frame.height() / 2.0;
    if (current) {
        card.drawing.add(litBackground(card.frame.size(), theme));
        card.drawing.addWords({1.1 * unit, middle}, theme.typeset(u"→"_s, Face::SmallStrong),
                              colours.ink, Qt::AlignVCenter);
    }
    if (difference.isValid()) {
        card.drawing.add(item::Box{{0, 0, std::round(theme.px(5)), 2 * middle}, difference});
    }
    card.drawing.addWords({left, middle}, set, colours.ink, Qt::AlignVCenter);
    return card;
}

QList<Card> reactionCards(const Game& game, Dialect dialect, const Theme& theme, int width)
{
    const Scene& scene = game.scene();
    const Problem& problem = problemOf(scene);
    if (problem.isAboutHitboxes() && scene.count() > 1) {
        // That of the first frame, since no values are shown.
        const Scene& start = game.document().scene();
        Code code = pictureTopic().explain(pairAt(start, ordered(start, 0, 1))).code;
        code.assignments.removeIf([](const auto& line) { return line.step != 0; });
        QList<Card> cards;
        for (const CodeLine& line : codeLines(code, dialect).mid(1, code.assignments.size())) {
            const QColor tone =
                problem.isCuredIn(start) ? theme.colours().right : theme.colours().wrong;
            Card card = reactionCard({line.source}, tone, false, theme, width);
            card.frame.moveTop(heightOf(cards));
            cards.append(card);
        }
        return cards;
    }
    const bool cured = scene.onHit == problem.cure.onHit;
    // Making a listing takes longer than a frame should, and it seldom changes.
    using Key = std::tuple<OnHit, bool, Dialect, Language>;
    static std::map<Key, QList<ListingLine>> made;
    const auto linesOf = [&](OnHit onHit) {
        QList<ListingLine>& lines = made[{onHit, scene.gravity != 0, dialect, installedLanguage()}];
        if (lines.isEmpty()) {
            lines = reactionCode(onHit, scene.gravity != 0).lines(dialect);
        }
        return lines;
    };
    const QList<ListingLine> counterpart = linesOf((cured ? problem.bug : problem.cure).onHit);
    const QString current = game.moment() ? tagOf(game.moment()->beat) : u"-"_s;

    QList<Card> cards;
    for (const ListingLine& line : linesOf(scene.onHit)) {
        const bool differs = line.source != u"}" && std::ranges::count(counterpart, line.source,
                                                                       &ListingLine::source) == 0;
        const QColor tone = cured ? theme.colours().right : theme.colours().wrong;
        Card card =
            reactionCard(line, differs ? tone : QColor(), line.tag == current, theme, width);
        card.frame.moveTop(heightOf(cards));
        cards.append(std::move(card));
    }
    return cards;
}

} // namespace

QWidget* newReactionPane(Game& game, Preferences& preferences)
{
    auto* board = new CardBoard(game, [&game, &preferences](const Theme& theme, int width) {
        return reactionCards(game, preferences.dialect(), theme, width);
    });
    board->setObjectName(u"reaction"_s);
    QObject::connect(&preferences, &Preferences::changed, board, &CardBoard::refresh);

    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    setPadding(layout, {8, 2, 4, 2});
    layout->addWidget(newLabel(phrase("Play", "The bold lines make the difference.")), 1);
    layout->addWidget(quiet(newDialectBox(preferences)));
    Theme::follow(header,
                  [header](const Theme& theme) { header->setFont(theme.font(Face::Small)); });

    QScrollArea* scroll = newScrollArea(board);
    return newStack({header, scroll}, scroll);
}

} // namespace hitbox
