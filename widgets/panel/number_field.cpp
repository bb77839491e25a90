#include "widgets/panel/number_field.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace hitbox {

NumberField::NumberField(QWidget* parent) : QLineEdit(u"0"_s, parent)
{
    setAlignment(Qt::AlignRight);
    setAcceptDrops(false); // A dropped file is for the window.
    setInputMethodHints(Qt::ImhPreferNumbers);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void NumberField::setValue(Coord value, Coord span)
{
    if (value != m_value || span != m_span) {
        m_value = value;
        m_span = span;
        const bool wasLong = text().size() > 5;
        showValue();
        if (wasLong || text().size() > 5) {
            updateGeometry();
        }
    }
}

QSize NumberField::sizeHint() const
{
    const int digits = std::max(5, static_cast<int>(valueText().size()));
    return {fontMetrics().horizontalAdvance(u'0') * digits + 12,
            QLineEdit::sizeHint().height() + 2};
}

QSize NumberField::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(u"-000"_s) + 12, sizeHint().height()};
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        submit();
        selectAll();
    } else if (key == Qt::Key_Escape && isModified()) {
        showValue();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const Coord step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        emit entered(m_range.clamp(m_value + (key == Qt::Key_Up ? step : -step)));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        submit();
        // The reason stays on show; the field goes back to the number that the shape still has.
        setText(valueText());
    }
    QLineEdit::focusOutEvent(event);
}

void NumberField::submit()
{
    if (!isModified()) {
        return;
    }
    const auto number = readMiddle(text(), m_span, m_range);
    if (number) {
        emit entered(*number);
        showValue();
    } else {
        m_refused = true;
        emit refused(number.problem());
    }
}

QString NumberField::valueText() const
{
    return verbatim(half(2 * m_value + m_span)).toString().replace(u'−', u'-');
}

void NumberField::showValue()
{
    setText(valueText());
    if (std::exchange(m_refused, false)) {
        emit settled();
    }
}

} // namespace hitbox
