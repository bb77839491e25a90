#include "widgets/panel/step_card.h"

#include "widgets/panel/edge_picture.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Sets terms one after the other between two margins, and goes on to a new line where it must.
class TermFlow {
public:
    TermFlow(Drawing& drawing, const Theme& theme, QPointF start, double right)
        : m_drawing(drawing), m_theme(theme), m_left(start.x()), m_right(right), m_at(start)
    {
    }

    double bottom() const { return m_at.y() + (m_at.x() > m_left ? lineHeight() : 0); }

    /// Keeps the terms together on one line if any line can hold them. A comparison that
    /// does not hold becomes a question, so that nothing false stands as a fact.
    void add(Terms terms, Face face, Qt::Alignment alignment = Qt::AlignLeft,
             std::optional<bool> holds = std::nullopt)
    {
        const double space = m_theme.px(4.5);
        QList<std::shared_ptr<const Typeset>> sets;
        double width = -space;
        double spare =
            0; // Room for the mark, so that a row keeps its height when the answer turns.
        const Text doubt = symbols("?");
        if (terms.size() == 3 && holds == false) {
            terms.append({doubt});
        } else if (terms.size() == 3 && holds == true) {
            spare = m_theme.typeset(doubt.toString(), face)->size.width() + space;
        }
        for (const Term& term : std::as_const(terms)) {
            sets.append(m_theme.typeset(term.text.toString(), face, qFloor(m_right - m_left)));
            width += sets.last()->size.width() + space;
        }
        makeRoomFor(width + spare);
        if (alignment == Qt::AlignRight && !terms.isEmpty()) {
            m_at.setX(std::max(m_at.x(), m_right - width));
        }
        for (qsizetype index = 0; index < terms.size(); ++index) {
            makeRoomFor(sets[index]->size.width() - 1);
            const double drop = (lineHeight() - m_theme.lineHeight(face)) / 2;
            const QRectF rect = m_drawing.addWords(m_at + QPointF(0, drop), sets[index],
                                                   m_theme.colour(terms[index].tone));
            m_at.rx() += rect.width() + space;
            if (const double more = rect.height() - m_theme.lineHeight(face); more > 0) {
                m_at = {m_right, m_at.y() + more};
            }
        }
    }

private:
    double lineHeight() const { return m_theme.lineHeight(Face::Body); }

    void makeRoomFor(double width)
    {
        if (m_at.x() > m_left && m_at.x() + width > m_right) {
            m_at = {m_left, m_at.y() + lineHeight()};
        }
    }

    Drawing& m_drawing;
    const Theme& m_theme;
    double m_left;
    double m_right;
    QPointF m_at;
};

class StepLayout {
public:
    StepLayout(const Step& step, const Step* opposite, const Theme& theme, int width)
        : m_step(step), m_theme(theme), m_left(theme.unit()), m_right(width - theme.unit()),
          m_top(std::round(theme.px(step.isQuestion ? 6 : 4))), m_y(m_top)
    {
        addNumber();
        if (opposite) {
            addSentence(m_right);
            addSideBySide(*opposite);
        } else {
            addOneColumn();
        }
        for (const Text& note : step.notes) {
            const auto set = theme.typeset(note.toString(), Face::Small, qFloor(m_right - m_left));
            m_y += m_drawing.addWords({m_left, m_y}, set, theme.colours().muted).height();
        }
    }

    int height() const { return qCeil(m_y + m_top); }
    const Drawing& drawing() const { return m_drawing; }

private:
    void addNumber()
    {
        if (m_step.number > 0) {
            m_drawing.addWords({m_left, m_y},
                               m_theme.typeset(QString::number(m_step.number), Face::Strong),
                               m_theme.colours().ink);
            m_left += m_theme.px(17);
        }
    }

    void addSentence(double right)
    {
        QList<Highlight> highlights;
        for (const Term& term : m_step.stressed) {
            highlights.append({term.text.toString(), m_theme.colour(term.tone)});
        }
        const bool asks = m_step.isQuestion;
        const auto set =
            m_theme.typeset(m_step.sentence.toString(), asks ? Face::Body : Face::Small,
                            qFloor(right - m_left), highlights);
        m_y += m_drawing
                   .addWords({m_left, m_y}, set,
                             asks ? m_theme.colours().ink : m_theme.colours().muted)
                   .height();
    }

    /// The sentence has the whole width. The answer stands at the end of the working, which is
    /// where it comes from.
    void addOneColumn()
    {
        if (isAboutAnEdge(m_step)) {
            const QRectF frame(m_left, m_y + m_theme.px(4), m_theme.px(32), m_theme.px(30));
            m_drawing.add(edgePicture(m_step, frame, m_theme));
            m_left = frame.right() + m_theme.px(10);
        }
        const QSizeF pill = m_step.isQuestion ? pillSize(m_theme) : QSizeF(0, 0);
        const double beforePill = m_right - (m_step.isQuestion ? pill.width() + m_theme.unit() : 0);
        if (m_step.formula.isEmpty() && m_step.numbers.isEmpty()) {
            m_y += m_theme.px(2);
            addSentence(beforePill);
            m_y = std::max(m_y, m_top + pill.height());
        } else {
            addSentence(m_right);
            const double inset =
                std::max(0.0, (pill.height() - m_theme.lineHeight(Face::Body)) / 2);
            TermFlow flow(m_drawing, m_theme, {m_left, m_y + inset}, beforePill);
            flow.add(m_step.formula, Face::Body);
            // What changes in a drag is set against the right margin, where it has room to.
            if (m_step.isQuestion) {
                flow.add(m_step.numbers, Face::Strong, Qt::AlignRight, m_step.answer);
            } else {
                flow.add(m_step.numbers, Face::Body);
            }
            if (!m_step.result.text.isEmpty()) {
                flow.add({m_step.result}, Face::Strong, Qt::AlignRight);
            }
            m_y = flow.bottom() + inset;
        }
        if (m_step.isQuestion) {
            addAnswerPill(m_drawing, m_step.answer, {m_right, m_y - pill.height()}, m_theme);
        }
    }

    /// Two columns, each with a formula over its numbers and its answer.
    void addSideBySide(const Step& opposite)
    {
        const QSizeF pill = pillSize(m_theme);
        const double gutter = 2.0 * m_theme.unit();
        const double width = (m_right - m_theme.unit() - gutter) / 2;
        const double top = m_y;
        double left = m_theme.unit();
        for (const Step* side : {&m_step, &opposite}) {
            const bool worked = !side->numbers.isEmpty(); // If not, the words stand by the answer.
            TermFlow formula(m_drawing, m_theme, {left, top}, left + width);
            formula.add(worked ? side->formula : Terms(), Face::Small);
            addAnswerPill(m_drawing, side->answer, {left + width, formula.bottom()}, m_theme);
            TermFlow numbers(m_drawing, m_theme, {left, formula.bottom() + m_theme.px(2)},
                             left + width - pill.width() - 2);
            numbers.add(worked ? side->numbers : side->formula,
                        worked && !side->hidden ? Face::Strong : Face::Small, Qt::AlignLeft,
                        side->answer);
            m_y = std::max({m_y, numbers.bottom(), formula.bottom() + pill.height()});
            left += width + gutter;
        }
        m_drawing.add(item::Box{{std::round(m_right - width - gutter / 2), top, 1, m_y - top},
                                m_theme.colours().line});
    }

    const Step& m_step;
    const Theme& m_theme;
    double m_left;
    const double m_right;
    const double m_top;
    double m_y;
    Drawing m_drawing;
};

} // namespace

/// The same for YES and NO, so that the words beside it never move.
QSizeF pillSize(const Theme& theme)
{
    const auto widthOf = [&](bool answer) {
        return theme.typeset(yesOrNo(answer).toString(), Face::SmallStrong)->size.width();
    };
    return {std::ceil(std::max(widthOf(true), widthOf(false)) + theme.px(20)),
            std::round(theme.px(23))};
}

void addAnswerPill(Drawing& drawing, std::optional<bool> answer, QPointF topRight,
                   const Theme& theme)
{
    const Colours& colours = theme.colours();
    const QSizeF size = pillSize(theme);
    const QRectF pill((topRight - QPointF(size.width(), 0)).toPoint(), size);
    const bool yes = answer == true;
    item::Box box{pill, colours.grid, {}, size.height() / 2};
    if (answer) {
        box.fill = yes ? colours.ink : colours.surface;
        box.stroke = {colours.ink, theme.px(1.5)};
    }
    drawing.add(box);
    drawing.addWords(pill.center(),
                     theme.typeset(answer ? yesOrNo(yes).toString() : u"?"_s, Face::SmallStrong),
                     yes ? colours.surface : colours.ink, Qt::AlignCenter);
}

Card stepCard(const Explanation& explanation, int index, bool lit, const Theme& theme, int width)
{
    const Step& step = explanation.steps[index];
    const StepLayout content(
        step, explanation.opposites.isEmpty() ? nullptr : &explanation.opposites[index], theme,
        width);
    Card card{.frame = {0, 0, width, content.height()},
              .step = index,
              .reveals = step.hidden && explanation.challenge.isEmpty(),
              .nameWords = step.number > 0 ? 2 : 1};
    const double unit = theme.unit();
    if (lit) {
        card.drawing.add(litBackground(card.frame.size(), theme));
    } else if (index > 0) {
        card.drawing.add(item::Box{{unit, 0, width - 2 * unit, 1}, theme.colours().grid});
    }
    card.drawing.add(content.drawing());
    return card;
}

} // namespace hitbox
