#include "widgets/learn/moving_scene.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/motion/game.h"
#include "widgets/motion/reaction_pane.h"
#include "widgets/motion/steering.h"
#include "widgets/panel/panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace hitbox {
namespace {

constexpr int framesToSteer = framesPerSecond;
constexpr int framesToSurvive = 3 * framesPerSecond;

} // namespace

MovingScene::MovingScene(Preferences& preferences, QWidget* parent)
    : Workbench(std::type_identity<Game>(), {}, preferences, parent),
      m_game(static_cast<Game*>(&lab())),
      m_start(newAction(this, phrase("Play", "&Start"), {Qt::Key_F5}))
{
    m_game->setFixedLevel(true);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {12, 4, 12, 6});
    row->addWidget(newPrimaryButton(m_start, bar));
    row->addWidget(
        newLabel(phrase("Lesson", "Steer with the arrow keys, or hold the mouse button.")), 1);
    auto* left = new QWidget;
    m_top = newColumn(left);
    for (QWidget* part : {newDivider(Qt::Horizontal), static_cast<QWidget*>(&canvas()), bar}) {
        m_top->addWidget(part, part == &canvas() ? 1 : 0);
    }
    auto* panel = new Panel(*m_game, Panel::Topics::Hidden);
    QWidget* reaction = newReactionPane(*m_game, preferences);
    QWidget* right = onSurface(newStack({panel, reaction}, nullptr));
    QWidget* split = newSplit(left, right);
    stackIn(this, {split}, split);

    connect(m_start, &QAction::triggered, this, &MovingScene::startOrPause);
    connect(new Steering(*m_game, canvas()), &Steering::startOrPauseAsked, this,
            &MovingScene::startOrPause);
    connect(m_game, &Lab::changed, this, [this, panel, reaction] {
        panel->setHidden(m_game->reacts());
        reaction->setVisible(m_game->reacts());
        watch();
    });
    whenTranslated(this, [this] { watch(); });
}

void MovingScene::begin(const Scene& scene, Goal::Task task)
{
    m_task = task;
    m_isDecided = false;
    m_game->document().startOver(scene);
}

void MovingScene::hideEvent(QHideEvent* /*event*/)
{
    m_game->setRunning(false);
}

void MovingScene::startOrPause()
{
    if (m_game->isOver()) {
        m_game->restart();
        m_isDecided = false;
    }
    m_game->setRunning(!m_game->isRunning());
    canvas().setFocus();
}

void MovingScene::watch()
{
    const Run& run = m_game->run();
    const Text start = m_game->isOver() ? phrase("Play", "&Again") : phrase("Play", "&Start");
    m_start->setText((m_game->isRunning() ? phrase("Play", "&Pause") : start).toString());
    if (m_isDecided || run.frame() == 0) {
        return;
    }
    const bool isHit = m_game->isOver() || (m_task == Goal::Task::Crash && run.hadHit(run.frame()));
    const bool isDone = (m_task == Goal::Task::Steer && run.framesSteered() >= framesToSteer) ||
                        (m_task == Goal::Task::Crash && isHit) ||
                        (m_task == Goal::Task::Survive && !isHit && run.frame() >= framesToSurvive);
    m_isDecided = isDone || isHit;
    if (isDone) {
        emit solved();
    } else if (isHit) {
        emit failed(phrase("Lesson", "That was a hit. Try again, or go a step back."));
    }
}

} // namespace hitbox
