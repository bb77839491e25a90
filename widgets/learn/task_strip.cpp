#include "widgets/learn/task_strip.h"

#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/panel/card_board.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Card plainRemarkCard(const Remark& remark, const Theme& theme, int width)
{
    const bool caption = remark.kind == Remark::Kind::Caption;
    const Face face = remark.kind == Remark::Kind::Code ? Face::Code : Face::Strong;
    const auto set = theme.typeset(remark.text.toString(), caption ? Face::Small : face, width);
    Card card{.frame = {0, 0, width, qCeil(set->size.height())}};
    card.drawing.addWords({}, set, caption ? theme.colours().muted : theme.colours().ink);
    return card;
}

Card boxedRemarkCard(const Remark& remark, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const bool hint = remark.kind == Remark::Kind::Hint;
    const QColor colour = remark.kind == Remark::Kind::Right ? colours.yes : colours.hit;
    const double unit = theme.unit();
    Drawing words;
    QPointF at(hint ? unit : 3.6 * unit, 4);
    for (const auto& [text, face] :
         {std::pair{&remark.headline, Face::Strong}, {&remark.text, Face::Body}}) {
        if (!text->isEmpty()) {
            const int room = qFloor(width - at.x() - unit);
            at = words.addWords(at, theme.typeset(text->toString(), face, room), colours.ink)
                     .bottomLeft();
        }
    }
    Card card{.frame = {0, 0, width, qCeil(at.y()) + 4}};
    card.drawing.add(item::Box{card.frame, hint ? colours.lit : theme.tint(colour), {}, 6});
    if (!hint) {
        addTickOrCross(card.drawing, remark.kind == Remark::Kind::Right,
                       {1.8 * unit, 4 + 1.1 * unit}, 1.5 * unit, colour);
    }
    card.drawing.add(words);
    return card;
}

QList<Card> remarkCards(const QList<Remark>& remarks, const Theme& theme, int width)
{
    constexpr int margin = 12;
    QList<Card> cards;
    int y = 5;
    for (const Remark& remark : remarks) {
        const bool boxed = remark.kind >= Remark::Kind::Hint;
        Card card = (boxed ? boxedRemarkCard : plainRemarkCard)(remark, theme, width - 2 * margin);
        card.frame.moveTo(margin, y);
        y += card.frame.height() + (remark.kind == Remark::Kind::Caption ? 1 : 4);
        cards.append(card);
    }
    return cards;
}

} // namespace

TaskStrip::TaskStrip(Lab& lab, QWidget* parent)
    : QWidget(parent), m_board(new CardBoard(lab,
                                             [this](const Theme& theme, int width) {
                                                 return remarkCards(remarks(), theme, width);
                                             })),
      m_scroll(newScrollArea(m_board)), m_buttons(new QHBoxLayout)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    keepUpToDate(this, QEvent::FontChange, [this] {
        const Theme& theme = Theme::of(*this);
        setFixedHeight(theme.unit() * (theme.isLarge() ? 24 : 23));
    });
    m_board->setObjectName(u"task"_s);
    m_buttons->setContentsMargins(12, 2, 12, 6);
    m_buttons->setSpacing(6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(m_buttons);

    // Under a long text of a teacher's, a hint or a result would come up out of view.
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int /*least*/, int most) {
        m_scroll->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus);
        bar->setValue(remarks().last().kind >= Remark::Kind::Hint ? most : 0);
    });
}

void TaskStrip::redrawRemarks()
{
    m_board->refresh();
}

void TaskStrip::showRemarks()
{
    redrawRemarks();
    const QList<Remark> all = remarks();
    QStringList spoken;
    for (const Remark& remark : all.last().kind >= Remark::Kind::Hint ? QList{all.last()} : all) {
        spoken += {remark.headline.toString(), remark.text.toString()};
    }
    announce(*this, spoken.join(u' ').simplified());
}

} // namespace hitbox
