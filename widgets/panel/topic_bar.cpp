#include "widgets/panel/topic_bar.h"

#include "widgets/look/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

TopicBar::TopicBar(Lab& lab, QWidget* parent) : QWidget(parent), m_lab(lab), m_tabs(new QTabBar)
{
    m_tabs->setObjectName(u"topics"_s);
    m_tabs->setExpanding(false);
    m_tabs->addTab({});
    m_tabs->addTab({});
    QMenu* more = newMenu(this, phrase("Topic", "More"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 8, 0);
    layout->setSpacing(0);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(newMenuButton(more));

    whenTranslated(this, [this] { refresh(); });
    connect(&lab, &Lab::changed, this, [this] {
        if (&m_lab.topic() != m_shown) {
            refresh();
        }
    });
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_lab.setTopic(m_tabs->tabData(index).toString()); });
    connect(more, &QMenu::aboutToShow, this, [this, more] {
        more->clear();
        for (const Topic& topic : topicsFor(m_lab.pairKind())) {
            QAction* action = more->addAction(topic.title.toString(), this,
                                              [this, &topic] { m_lab.setTopic(topic.id); });
            action->setCheckable(&topic == m_shown);
            action->setChecked(true);
        }
    });
}

void TopicBar::refresh()
{
    m_shown = &m_lab.topic();
    const QList<Topic>& topics = topicsFor(m_lab.pairKind());
    const bool onFirst = m_shown == &topics.first();
    const QSignalBlocker blocker(m_tabs);
    int index = 0;
    for (const Topic* topic : {&topics.first(), onFirst ? &topics[1] : m_shown}) {
        m_tabs->setTabText(index, topic->title.toString());
        m_tabs->setTabData(index++, topic->id);
    }
    m_tabs->setCurrentIndex(onFirst ? 0 : 1);
}

} // namespace hitbox
