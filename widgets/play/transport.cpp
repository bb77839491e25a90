#include "widgets/play/transport.h"

#include "widgets/look/controls.h"
#include "widgets/look/drawing_widget.h"
#include "widgets/look/flat_style.h"
#include "widgets/look/layouts.h"
#include "widgets/motion/game.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int slowFramesPerSecond = 6;

Text playText(const Game& game)
{
    if (game.isRunning()) {
        return phrase("Play", "&Pause");
    }
    if (game.isOver()) {
        return phrase("Play", "&Again");
    }
    return game.run().frame() == 0 ? phrase("Play", "&Start") : phrase("Play", "&Go on");
}

} // namespace

Transport::Transport(Game& game, QWidget* parent)
    : QWidget(parent), m_game(game),
      m_restart(newAction(this, phrase("Play", "Back to the &beginning"), {Qt::CTRL | Qt::Key_Home},
                          Symbol::ToStart)),
      m_back(newAction(this, phrase("Play", "P&revious frame"), {Qt::Key_F7}, Symbol::StepBack)),
      m_play(newAction(this, phrase("Play", "&Start"), {Qt::Key_F5})),
      m_forward(newAction(this, phrase("Play", "Next &frame"), {Qt::Key_F8}, Symbol::StepForward)),
      m_line(newAction(this, phrase("Play", "Next &line"), {Qt::Key_F9})),
      m_slow(newAction(this, phrase("Play", "Slo&w"), {Qt::Key_F6})), m_counter(new DrawingWidget)
{
    m_slow->setCheckable(true);
    m_counter->setObjectName(u"counter"_s);
    m_counter->setBackgroundRole(QPalette::Window);
    QToolButton* play = newButton(m_play, Qt::ToolButtonTextOnly);
    play->setProperty(FlatStyle::primary, true);
    // Fixed, so that its neighbours stay put.
    Theme::follow(play, [play](const Theme& theme) { play->setFixedWidth(qRound(theme.px(102))); });
    auto* layout = new QHBoxLayout(this);
    setPadding(layout, {8, 2, 8, 4}, 3);
    layout->addWidget(play);
    for (QAction* action : {m_restart, m_back, m_forward}) {
        QToolButton* button = newButton(action);
        button->setAutoRepeat(action != m_restart);
        layout->addWidget(button);
    }
    layout->addWidget(newButton(m_line, Qt::ToolButtonTextOnly));
    layout->addWidget(newButton(m_slow, Qt::ToolButtonTextOnly));
    layout->addWidget(m_counter, 1);

    connect(m_restart, &QAction::triggered, &game, &Game::restart);
    connect(m_back, &QAction::triggered, &game, [&game] { game.seek(game.run().frame() - 1); });
    connect(m_play, &QAction::triggered, this, &Transport::startOrPause);
    connect(m_forward, &QAction::triggered, &game, &Game::stepFrame);
    connect(m_line, &QAction::triggered, &game, &Game::stepLine);
    connect(m_slow, &QAction::toggled, &game, [&game](bool slow) {
        game.clock().setFramesPerSecond(slow ? slowFramesPerSecond : framesPerSecond);
    });
    connect(&game, &Lab::changed, this, &Transport::refresh);
    for (const auto type : {QEvent::Resize, QEvent::LanguageChange, QEvent::PaletteChange}) {
        keepUpToDate(m_counter, type, [this] { refresh(); });
    }
}

void Transport::startOrPause()
{
    if (m_game.isOver()) {
        emit newGameAsked();
        return;
    }
    m_game.setRunning(!m_game.isRunning());
    if (m_game.isRunning()) {
        emit started();
    }
}

void Transport::addTo(QMenu& menu) const
{
    menu.addActions({m_play, m_slow, m_restart, m_back, m_forward, m_line});
}

void Transport::refresh()
{
    const Run& run = m_game.run();
    if (const QString text = playText(m_game).toString(); text != m_play->text()) {
        m_play->setText(text);
        m_play->setToolTip(u"%1 (F5)"_s.arg(m_play->iconText()));
    }
    m_back->setEnabled(run.frame() > run.firstFrame());
    m_restart->setEnabled(run.lastFrame() > 0);
    m_forward->setEnabled(!m_game.isOver() || m_game.line() != LoopLine::Stop);
    m_line->setEnabled(m_forward->isEnabled());

    // The word stays put, and the number grows away from it.
    const Theme& theme = Theme::current();
    const bool roomy = m_counter->width() >= theme.px(110);
    const Text frame = roomy ? phrase("Play", "frame %1").with(run.frame()) : verbatim(run.frame());
    Drawing drawing;
    drawing.addWords({1.0 * theme.unit(), m_counter->height() / 2.0},
                     theme.typeset(frame.toString(), Face::Body), theme.colours().ink,
                     Qt::AlignVCenter);
    m_counter->setDrawing(std::move(drawing));
}

} // namespace hitbox
