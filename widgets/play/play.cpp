#include "widgets/play/play.h"

#include "core/activities/control.h"
#include "core/scene/reshape.h"
#include "widgets/canvas/canvas.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/notice.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/play/cure_bar.h"
#include "widgets/play/dodge_bar.h"
#include "widgets/play/game.h"
#include "widgets/play/loop_cards.h"
#include "widgets/play/reaction_pane.h"
#include "widgets/play/steering.h"
#include "widgets/play/timeline.h"
#include "widgets/play/transport.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

enum Tab : std::uint8_t { DodgeTab, RectanglesTab, PassingTab, ProblemTab, ExploredTab };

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
    : Activity(std::type_identity<Game>(), dodgeScene({}), preferences, parent),
      m_explored(explored), m_tabs(new QTabBar),
      m_documents{&lab().document(), &addDocument(twoMovingRectangles())},
      m_game(static_cast<Game*>(&lab())), m_transport(new Transport(*m_game)),
      m_dodgeBar(new DodgeBar(*m_game)), m_cureBar(new CureBar(*m_game, this)),
      m_fields(new ShapeFields(*m_game)),
      m_explore(newAction(this, phrase("Play", "&Explore this frame"), {Qt::CTRL | Qt::Key_Return},
                          Symbol::Pointer))
{
    for (const Problem& problem : problems()) {
        m_documents.append(&addDocument(problem.scene()));
    }
    auto* loop = new CardBoard(*m_game, [this](const Theme& theme, int width) {
        return loopCards(*m_game, theme, width);
    });
    loop->setObjectName(u"loop"_s);

    auto* panel = new Panel(*m_game, Panel::Topics::Hidden);
    QWidget* reaction = newReactionPane(*m_game, preferences);
    QWidget* explanation = newStack({panel, newDivider(Qt::Horizontal), loop, reaction}, panel);
    auto* timeline = new Timeline(*m_game);
    QWidget* split = newSplit(newStack({m_cureBar, &canvas(), newDivider(Qt::Horizontal),
                                        m_dodgeBar, m_fields, m_transport, timeline},
                                       &canvas()),
                              explanation);
    stackIn(this, {newToolBar(), newDivider(Qt::Horizontal), split}, split);
    connect(m_game, &Lab::changed, this, [=, this] {
        explanation->setHidden(m_game->wantsTheRoom());
        timeline->setHidden(m_game->wantsTheRoom() && m_game->isDodge());
        const bool comparing = m_game->reacts() || m_tabs->currentIndex() == PassingTab;
        m_cureBar->setVisible(comparing);
        reaction->setVisible(m_game->reacts());
        loop->setHidden(m_game->reacts());
    });

    connect(new Steering(*m_game, canvas()), &Steering::startOrPauseAsked, m_transport,
            &Transport::startOrPause);
    connect(m_transport, &Transport::started, &canvas(), qOverload<>(&QWidget::setFocus));
    connect(m_transport, &Transport::newGameAsked, this, [this] {
        if (m_game->usesOwnTest() || !m_game->isDodge()) {
            m_game->restart();
        } else {
            m_dodgeBar->nextSeed();
        }
    });
    connect(m_dodgeBar, &DodgeBar::settingsChanged, this, &Play::dealDodge);
    showRefusalsOf(m_dodgeBar);
    showRefusalsOf(m_cureBar);
    connect(m_cureBar, &CureBar::used, &canvas(), qOverload<>(&QWidget::setFocus));
    showRefusalsOf(m_fields);
    connect(m_tabs, &QTabBar::currentChanged, this, &Play::showTab);
    connect(m_explore, &QAction::triggered, this, [this] {
        m_game->setRunning(false);
        emit exploreAsked(storable(m_game->scene()));
    });
    whenTranslated(this, [this] {
        if (m_tabs->currentIndex() != DodgeTab || m_game->run().lastFrame() == 0) {
            dealDodge(); // For the names of the player and the balls.
        }
        for (qsizetype index = 1; index < problems().size(); ++index) {
            Document& document = *m_documents.at(PassingTab + index);
            Scene renamed = problems()[index].scene();
            renamed.onHit = document.scene().onHit;
            if (document.history().count() == 0) {
                document.startOver(renamed);
            }
        }
        nameTabs();
    });
    showTab();
}

void Play::showProblem(OnHit bug)
{
    m_problem = &problemOf(bug) - problems().data();
    nameTabs();
    m_tabs->setCurrentIndex(ProblemTab);
    showTab();
    passFocusTo(&canvas());
}

void Play::playWith(const Scene& scene, const HitTest& test)
{
    m_tabs->setCurrentIndex(DodgeTab);
    m_game->setOwnTest(test);
    m_documents[DodgeTab]->startOver(scene);
}

void Play::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Game").toString());
    m_transport->addTo(menu);
    m_cureBar->addTo(menu);
    menu.addSeparator();
    menu.addMenu(m_problems);
    menu.addAction(m_explore);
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
    for (int tab = DodgeTab; tab <= ExploredTab; ++tab) {
        m_tabs->addTab({});
    }
    m_problems = newProblemMenu();
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab == ProblemTab) {
            m_problems->popup(m_tabs->mapToGlobal(m_tabs->tabRect(tab).bottomLeft()));
        }
    });
    QMenu* examples = newMenu(bar, phrase("Action", "Examples"));
    for (const auto& [kind, title] :
         {std::pair{PairKind::CircleAndRectangle, phrase("Play", "A ball and a wall")},
          {PairKind::Circles, phrase("Play", "Two balls")},
          {PairKind::Rectangles, phrase("Play", "A block and a wall")}}) {
        connect(newAction(examples, title), &QAction::triggered, this, [this, chosen = kind] {
            Scene scene = passingScene(chosen);
            scene.onHit = m_documents[PassingTab]->scene().onHit;
            m_documents[PassingTab]->load(scene);
        });
    }
    m_examples = quiet(newMenuButton(examples));

    auto* layout = new QHBoxLayout(bar);
    setPadding(layout, {4, 2, 8, 0});
    layout->addWidget(m_tabs);
    layout->addWidget(m_examples);
    layout->addStretch();
    QToolButton* explore = newButton(m_explore, Qt::ToolButtonTextBesideIcon);
    nameIfThereIsRoom(explore, bar);
    layout->addWidget(quiet(explore));
    return bar;
}

QMenu* Play::newProblemMenu()
{
    QMenu* menu = newMenu(this, phrase("Play", "After the hit"));
    for (qsizetype index = 1; index < problems().size(); ++index) {
        QAction* action = newAction(menu, problems()[index].title);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, index] { action->setChecked(m_problem == index); });
        connect(action, &QAction::triggered, this,
                [this, index] { showProblem(problems()[index].bug.onHit); });
    }
    return menu;
}

void Play::nameTabs()
{
    int tab = DodgeTab;
    for (const Text& title :
         {phrase("Play", "Dodge"), phrase("Play", "Two rectangles"), problems().first().title,
          symbols("%1 ▾", problems()[m_problem].title), phrase("Play", "From Explore")}) {
        m_tabs->setTabText(tab++, title.toString());
    }
}

void Play::showTab()
{
    const int tab = m_tabs->currentIndex();
    Document& document = tab == ExploredTab
                             ? m_explored.document()
                             : *m_documents.at(tab == ProblemTab ? PassingTab + m_problem : tab);
    const Control control = controlOf(document.scene());
    const bool fixedLevel =
        tab == ProblemTab && (control == Control::RunAndJump || control == Control::Gun);
    m_dodgeBar->setVisible(tab == DodgeTab);
    m_fields->setVisible(tab != DodgeTab && !fixedLevel);
    m_examples->setVisible(tab == PassingTab);
    m_game->setDodge(tab == DodgeTab);
    m_game->setFixedLevel(fixedLevel);
    m_game->setDocument(document);
}

void Play::dealDodge()
{
    m_game->setOwnTest({});
    Scene scene = dodgeScene(m_dodgeBar->settings());
    scene.rule = m_documents[DodgeTab]->scene().rule;
    m_documents[DodgeTab]->startOver(scene);
}

} // namespace hitbox
