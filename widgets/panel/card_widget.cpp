#include "widgets/panel/card_widget.h"

#include "widgets/model/lab.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>

namespace hitbox {
namespace {

class AccessibleCard : public QAccessibleWidget {
public:
    explicit AccessibleCard(CardWidget* card) : QAccessibleWidget(card, QAccessible::StaticText) {}

    QString text(QAccessible::Text kind) const override
    {
        const auto* card = static_cast<const CardWidget*>(widget());
        if (kind == QAccessible::Name) {
            return card->spokenName();
        }
        // AT-SPI has no value in words, and reads the description.
        return kind == QAccessible::Value || kind == QAccessible::Description
                   ? card->spokenValue()
                   : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* newAccessibleCard(const QString& /*className*/, QObject* object)
{
    auto* card = qobject_cast<CardWidget*>(object);
    return card ? new AccessibleCard(card) : nullptr;
}

} // namespace

CardWidget::CardWidget(Lab& lab, QWidget* parent) : DrawingWidget(parent), m_lab(lab)
{
    QAccessible::installFactory(newAccessibleCard); // Only the first time has an effect.
}

void CardWidget::setCard(Card card)
{
    if (card.reveals != m_card.reveals) {
        setCursor(card.reveals ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    setFocusPolicy(card.step == noStep ? Qt::NoFocus : Qt::StrongFocus);
    if (card.frame != geometry()) {
        setGeometry(card.frame);
    }
    setDrawing(std::exchange(card.drawing, {}));
    m_card = std::move(card);
    show();
}

QString CardWidget::spokenName() const
{
    return m_card.name.isEmpty() ? words().mid(0, m_card.nameWords).join(u' ')
                                 : m_card.name.toString();
}

QString CardWidget::spokenValue() const
{
    if (!m_card.name.isEmpty()) {
        return words().join(u' ');
    }
    return m_card.nameWords < 0 ? QString() : words().mid(m_card.nameWords).join(u' ');
}

QStringList CardWidget::words() const
{
    QStringList all;
    std::ranges::transform(drawing().words(), std::back_inserter(all), &item::Words::text);
    return all;
}

void CardWidget::enterEvent(QEnterEvent* /*event*/)
{
    m_lab.pointAt({m_card.step});
}

void CardWidget::leaveEvent(QEvent* /*event*/)
{
    m_lab.pointAt({});
}

void CardWidget::focusInEvent(QFocusEvent* event)
{
    m_focusedByKey = event->reason() != Qt::MouseFocusReason;
    m_lab.focusStep(m_card.step);
    update();
}

void CardWidget::focusOutEvent(QFocusEvent* /*event*/)
{
    m_lab.focusStep(noStep);
    update();
}

void CardWidget::mousePressEvent(QMouseEvent* event)
{
    if (m_card.reveals && event->button() == Qt::LeftButton) {
        reveal();
    }
}

void CardWidget::keyPressEvent(QKeyEvent* event)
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

void CardWidget::paintEvent(QPaintEvent* event)
{
    DrawingWidget::paintEvent(event);
    if (hasFocus() && m_focusedByKey) {
        Drawing ring;
        ring.add(item::Box{rect(), {}, {Theme::current().colours().first, 2}, 6});
        QPainter painter(this);
        ring.paint(painter);
    }
}

void CardWidget::reveal()
{
    if (m_card.reveals && m_card.step != noStep) {
        m_lab.reveal(m_card.step);
    } else if (m_card.reveals) {
        m_lab.revealVerdict();
    } else {
        m_lab.revealNext();
    }
}

} // namespace hitbox
