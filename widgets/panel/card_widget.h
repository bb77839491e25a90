#pragma once

#include "widgets/look/drawing_widget.h"
#include "widgets/panel/card.h"

namespace hitbox {

class Lab;

/// One card, which can be pointed at, focused and read aloud.
class CardWidget : public DrawingWidget {
    Q_OBJECT

public:
    CardWidget(Lab& lab, QWidget* parent);

    void setCard(Card card);

    // Worked out when a screen reader asks, so that a drag sends it no stream of changes.
    QString spokenName() const;
    QString spokenValue() const;

protected:
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList words() const;
    void reveal();

    Lab& m_lab;
    Card m_card; ///< Without its drawing.
    bool m_focusedByKey = false;
};

} // namespace hitbox
