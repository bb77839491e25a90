#include "widgets/panel/panel_cards.h"

#include "widgets/panel/verdict_card.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Lays out one step: its sentence and answer, and under them the formula and its numbers.
class StepCard {
public:
    StepCard(const Step& step, const Step* opposite, const Theme& theme, int width)
        : m_step(step), m_theme(theme), m_colours(theme.colours()), m_unit(theme.unit()),
          m_left(m_unit * (step.number > 0 ? 4.5 : 1)), m_right(width - m_unit), m_y(padding())
    {
        addHeading(step.isQuestion && !opposite);
        if (opposite) {
            addSideBySide(*opposite);
        } else {
            addWorking();
        }
        for (const Text& note : step.notes) {
            const auto set =
                theme.typeset(note.toString(), Face::Small, static_cast<int>(m_right - m_left));
            m_y += m_drawing.addWords({m_left, m_y}, set, m_colours.muted).height();
        }
    }

    int height() const { return qCeil(m_y + padding()); }
    const Drawing& drawing() const { return m_drawing; }

private:
    /// The larger text has to fit the same screen, so it gets less air.
    double padding() const { return m_theme.isLarge() ? 3 : 6; }

    QSizeF pillSize() const
    {
        return {answerWidth(), std::ceil(m_theme.typeset(u"0"_s, Face::Body)->size.height()) + 6};
    }

    void addHeading(bool withAnswer)
    {
        const QSizeF pill = m_step.isQuestion ? pillSize() : QSizeF(0, 0);
        const double room = m_right - m_left - (withAnswer ? pill.width() + m_unit : 0);
        const bool alone = m_step.formula.isEmpty() && m_step.numbers.isEmpty();
        const auto sentence =
            m_theme.typeset(m_step.sentence.toString(),
                            m_step.isQuestion ? Face::Body : Face::Small, static_cast<int>(room));
        const double height = std::max(sentence->size.height(), pill.height());
        if (m_step.number > 0) {
            const QPointF centre(2.3 * m_unit, m_y + pill.height() / 2);
            m_drawing.add(item::Disc{centre, 1.35 * m_unit, m_colours.grid});
            m_drawing.addWords(centre,
                               m_theme.typeset(QString::number(m_step.number), Face::SmallStrong),
                               m_colours.ink, Qt::AlignCenter);
        }
        m_drawing.addWords({m_left, m_y + height / 2}, sentence,
                           m_step.isQuestion ? m_colours.ink : m_colours.muted, Qt::AlignVCenter);
        if (withAnswer) {
            addAnswer(m_step, {QPointF(m_right - pill.width(),
                                       alone ? m_y + (height - pill.height()) / 2 : m_y)
                                   .toPoint(),
                               pill});
        }
        m_y += height;
    }

    /// The same for YES and NO, so that the sentence beside it never moves.
    double answerWidth() const
    {
        const auto widthOf = [this](bool answer) {
            return m_theme.typeset(yesOrNo(answer).toString(), Face::SmallStrong)->size.width();
        };
        return qCeil(std::max(widthOf(true), widthOf(false)) + 4 * m_unit);
    }

    /// Two columns, each with a formula over its numbers and its answer.
    void addSideBySide(const Step& opposite)
    {
        const QSizeF pill = pillSize();
        const double right = m_right;
        const double width = (right - 4 * m_unit) / 2;
        const double top = m_y;
        double bottom = top;
        m_left = m_unit;
        m_lineHeight = pill.height() - 7;
        for (const Step* side : {&m_step, &opposite}) {
            m_x = m_left;
            m_y = top;
            m_right = m_left + width;
            const bool worked = !side->numbers.isEmpty(); // If not, the words stand by the answer.
            if (worked) {
                addTerms(side->formula, Face::Small, false);
                breakLine();
            }
            addAnswer(*side, {QPointF(m_right - pill.width(), m_y).toPoint(), pill});
            m_right -= pill.width() + 2;
            m_y += 3;
            addTerms(worked ? side->numbers : side->formula,
                     worked && !side->hidden ? Face::Strong : Face::Small, false);
            bottom = std::max(bottom, m_y + pill.height() - 3);
            m_left = right - width;
        }
        m_drawing.add(
            item::Box{{std::round(m_left - 1.5 * m_unit), top, 1, bottom - top}, m_colours.line});
        m_y = bottom - 1;
    }

    void addAnswer(const Step& step, const QRectF& pill)
    {
        const double radius = pill.height() / 2;
        if (!step.answer) {
            m_drawing.add(item::Box{pill, m_colours.grid, {}, radius});
            m_drawing.addWords(pill.center(), m_theme.typeset(u"?"_s, Face::SmallStrong),
                               m_colours.ink, Qt::AlignCenter);
            return;
        }
        const bool yes = *step.answer;
        const QColor ink = yes ? m_colours.surface : m_colours.ink;
        m_drawing.add(item::Box{pill,
                                yes ? m_colours.yes : m_colours.surface,
                                {yes ? QColor() : m_colours.ink, 1.5},
                                radius});
        addTickOrCross(m_drawing, yes, {pill.left() + 1.7 * m_unit, pill.center().y()},
                       1.2 * m_unit, ink);
        m_drawing.addWords({pill.left() + 3 * m_unit, pill.center().y()},
                           m_theme.typeset(yesOrNo(yes).toString(), Face::SmallStrong), ink,
                           Qt::AlignVCenter);
    }

    void addWorking()
    {
        if (m_step.formula.isEmpty() && m_step.numbers.isEmpty()) {
            return;
        }
        m_y += 1;
        m_x = m_left;
        m_lineHeight = qCeil(m_theme.typeset(u"0"_s, Face::Strong)->size.height());
        addTerms(m_step.formula, Face::Body, false);
        // What changes in a drag is set against the right margin, where it has room to.
        addTerms(m_step.numbers, m_step.isQuestion ? Face::Strong : Face::Body, m_step.isQuestion);
        if (!m_step.result.text.isEmpty()) {
            addTerms({m_step.result}, Face::Strong, true);
        }
        m_y += m_lineHeight;
    }

    /// Keeps the terms together on one line if any line can hold them.
    void addTerms(const Terms& terms, Face face, bool toTheRight)
    {
        const double space = 0.6 * m_unit;
        QList<std::shared_ptr<const Typeset>> sets;
        double width = -space;
        for (const Term& term : terms) {
            sets.append(
                m_theme.typeset(term.text.toString(), face, static_cast<int>(m_right - m_left)));
            width += sets.last()->size.width() + space;
        }
        if (m_x > m_left && m_x + width > m_right) {
            breakLine();
        }
        if (toTheRight) {
            m_x = std::max(m_x, m_right - width);
        }
        for (qsizetype index = 0; index < terms.size(); ++index) {
            if (m_x > m_left && m_x + sets[index]->size.width() > m_right + 1) {
                breakLine();
            }
            const QRectF rect =
                m_drawing.addWords({m_x, m_y}, sets[index], m_theme.colour(terms[index].tone));
            m_x += rect.width() + space;
            if (rect.height() > 1.5 * m_lineHeight) {
                m_y += rect.height() - m_lineHeight;
                m_x = m_right;
            }
        }
    }

    void breakLine()
    {
        m_x = m_left;
        m_y += m_lineHeight;
    }

    const Step& m_step;
    const Theme& m_theme;
    const Colours& m_colours;
    const double m_unit;
    double m_left;
    double m_right;
    double m_x = 0;
    double m_y;
    double m_lineHeight = 0;
    Drawing m_drawing;
};

Card stepCard(const Explanation& explanation, int index, bool lit, const Theme& theme, int width)
{
    const Step& step = explanation.steps[index];
    const StepCard content(
        step, explanation.opposites.isEmpty() ? nullptr : &explanation.opposites[index], theme,
        width);
    Card card{.frame = {0, 0, width, content.height()},
              .step = index,
              .reveals = step.hidden && explanation.challenge.isEmpty()};
    card.nameWords = step.number > 0 ? 2 : 1;
    const double unit = theme.unit();
    if (lit) {
        card.drawing.add(litBackground(card.frame.size(), theme));
    } else if (index > 0) {
        card.drawing.add(item::Box{{unit, 0, width - 2 * unit, 1}, theme.colours().grid});
    }
    card.drawing.add(content.drawing());
    return card;
}

Card noteCard(const Text& text, const Theme& theme, int width)
{
    const int unit = theme.unit();
    const auto set = theme.typeset(text.toString(), Face::Small, width - 2 * unit);
    Card card{.frame = {0, 0, width, qCeil(set->size.height())}};
    card.drawing.addWords({static_cast<double>(unit), 0}, set, theme.colours().muted);
    return card;
}

} // namespace

QList<Card> panelCards(const Explanation& explanation, int litStep, const Theme& theme, int width,
                       Medium medium)
{
    const int unit = theme.unit();
    const int inner = width - 2 * unit;
    QList<Card> cards;
    int y = unit;
    const auto stack = [&](Card card, int spaceAfter) {
        card.frame.moveTo(unit, y);
        y += card.frame.height() + spaceAfter;
        cards.append(std::move(card));
    };

    if (explanation.steps.isEmpty()) {
        stack(noteCard(explanation.introduction.isEmpty()
                           ? phrase("Panel",
                                    "It takes two shapes to collide. Add a circle or a rectangle.")
                           : explanation.introduction,
                       theme, inner),
              0);
        return cards;
    }
    stack(explanation.verdict && explanation.approximation
              ? comparisonCard(*explanation.verdict, *explanation.approximation, theme, inner)
              : verdictCard(explanation, theme, inner, medium),
          3 * unit / 4);
    for (const Text& note : {explanation.subject, explanation.introduction}) {
        if (!note.isEmpty()) {
            stack(noteCard(note, theme, inner), unit / 2);
        }
    }
    if (!explanation.bars.isEmpty()) {
        stack(barsCard(explanation.bars, theme, inner), unit / 2);
    }
    for (int index = 0; index < explanation.stepCount(); ++index) {
        stack(stepCard(explanation, index, index == litStep, theme, inner), 0);
    }
    return cards;
}

} // namespace hitbox
