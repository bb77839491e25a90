#pragma once

#include "widgets/model/lab.h"

#include <QWidget>

class QTabBar;

namespace hitbox {

/// Chooses among the topics that fit the pair.
class TopicBar : public QWidget {
    Q_OBJECT

public:
    explicit TopicBar(Lab& lab, QWidget* parent = nullptr);

private:
    void rebuild();

    Lab& m_lab;
    QTabBar* m_tabs;
    const Topic* m_shown = nullptr;
};

} // namespace hitbox
