#pragma once

#include "core/text/whole_number.h"

#include <QLineEdit>

namespace hitbox {

/// A field for a whole number that refuses anything else with a reason.
///
/// Not a QSpinBox, which silently reads "1.5" as 15 in Dutch and Portuguese, and "1,5" in English.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    void setRange(Range range) { m_range = range; }
    /// Leaves what is being typed alone unless the value is a new one.
    /// With a `span`, the field shows and reads the middle of the span that starts at `value`.
    void setValue(Coord value, Coord span = 0);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void entered(hitbox::Coord value);
    void refused(const hitbox::Text& reason);
    /// A refusal no longer applies.
    void settled();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void submit();
    void showValue();
    QString valueText() const;

    Range m_range;
    Coord m_value = 0;
    Coord m_span = 0;
    bool m_refused = false;
};

} // namespace hitbox
