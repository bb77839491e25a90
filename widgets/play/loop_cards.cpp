#include "widgets/play/loop_cards.h"

#include "widgets/motion/game.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct LoopText {
    int depth = 0;
    Text text;
    LoopLine line = LoopLine::None;
    int step = noStep;
    std::optional<bool> truth;
    Text note;
};

QList<LoopText> testLines(const Game& game)
{
    const Scene& scene = game.scene();
    const Text count = phrase("Play", "tests: %1").with(game.testsMade());
    const bool tested = game.line() != LoopLine::Move;
    QList<LoopText> lines;
    if (scene.count() == 2 && game.pairKind() == PairKind::Rectangles) {
        const Code test = explainFourQuestions(pairAt(scene, game.pair())).code;
        for (const Clause& clause : test.clauses) {
            const Text lead =
                lines.isEmpty() ? phrase("Code", "if") : symbols("  %1", phrase("Code", "and"));
            lines.append({1, symbols("%1 %2", lead, clause.expression), LoopLine::Test, clause.step,
                          tested ? clause.truth : std::nullopt});
        }
        return lines << LoopText{2,    phrase("Play", "stop the game"), LoopLine::Stop, noStep, {},
                                 count};
    }
    std::optional<bool> truth;
    if (game.line() == LoopLine::Test || game.line() == LoopLine::Stop) {
        truth = game.colliding().value(game.rival());
    }
    return {{1,
             game.isDodge() ? phrase("Play", "for each ball:")
                            : phrase("Play", "for each other shape:"),
             LoopLine::None,
             noStep,
             {},
             count},
            {2, phrase("Play", "if it hits %1:").with(scene.shapes.value(0).label()),
             LoopLine::Test, noStep, truth},
            {3, phrase("Play", "stop the game"), LoopLine::Stop}};
}

Card lineCard(const LoopText& line, const Game& game, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const double unit = theme.unit();
    const double left = unit * (2.5 + 1.5 * line.depth);
    const auto set =
        theme.typeset(line.text.toString(), Face::Code, static_cast<int>(width - left - 3 * unit));
    const bool current = line.line != LoopLine::None && line.line == game.line();
    Card card{.frame = {0, 0, width, qCeil(set->size.height()) + 2}, .step = line.step};
    const double middle = card.frame.height() / 2.0;
    if (line.step != noStep && line.step == game.spotlight().step) {
        card.drawing.add(litBackground(card.frame.size(), theme));
    } else if (current) {
        card.drawing.add(item::Box{card.frame, theme.tint(colours.ink)});
    }
    if (current) {
        card.drawing.addWords({0.7 * unit, middle}, theme.typeset(u"→"_s, Face::SmallStrong),
                              colours.ink, Qt::AlignVCenter);
    }
    card.drawing.addWords({left, middle}, set, colours.ink, Qt::AlignVCenter);
    if (line.truth) {
        addTickOrCross(card.drawing, *line.truth, {width - 2 * unit, middle}, 1.2 * unit,
                       colours.ink);
    }
    if (!line.note.isEmpty()) {
        card.drawing.addWords({width - unit, middle},
                              theme.typeset(line.note.toString(), Face::SmallStrong), colours.muted,
                              Qt::AlignRight | Qt::AlignVCenter);
    }
    return card;
}

} // namespace

QList<Card> loopCards(const Game& game, const Theme& theme, int width)
{
    QList<LoopText> lines{{0, phrase("Play", "in every frame:")},
                          {1, phrase("Play", "move, and bounce off the walls"), LoopLine::Move}};
    lines += testLines(game);
    lines.append({1, phrase("Play", "draw everything"), LoopLine::Draw});

    QList<Card> cards;
    int y = theme.unit() / 2;
    for (const LoopText& line : std::as_const(lines)) {
        cards.append(lineCard(line, game, theme, width));
        cards.last().frame.moveTop(y);
        y += cards.last().frame.height();
    }
    return cards;
}

} // namespace hitbox
