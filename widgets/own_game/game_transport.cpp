#include "widgets/own_game/game_transport.h"

#include "widgets/look/controls.h"
#include "widgets/look/flat_style.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {

GameTransport::GameTransport(QWidget* parent)
    : QWidget(parent), m_play(newAction(this, phrase("Game", "Play on"), {Qt::Key_F5})),
      m_timeline(new QSlider(Qt::Horizontal)), m_frame(new QLabel)
{
    QAction* restart = newAction(this, phrase("Play", "Back to the &beginning"),
                                 {Qt::CTRL | Qt::Key_Home}, Symbol::ToStart);
    QAction* previous =
        newAction(this, phrase("Play", "P&revious frame"), {Qt::Key_F7}, Symbol::StepBack);
    QAction* next =
        newAction(this, phrase("Play", "Next &frame"), {Qt::Key_F8}, Symbol::StepForward);
    QToolButton* play = newButton(m_play, Qt::ToolButtonTextOnly);
    play->setProperty(FlatStyle::primary, true);
    // Fixed, so that nothing has to be laid out again in each frame.
    Theme::follow(this, [this, play](const Theme& theme) {
        play->setFixedWidth(qRound(theme.px(124)));
        m_frame->setFixedSize(qRound(theme.px(104)), theme.lineHeight(Face::Body));
    });
    auto* row = new QHBoxLayout(this);
    setPadding(row, {8, 4, 8, 4}, 4);
    row->addWidget(play);
    for (QAction* action : {restart, previous, next}) {
        row->addWidget(newButton(action));
    }
    row->addWidget(m_timeline, 1);
    row->addWidget(m_frame);
    m_frame->setObjectName(u"frame"_s);
    m_timeline->setFocusPolicy(Qt::TabFocus);
    whenTranslated(
        this, [this] { m_timeline->setAccessibleName(phrase("Game", "Timeline").toString()); });

    connect(m_play, &QAction::triggered, this, &GameTransport::toggled);
    connect(restart, &QAction::triggered, this, &GameTransport::restarted);
    connect(previous, &QAction::triggered, this,
            [this] { emit sought(m_timeline->value() - 1, true); });
    connect(next, &QAction::triggered, this,
            [this] { emit sought(m_timeline->value() + 1, true); });
    connect(m_timeline, &QSlider::valueChanged, this,
            [this](int frame) { emit sought(frame, !m_timeline->isSliderDown()); });
    connect(m_timeline, &QSlider::sliderReleased, this,
            [this] { emit sought(m_timeline->value(), true); });
}

void GameTransport::follow(const GameSight& sight, bool isRunning)
{
    m_play->setText((isRunning ? phrase("Game", "Pause") : phrase("Game", "Play on")).toString());
    m_play->setEnabled(isRunning || (sight.frame > 0 && !sight.hasEnded));
    m_frame->setText(phrase("Play", "frame %1").with(sight.frame).toString());
    if (!m_timeline->isSliderDown()) {
        const QSignalBlocker quiet(m_timeline);
        m_timeline->setRange(sight.firstFrame, sight.lastFrame);
        m_timeline->setValue(sight.frame);
    }
}

} // namespace hitbox
