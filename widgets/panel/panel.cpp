#include "widgets/panel/panel.h"

#include "core/topics/plain_text.h"
#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/panel_cards.h"
#include "widgets/panel/topic_bar.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Once for each change, and not for each pixel of a drag.
void announceVerdicts(QWidget& panel, const Lab& lab)
{
    const auto state = [&lab] {
        const std::optional<Verdict>& verdict = lab.explanation().verdict;
        return verdict ? std::optional(std::pair(verdict->relation, verdict->collides))
                       : std::nullopt;
    };
    QObject::connect(&lab, &Lab::changed, &panel, [&panel, &lab, state, last = state()]() mutable {
        if (const std::optional<Verdict>& verdict = lab.explanation().verdict;
            std::exchange(last, state()) != state() && verdict) {
            announce(panel, plainText(*verdict));
        }
    });
}

} // namespace

QCheckBox* newTouchSwitch(Lab& lab)
{
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus); // After a click, the arrow keys still move the shape.
    whenTranslated(box, [box] {
        box->setText(phrase("Panel", "Touching counts").toString());
        box->setToolTip(
            phrase("Panel", "Is it a collision when the shapes only just touch?").toString());
    });
    const auto follow = [box, &lab] {
        box->setChecked(lab.scene().rule == TouchRule::Counts);
        box->setEnabled(!lab.mode().ruleFixed);
    };
    follow();
    QObject::connect(&lab, &Lab::changed, box, follow);
    QObject::connect(box, &QCheckBox::clicked, &lab, [&lab](bool counts) {
        Scene scene = lab.document().scene();
        scene.rule = counts ? TouchRule::Counts : TouchRule::DoesNotCount;
        lab.document().edit(scene);
    });
    return box;
}

Panel::Panel(Lab& lab, Topics topics, QWidget* parent)
    : QWidget(parent), m_column(new QVBoxLayout), m_footer(new QHBoxLayout)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);

    auto* board = new CardBoard(lab, [&lab](const Theme& theme, int width) {
        return panelCards(lab.explanation(), lab.spotlight().step, theme, width);
    });
    board->setObjectName(u"rows"_s);
    announceVerdicts(*this, lab);

    setPadding(m_footer, {16, 0, 8, 0});
    QCheckBox* touching = newTouchSwitch(lab);
    Theme::follow(touching, [touching](const Theme& theme) {
        touching->setMinimumHeight(qRound(theme.px(32)));
    });
    m_footer->addWidget(touching);

    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    content->setLayout(m_column);
    setPadding(m_column, {}, 0);
    m_column->addWidget(board);
    m_column->addLayout(m_footer);
    m_column->addStretch();
    QScrollArea* scroll = newScrollArea(content);
    if (topics == Topics::Shown) {
        stackIn(this, {new TopicBar(lab), scroll}, scroll);
    } else {
        stackIn(this, {scroll}, scroll);
    }
}

void Panel::addCode(QWidget* code)
{
    auto* padded = new QVBoxLayout;
    setPadding(padded, {8, 4, 8, 8});
    padded->addWidget(code);
    m_column->addLayout(padded);
}

void Panel::addFooterAction(QAction* action)
{
    m_footer->addWidget(newOfferedButton(action, this), 0, Qt::AlignRight);
}

} // namespace hitbox
