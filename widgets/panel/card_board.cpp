#include "widgets/panel/card_board.h"

#include "widgets/look/drawing_widget.h"

#include <QKeyEvent>
#include <QPainter>

namespace hitbox {

class CardWidget : public DrawingWidget {
public:
    CardWidget(Lab& lab, QWidget* parent) : DrawingWidget(parent), m_lab(lab) {}

    void setCard(Card card)
    {
        m_step = card.step;
        if (std::exchange(m_reveals, card.reveals) != card.reveals) {
            setCursor(m_reveals ? Qt::PointingHandCursor : Qt::ArrowCursor);
        }
        setFocusPolicy(m_step == noStep ? Qt::NoFocus : Qt::StrongFocus);
        if (card.frame != geometry()) {
            setGeometry(card.frame);
        }
        QStringList words;
        for (const item::Words& each : card.drawing.words()) {
            words.append(each.text());
        }
        if (const QString spoken = words.join(u' '); spoken != accessibleName()) {
            setAccessibleName(spoken);
        }
        setDrawing(std::move(card.drawing));
        show();
    }

protected:
    void enterEvent(QEnterEvent* /*event*/) override { m_lab.pointAt({m_step}); }
    void leaveEvent(QEvent* /*event*/) override { m_lab.pointAt({}); }

    void focusInEvent(QFocusEvent* event) override
    {
        m_focusedByKey = event->reason() != Qt::MouseFocusReason;
        m_lab.focusStep(m_step);
        update();
    }

    void focusOutEvent(QFocusEvent* /*event*/) override
    {
        m_lab.focusStep(noStep);
        update();
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (m_reveals && event->button() == Qt::LeftButton) {
            reveal();
        }
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
            reveal();
        } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
            focusNextPrevChild(key == Qt::Key_Down);
        } else {
            DrawingWidget::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* event) override
    {
        DrawingWidget::paintEvent(event);
        if (hasFocus() && m_focusedByKey) {
            Drawing ring;
            ring.add(item::Box{rect(), {}, {Theme::of(*this).colours().first, 2}, 6});
            QPainter painter(this);
            ring.paint(painter);
        }
    }

private:
    void reveal()
    {
        if (m_reveals && m_step != noStep) {
            m_lab.reveal(m_step);
        } else {
            m_lab.revealNext();
        }
    }

    Lab& m_lab;
    int m_step = noStep;
    bool m_reveals = false;
    bool m_focusedByKey = false;
};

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
