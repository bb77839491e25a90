#include "widgets/play/play.h"

#include "core/scene/reshape.h"
#include "widgets/canvas/canvas.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/play/dodge_bar.h"
#include "widgets/play/game.h"
#include "widgets/play/loop_cards.h"
#include "widgets/play/steering.h"
#include "widgets/play/timeline.h"
#include "widgets/play/transport.h"

#include <QGridLayout>
#include <QHideEvent>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

enum Tab : std::uint8_t { DodgeTab, RectanglesTab, PassingTab, ExploredTab };

/// A fast shape can overshoot the number limits before it bounces back.
Scene storable(Scene scene)
{
    for (int index = 0; index < scene.count(); ++index) {
        scene.shapes[index].figure = moved(scene, index, position(scene.shapes.at(index).figure));
    }
    return scene;
}

} // namespace

Play::Play(Preferences& preferences, const Lab& explored, QWidget* parent)
    : Activity(parent), m_explored(explored), m_tabs(new QTabBar),
      m_documents{new Document(dodgeScene({}), m_tabs), new Document(twoMovingRectangles(), m_tabs),
                  new Document(passingScene(PairKind::CircleAndRectangle), m_tabs)},
      m_game(new Game(*m_documents[DodgeTab])), m_canvas(new Canvas(*m_game, preferences)),
      m_notice(new Notice(m_canvas)), m_actions(this, *m_game, *m_canvas, preferences),
      m_transport(new Transport(*m_game)), m_dodgeBar(new DodgeBar(*m_game)),
      m_fields(new ShapeFields(*m_game)),
      m_explore(newAction(this, phrase("Play", "&Explore this frame"), {Qt::CTRL | Qt::Key_Return}))
{
    m_actions.leaveOutExploresOwn(*this);
    auto* loop = new CardBoard(*m_game, [this](const Theme& theme, int width) {
        return loopCards(*m_game, theme, width);
    });
    loop->setObjectName(u"loop"_s);

    auto* left = new QVBoxLayout;
    left->addWidget(m_canvas, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{newDivider(Qt::Horizontal), m_dodgeBar,
                                                         m_fields, newDivider(Qt::Horizontal),
                                                         m_transport, new Timeline(*m_game)}) {
        left->addWidget(part);
    }
    auto* right = new QVBoxLayout;
    right->addWidget(new Panel(*m_game, Panel::Topics::Hidden), 1);
    right->addWidget(newDivider(Qt::Horizontal));
    right->addWidget(loop);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newToolBar(), 0, 0, 1, 3);
    layout->addWidget(newDivider(Qt::Horizontal), 1, 0, 1, 3);
    layout->addLayout(left, 2, 0);
    layout->addWidget(newDivider(Qt::Vertical), 2, 1);
    layout->addLayout(right, 2, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(2, 1);

    m_game->setParent(this); // Last, so that it outlives the widgets that show it.

    connect(new Steering(*m_game, *m_canvas), &Steering::startOrPauseAsked, m_transport,
            &Transport::startOrPause);
    connect(m_transport, &Transport::started, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_transport, &Transport::newGameAsked, m_dodgeBar, &DodgeBar::nextSeed);
    connect(m_dodgeBar, &DodgeBar::settingsChanged, this, &Play::dealDodge);
    connect(m_dodgeBar, &DodgeBar::refused, m_notice, &Notice::showProblem);
    connect(m_dodgeBar, &DodgeBar::settled, m_notice, &QWidget::hide);
    connect(m_fields, &ShapeFields::refused, m_notice, &Notice::showProblem);
    connect(m_fields, &ShapeFields::settled, m_notice, &QWidget::hide);
    connect(m_game, &Lab::sceneReplaced, m_notice, &QWidget::hide);
    connect(m_tabs, &QTabBar::currentChanged, this, &Play::showTab);
    connect(m_explore, &QAction::triggered, this, [this] {
        m_game->setRunning(false);
        emit exploreAsked(storable(m_game->scene()));
    });
    whenTranslated(this, [this] {
        if (m_tabs->currentIndex() != DodgeTab || m_game->run().lastFrame() == 0) {
            dealDodge(); // For the names of the player and the balls.
        }
    });
    showTab();
}

const Lab& Play::lab() const
{
    return *m_game;
}

QWidget* Play::firstInput() const
{
    return m_canvas;
}

void Play::fillEditMenu(QMenu& menu) const
{
    menu.addActions({m_actions.undo, m_actions.redo, m_actions.reset});
    menu.addSeparator();
    menu.addActions({m_actions.snapToTouch, m_actions.snapToGrid});
}

void Play::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Game").toString());
    m_transport->addTo(menu);
    menu.addSeparator();
    menu.addAction(m_explore);
}

void Play::fillViewMenu(QMenu& menu) const
{
    m_actions.addViewActionsTo(menu);
}

void Play::showEvent(QShowEvent* event)
{
    if (event->spontaneous()) {
        return;
    }
    // A scene that moves is what the learner came here to see.
    if (isMoving(m_explored.scene()) && m_tabs->currentIndex() != ExploredTab &&
        m_game->run().lastFrame() == 0) {
        m_tabs->setCurrentIndex(ExploredTab);
    } else if (m_tabs->currentIndex() == ExploredTab &&
               &m_game->document() != &m_explored.document()) {
        showTab();
    }
}

void Play::hideEvent(QHideEvent* /*event*/)
{
    m_game->setRunning(false);
}

QWidget* Play::newToolBar()
{
    auto* bar = new QWidget;
    setUpTabs(*m_tabs);
    for (const Text& title : {phrase("Play", "Dodge"), phrase("Play", "Two rectangles"),
                              phrase("Play", "Passing through"), phrase("Play", "From Explore")}) {
        whenTranslated(m_tabs, [this, title, index = m_tabs->addTab({})] {
            m_tabs->setTabText(index, title.toString());
        });
    }
    QMenu* examples = newMenu(bar, phrase("Action", "Examples"));
    for (const auto& [kind, title] :
         {std::pair{PairKind::CircleAndRectangle, phrase("Play", "A ball and a wall")},
          {PairKind::Circles, phrase("Play", "Two balls")},
          {PairKind::Rectangles, phrase("Play", "A block and a wall")}}) {
        connect(newAction(examples, title), &QAction::triggered, this,
                [this, chosen = kind] { m_documents[PassingTab]->load(passingScene(chosen)); });
    }
    m_examples = newMenuButton(examples);

    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 0, 8, 2);
    layout->addWidget(m_tabs);
    layout->addWidget(m_examples);
    layout->addStretch();
    layout->addWidget(newButton(m_explore, Qt::ToolButtonTextOnly));
    return bar;
}

void Play::showTab()
{
    const int tab = m_tabs->currentIndex();
    m_dodgeBar->setVisible(tab == DodgeTab);
    m_fields->setVisible(tab != DodgeTab);
    m_examples->setVisible(tab == PassingTab);
    m_game->setDodge(tab == DodgeTab);
    m_game->setDocument(tab == ExploredTab ? m_explored.document() : *m_documents.at(tab));
}

void Play::dealDodge()
{
    Scene scene = dodgeScene(m_dodgeBar->settings());
    scene.rule = m_documents[DodgeTab]->scene().rule;
    m_documents[DodgeTab]->startOver(scene);
}

} // namespace hitbox
