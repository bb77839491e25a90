#pragma once

#include "widgets/model/lab.h"
#include "widgets/panel/card.h"

#include <QWidget>

#include <functional>

namespace hitbox {

class CardWidget;

/// Shows a lab as cards, each a widget of its own that can be pointed at, focused and read aloud.
class CardBoard : public QWidget {
    Q_OBJECT

public:
    using Layout = std::function<QList<Card>(const Theme& theme, int width)>;

    CardBoard(Lab& lab, Layout layout, QWidget* parent = nullptr);

    void refresh();

protected:
    bool event(QEvent* event) override;

private:
    Lab& m_lab;
    Layout m_layout;
    QList<CardWidget*> m_widgets;
};

} // namespace hitbox
