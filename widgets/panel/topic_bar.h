#pragma once

#include "widgets/model/lab.h"

#include <QWidget>

class QTabBar;

namespace hitbox {

/// Chooses among the topics that fit the pair: the main one and one other as tabs, all in a menu.
class TopicBar : public QWidget {
    Q_OBJECT

public:
    explicit TopicBar(Lab& lab, QWidget* parent = nullptr);

private:
    void refresh();

    Lab& m_lab;
    QTabBar* m_tabs;
    const Topic* m_shown = nullptr;
};

} // namespace hitbox
