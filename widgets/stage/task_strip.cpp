#include "widgets/stage/task_strip.h"

#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/card_board.h"

#include <QBoxLayout>
#include <QMap>
#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Card plainRemarkCard(const Remark& remark, const Theme& theme, int width)
{
    const bool caption = remark.kind == Remark::Kind::Caption;
    const QMap<Remark::Kind, Face> faces{{Remark::Kind::Caption, Face::Small},
                                         {Remark::Kind::Task, Face::Task},
                                         {Remark::Kind::Code, Face::Code}};
    const auto set =
        theme.typeset(remark.text.toString(), faces.value(remark.kind, Face::Body), width);
    Card card{.frame = {0, 0, width, qCeil(set->size.height())}};
    card.drawing.addWords({}, set, caption ? theme.colours().muted : theme.colours().ink);
    return card;
}

Card boxedRemarkCard(const Remark& remark, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const bool hint = remark.kind == Remark::Kind::Hint;
    const QColor colour = remark.kind == Remark::Kind::Right ? colours.right : colours.wrong;
    const double unit = theme.unit();
    Drawing words;
    const double padding = std::round(theme.px(5));
    QPointF at(hint ? unit : 3.6 * unit, padding);
    for (const auto& [text, face] :
         {std::pair{&remark.headline, Face::Strong}, {&remark.text, Face::Body}}) {
        if (!text->isEmpty()) {
            const int room = qFloor(width - at.x() - unit);
            at = words.addWords(at, theme.typeset(text->toString(), face, room), colours.ink)
                     .bottomLeft();
        }
    }
    Card card{.frame = {0, 0, width, qCeil(at.y() + padding)}};
    card.drawing.add(
        item::Box{card.frame, hint ? colours.lit : theme.tint(colour), {}, theme.px(6)});
    if (!hint) {
        addTickOrCross(card.drawing, remark.kind == Remark::Kind::Right,
                       {1.8 * unit, padding + 1.2 * unit}, 1.5 * unit, colour);
    }
    card.drawing.add(words);
    return card;
}

QList<Card> remarkCards(const QList<Remark>& remarks, const Theme& theme, int width)
{
    const int margin = qRound(theme.px(12));
    QList<Card> cards;
    int y = qRound(theme.px(5));
    for (const Remark& remark : remarks) {
        const bool boxed = remark.kind >= Remark::Kind::Hint;
        Card card = (boxed ? boxedRemarkCard : plainRemarkCard)(remark, theme, width - 2 * margin);
        card.frame.moveTo(margin, y);
        y += card.frame.height() + qRound(theme.px(remark.kind == Remark::Kind::Caption ? 0 : 4));
        cards.append(card);
    }
    return cards;
}

} // namespace

TaskStrip::TaskStrip(Lab& lab, QWidget* parent)
    : QWidget(parent),
      m_board(new CardBoard(
          lab,
          [this](const Theme& theme, int width) {
              QList<Card> cards = remarkCards(remarks(), theme, width);
              QList<Remark> lasting = remarks();
              lasting.removeIf(
                  [](const Remark& remark) { return remark.kind >= Remark::Kind::Hint; });
              int height = 0;
              for (const Remark& coming : comingRemarks()) {
                  height = std::max(height,
                                    heightOf(remarkCards(lasting + QList{coming}, theme, width)));
              }
              if (height > heightOf(cards)) {
                  cards.append({.frame = {0, height - 1, 1, 1}});
              }
              return cards;
          })),
      m_scroll(newScrollArea(m_board)), m_buttons(new QHBoxLayout)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_board->setObjectName(u"task"_s);
    setPadding(m_buttons, {12, 2, 12, 6}, 6);
    // The row is as high with no button in it as with some.
    auto* strut = new QWidget;
    Theme::follow(strut,
                  [strut](const Theme& theme) { strut->setFixedSize(0, qRound(theme.px(30))); });
    QVBoxLayout* layout = newColumn(this);
    layout->addWidget(m_scroll, 1);
    auto* row = new QHBoxLayout;
    row->addLayout(m_buttons, 1);
    auto* padded = new QHBoxLayout;
    setPadding(padded, {0, 2, 0, 6});
    padded->addWidget(strut);
    row->addLayout(padded);
    layout->addLayout(row);

    // Under a long text of a teacher's, a hint or a result would come up out of view.
    QScrollBar* bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int /*least*/, int most) {
        m_scroll->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus);
        bar->setValue(remarks().last().kind >= Remark::Kind::Hint ? most : 0);
    });
}

void TaskStrip::showRemarks()
{
    m_board->refresh();
    const QList<Remark> all = remarks();
    QStringList spoken;
    for (const Remark& remark : all.last().kind >= Remark::Kind::Hint ? QList{all.last()} : all) {
        spoken += {remark.headline.toString(), remark.text.toString()};
    }
    announce(*this, spoken.join(u' ').simplified());
}

} // namespace hitbox
