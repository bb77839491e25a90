#include "widgets/own_game/game_cards.h"

#include "widgets/panel/card_column.h"
#include "widgets/panel/step_card.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct Statement {
    Text title;
    Text answer;
    bool isYes = false;
};

/// Solid for yes and outlined for no. Where the two disagree, both are lit.
Card answersCard(const games::PairView& pair, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const auto either = [](std::optional<bool> yes, const Text& ifYes, const Text& ifNo,
                           const Text& unknown) {
        if (!yes) {
            return unknown;
        }
        return *yes ? ifYes : ifNo;
    };
    const std::array statements{
        Statement{phrase("Game", "On the screen"),
                  either(pair.overlaps, phrase("Game", "THEY OVERLAP"),
                         phrase("Game", "THEY ARE APART"), symbols("?")),
                  pair.overlaps == true},
        Statement{phrase("Game", "Your game says"),
                  either(pair.saysHit, phrase("Game", "HIT"), phrase("Game", "NO HIT"),
                         phrase("Game", "NOTHING")),
                  pair.saysHit == true}};
    const bool disagree =
        pair.hasTest && pair.overlaps && *pair.overlaps != pair.saysHit.value_or(false);
    const double unit = theme.unit();
    Card card{.name = phrase("Panel", "Verdict")};
    QRectF box(unit / 2, unit / 2, std::floor((width - 4.5 * unit) / 2),
               2 * theme.lineHeight(Face::Strong) + unit);
    card.frame = {0, 0, width, qCeil(box.height() + unit)};
    if (disagree) {
        card.drawing.add(litBackground(card.frame.size(), theme));
        card.drawing.addWords(QRectF(card.frame).center(), theme.typeset(u"≠"_s, Face::Headline),
                              colours.ink, Qt::AlignCenter);
    }
    for (const Statement& each : statements) {
        const QColor ink = each.isYes ? colours.surface : colours.ink;
        card.drawing.add(item::Box{box,
                                   each.isYes ? colours.ink : colours.surface,
                                   {colours.ink, theme.px(2)},
                                   theme.px(9)});
        card.drawing.addWords(box.center(), theme.typeset(each.title.toString(), Face::Small), ink,
                              Qt::AlignHCenter | Qt::AlignBottom);
        card.drawing.addWords(box.center(), theme.typeset(each.answer.toString(), Face::Strong),
                              ink, Qt::AlignHCenter);
        box.moveRight(width - unit / 2);
    }
    return card;
}

/// The values have a column of their own, so that no drag makes the code wrap anew.
Card rowCard(const games::TestRow& row, int step, bool isLit, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const double unit = theme.unit();
    const QSizeF pill = pillSize(theme);
    const double valuesWidth = row.operands.isEmpty() && !row.text.contains(u'<') &&
                                       !row.text.contains(u'>') && !row.text.contains(u'=')
                                   ? 0
                                   : theme.px(112);
    QList<Highlight> highlights;
    for (const games::TestRow::Words& operand : row.operands) {
        highlights.append({operand.text, operand.thing == 0 ? colours.first : colours.second});
    }
    const auto code = theme.typeset(
        oneLine(row.text, 200), Face::Code,
        qRound(width - pill.width() - std::max(valuesWidth, theme.px(50)) - 2 * unit), highlights);
    Card card{
        .frame = {0, 0, width, qCeil(std::max(code->size.height(), pill.height()) + unit / 2)},
        .step = step,
        .nameWords = 1};
    if (isLit) {
        card.drawing.add(litBackground(card.frame.size(), theme));
    }
    const double middle = card.frame.height() / 2.0;
    card.drawing.addWords({unit / 2, middle}, code, row.answer ? colours.ink : colours.muted,
                          Qt::AlignLeft | Qt::AlignVCenter);
    if (!row.answer) {
        card.drawing.addWords({width - unit / 2, middle},
                              theme.typeset(phrase("Game", "not reached").toString(), Face::Small),
                              colours.muted, Qt::AlignRight | Qt::AlignVCenter);
        return card;
    }
    if (!row.values.isEmpty()) {
        card.drawing.addWords({width - pill.width() - 1.25 * unit, middle},
                              theme.typeset(row.values, Face::SmallStrong), colours.ink,
                              Qt::AlignRight | Qt::AlignVCenter);
    }
    addAnswerPill(card.drawing, row.answer, {width - unit / 2, middle - pill.height() / 2}, theme);
    return card;
}

Text lineOfCode(const SourceLine& place, const Project& project)
{
    return symbols("%1  %2", place.line, oneLine(project.textOf(place).trimmed(), 70));
}

void addReaction(CardColumn& column, const games::Reaction& reaction, const Project& project,
                 const Colours& colours)
{
    constexpr qsizetype mostOfEach = 5;
    column.add(phrase("Game", "What a hit does"), Face::SmallStrong, colours.muted);
    for (const SourceLine& line : reaction.lines.mid(0, mostOfEach)) {
        column.add(lineOfCode(line, project), Face::Code, colours.ink);
    }
    QStringList effects;
    for (const games::Reaction::Change& change : reaction.changes.mid(0, mostOfEach)) {
        effects.append(u"%1 %2 → %3"_s.arg(oneLine(change.name, 30), oneLine(change.without, 20),
                                           oneLine(change.with, 20)));
    }
    for (const QString& gone : reaction.removed.mid(0, mostOfEach)) {
        effects.append(phrase("Game", "%1 goes").with(oneLine(gone, 30)).toString());
    }
    const QList<std::pair<bool, Text>> others{
        {reaction.stops, phrase("Game", "the game stops")},
        {reaction.makesSound, phrase("Game", "a sound plays")},
        {reaction.prints, phrase("Game", "something is printed")},
        {reaction.error.has_value(), phrase("Game", "an error")},
        {reaction.changesPicture && effects.isEmpty(), phrase("Game", "the picture changes")}};
    for (const auto& [happens, words] : others) {
        if (happens) {
            effects.append(words.toString());
        }
    }
    if (!effects.isEmpty()) {
        column.add(verbatim(effects.join(u"  ·  "_s)), Face::Strong, colours.ink);
    } else if (!reaction.skipped.isEmpty()) {
        column.add(phrase("Game", "It skips line %1.").with(reaction.skipped.first().line),
                   Face::Body, colours.ink);
    } else {
        column.add(phrase("Game", "In this frame, nothing changes."), Face::Body, colours.ink);
    }
}

void addKeptOut(CardColumn& column, const games::Site& condition, bool answer,
                const Project& project, const Colours& colours)
{
    column.add(phrase("Game", "It is not reached, because this condition says %1 (%2):")
                   .with(yesOrNo(answer), placeWords(condition.place, project)),
               Face::Body, colours.ink);
    column.add(verbatim(oneLine(condition.text.simplified(), 160)), Face::Code, colours.ink);
}

} // namespace

Text placeWords(const SourceLine& place, const Project& project)
{
    return project.files.size() > 1
               ? phrase("Game", "%1, line %2").with(oneLine(place.file, 30), place.line)
               : phrase("Game", "line %1").with(place.line);
}

QList<Card> newsCards(const GameNews& news, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    CardColumn column(theme, width);
    column.add(news.headline, Face::Task,
               std::array{colours.ink, colours.right, colours.wrong}.at(
                   static_cast<std::size_t>(news.tone)));
    column.add(news.detail, Face::Body, colours.ink);
    return column.cards;
}

QList<Card> pairCards(const GameSight& sight, const Project& project, int litRow,
                      const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    CardColumn column(theme, width);
    if (sight.idleLine && sight.keptOutBy) {
        column.add(placeWords(*sight.idleLine, project), Face::SmallStrong, colours.muted);
        addKeptOut(column, *sight.keptOutBy, sight.keptOutByAnswer, project, colours);
    } else if (sight.idleLine) {
        column.add(phrase("Game", "In this frame the lab sees no test of two things on %1.")
                       .with(placeWords(*sight.idleLine, project)),
                   Face::Body, colours.ink);
    }
    if (!sight.pair) {
        return column.cards;
    }
    const games::PairView& pair = *sight.pair;
    column.add(answersCard(pair, theme, column.width()));
    if (!pair.hasTest) {
        column.add(phrase("Game", "In this frame the lab sees no test that relates %1 and %2.")
                       .with(pair.names[0], pair.names[1]),
                   Face::Body, colours.ink);
        return column.cards;
    }
    column.add(placeWords(pair.rows.value(0).place, project), Face::SmallStrong, colours.muted);
    for (int row = 0; row < pair.rows.size(); ++row) {
        column.addTightly(rowCard(pair.rows[row], row, row == litRow, theme, column.width()));
        if (const QStringList& shapes = pair.rows[row].shapes; !shapes.isEmpty()) {
            column.add(verbatim(shapes.join(u"     ·     "_s)), Face::SmallStrong, colours.ink);
        }
    }
    if (pair.keptOutBy) {
        addKeptOut(column, *pair.keptOutBy, pair.keptOutByAnswer, project, colours);
    }
    if (!pair.copies.isEmpty()) {
        column.add(phrase("Game", "The faint copies of %1 stand where the answer changes.")
                       .with(pair.names[1]),
                   Face::Small, colours.muted);
    }
    if (pair.reaction) {
        addReaction(column, *pair.reaction, project, colours);
    }
    return column.cards;
}

} // namespace hitbox
