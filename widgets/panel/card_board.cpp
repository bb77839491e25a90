#include "widgets/panel/card_board.h"

#include "widgets/panel/card_widget.h"

#include <QEvent>

namespace hitbox {

CardBoard::CardBoard(Lab& lab, Layout layout, QWidget* parent)
    : QWidget(parent), m_lab(lab), m_layout(std::move(layout))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(&lab, &Lab::changed, this, &CardBoard::refresh);
}

void CardBoard::refresh()
{
    if (!isVisible()) {
        return;
    }
    QList<Card> cards = m_layout(Theme::of(*this), width());
    // A board that shrank in mid-drag would move the canvas under the pointer.
    const int height = heightOf(cards) + 3;
    if (height > minimumHeight() || !m_lab.document().isDragging()) {
        setMinimumHeight(height);
    }
    while (m_widgets.size() < cards.size()) {
        // A new widget joins the end of the window's tab order; it belongs after its siblings.
        auto* widget = new CardWidget(m_lab, this);
        QWidget* previous = m_widgets.isEmpty() ? static_cast<QWidget*>(this) : m_widgets.last();
        const Qt::FocusPolicy policy = previous->focusPolicy();
        previous->setFocusPolicy(Qt::TabFocus);
        widget->setFocusPolicy(Qt::TabFocus);
        setTabOrder(previous, widget);
        previous->setFocusPolicy(policy);
        m_widgets.append(widget);
    }
    const qsizetype count = cards.size();
    for (qsizetype index = 0; index < count; ++index) {
        m_widgets[index]->setCard(std::move(cards[index]));
    }
    for (qsizetype index = count; index < m_widgets.size(); ++index) {
        m_widgets[index]->hide();
    }
}

bool CardBoard::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::FontChange:
    case QEvent::PaletteChange:
    case QEvent::LanguageChange:
        refresh();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

} // namespace hitbox
