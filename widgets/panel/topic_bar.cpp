#include "widgets/panel/topic_bar.h"

#include "widgets/look/controls.h"

#include <QBoxLayout>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace hitbox {

TopicBar::TopicBar(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab), m_tabs(new QTabBar)
{
    m_tabs->setObjectName(u"topics"_s);
    m_tabs->setExpanding(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 8, 0);
    layout->addWidget(m_tabs, 1);

    whenTranslated(this, [this] { rebuild(); });
    connect(&lab, &Lab::changed, this, [this] {
        if (&m_lab.topic() != m_shown) {
            rebuild();
        }
    });
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_lab.setTopic(m_tabs->tabData(index).toString()); });
}

void TopicBar::rebuild()
{
    m_shown = &m_lab.topic();
    const QList<Topic>& topics = topicsFor(m_lab.pairKind());
    const QSignalBlocker blocker(m_tabs);
    while (m_tabs->count() > topics.size()) {
        m_tabs->removeTab(0);
    }
    for (int index = 0; index < topics.size(); ++index) {
        if (index == m_tabs->count()) {
            m_tabs->addTab({});
        }
        m_tabs->setTabText(index, topics[index].title.toString());
        m_tabs->setTabData(index, topics[index].id);
        if (&topics[index] == m_shown) {
            m_tabs->setCurrentIndex(index);
        }
    }
}

} // namespace hitbox
