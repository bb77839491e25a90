#include "widgets/play/play.h"

#include "core/activities/control.h"
#include "core/scene/reshape.h"
#include "core/topics/examples.h"
#include "widgets/canvas/canvas.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/notice.h"
#include "widgets/motion/game.h"
#include "widgets/motion/reaction_pane.h"
#include "widgets/motion/steering.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"
#include "widgets/play/cure_bar.h"
#include "widgets/play/dodge_bar.h"
#include "widgets/play/game_list.h"
#include "widgets/play/loop_cards.h"
#include "widgets/play/timeline.h"
#include "widgets/play/transport.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int passingEntry = GameList::FirstProblem;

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
    : Activity(std::type_identity<Game>(), underCourseRule(dodgeScene({})), preferences, parent),
      m_explored(explored),
      m_documents{{GameList::Dodge, &lab().document()},
                  {GameList::TwoRectangles, &addDocument(underCourseRule(twoMovingRectangles()))}},
      m_game(static_cast<Game*>(&lab())), m_list(new GameList), m_pages(new QStackedWidget),
      m_title(newLabelIn(Face::Strong)), m_transport(new Transport(*m_game)),
      m_dodgeBar(new DodgeBar(*m_game)), m_cureBar(new CureBar(*m_game, preferences, this)),
      m_fields(new ShapeFields(*m_game)),
      m_toList(
          newAction(this, phrase("Play", "All &games"), {Qt::ALT | Qt::Key_Home}, Symbol::ToStart)),
      m_explore(newAction(this, phrase("Play", "&Explore this frame"), {Qt::CTRL | Qt::Key_Return},
                          Symbol::Pointer))
{
    for (int index = 0; index < problems().size(); ++index) {
        m_documents[GameList::FirstProblem + index] = &addDocument(problems()[index].scene());
    }
    auto* timeline = new Timeline(*m_game);
    QWidget* split = newSplit(newStack({m_cureBar, &canvas(), newDivider(Qt::Horizontal),
                                        m_dodgeBar, m_fields, m_transport, timeline},
                                       &canvas()),
                              newExplanation(preferences));
    m_pages->addWidget(m_list);
    m_pages->addWidget(newStack({newToolBar(), newDivider(Qt::Horizontal), split}, split));
    stackIn(this, {m_pages}, m_pages);

    connect(m_game, &Lab::changed, this,
            [this, timeline] { timeline->setHidden(m_game->wantsTheRoom()); });
    connect(new Steering(*m_game, canvas()), &Steering::startOrPauseAsked, m_transport,
            &Transport::startOrPause);
    connect(m_transport, &Transport::started, &canvas(), qOverload<>(&QWidget::setFocus));
    connect(m_transport, &Transport::newGameAsked, this, [this] {
        if (m_game->isDodge()) {
            m_dodgeBar->nextSeed();
        } else {
            m_game->restart();
        }
    });
    connect(m_dodgeBar, &DodgeBar::settingsChanged, this, &Play::dealDodge);
    showRefusalsOf(m_dodgeBar);
    showRefusalsOf(m_cureBar);
    showRefusalsOf(m_fields);
    connect(m_cureBar, &CureBar::used, &canvas(), qOverload<>(&QWidget::setFocus));
    connect(m_cureBar, &CureBar::copied, &notice(), &Notice::showDone);
    // A command from the menu is about the game, so that comes into view.
    connect(m_game, &Lab::changed, this, [this] {
        if (m_game->isRunning()) {
            m_pages->setCurrentIndex(1);
        }
    });
    connect(m_list, &GameList::chosen, this, &Play::showGame);
    connect(m_toList, &QAction::triggered, this, &Play::showList);
    connect(m_explore, &QAction::triggered, this, [this] {
        m_game->setRunning(false);
        emit exploreAsked(storable(m_game->scene()));
    });
    connect(&preferences, &Preferences::courseChanged, this, [this] {
        for (const int entry : {GameList::Dodge, GameList::TwoRectangles}) {
            m_documents[entry]->load(underCourseRule(m_documents[entry]->scene()));
        }
    });
    whenTranslated(this, [this] { followLanguage(); });
    followRoom(this, [this](bool isRoomy) {
        m_isRoomy = isRoomy;
        showFields();
    });
    showGame(GameList::Dodge);
    showList();
}

void Play::showProblem(OnHit bug)
{
    showGame(GameList::FirstProblem + static_cast<int>(&problemOf(bug) - problems().data()));
}

QWidget* Play::firstInput() const
{
    return m_pages->currentWidget() == m_list ? m_list->firstInput() : &canvas();
}

void Play::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Game").toString());
    menu.addAction(m_toList);
    menu.addSeparator();
    m_transport->addTo(menu);
    m_cureBar->addTo(menu);
    menu.addSeparator();
    menu.addAction(m_explore);
}

void Play::showEvent(QShowEvent* event)
{
    if (event->spontaneous()) {
        return;
    }
    // A scene that moves is what the learner came here to see.
    const bool showsExplored =
        m_entry == GameList::FromExplore && m_pages->currentWidget() != m_list;
    if (showsExplored ? &m_game->document() != &m_explored.document()
                      : isMoving(m_explored.scene()) && m_game->run().lastFrame() == 0) {
        showGame(GameList::FromExplore);
    }
}

void Play::hideEvent(QHideEvent* /*event*/)
{
    m_game->setRunning(false);
}

QWidget* Play::newToolBar()
{
    auto* bar = new QWidget;
    QMenu* examples = newMenu(bar, phrase("Action", "Examples"));
    for (const auto& [kind, title] :
         {std::pair{PairKind::CircleAndRectangle, phrase("Play", "A ball and a wall")},
          {PairKind::Circles, phrase("Play", "Two balls")},
          {PairKind::Rectangles, phrase("Play", "A block and a wall")}}) {
        connect(newAction(examples, title), &QAction::triggered, this, [this, chosen = kind] {
            Scene scene = passingScene(chosen);
            scene.onHit = m_documents[passingEntry]->scene().onHit;
            m_documents[passingEntry]->load(scene);
        });
    }
    m_examples = quiet(newMenuButton(examples));
    m_title->setWordWrap(false);
    m_title->setObjectName(u"title"_s);

    auto* layout = new QHBoxLayout(bar);
    setPadding(layout, {4, 2, 8, 2}, 8);
    const auto addButton = [&](QAction* action) {
        QToolButton* button = newButton(action, Qt::ToolButtonTextBesideIcon);
        nameIfThereIsRoom(button, bar);
        layout->addWidget(quiet(button));
    };
    addButton(m_toList);
    layout->addWidget(m_title);
    layout->addWidget(m_examples);
    layout->addStretch();
    addButton(m_explore);
    return bar;
}

QWidget* Play::newExplanation(Preferences& preferences)
{
    auto* loop = new CardBoard(*m_game, [this](const Theme& theme, int width) {
        return loopCards(*m_game, theme, width);
    });
    loop->setObjectName(u"loop"_s);
    auto* panel = new Panel(*m_game, Panel::Topics::Hidden);
    auto* foot = new QWidget;
    auto* row = new QHBoxLayout(onSurface(foot));
    setPadding(row, {8, 4, 8, 6});
    row->addStretch();
    row->addWidget(newButton(m_cureBar->copyAction(), Qt::ToolButtonTextBesideIcon));
    QWidget* reaction = newReactionPane(*m_game, preferences);
    QWidget* side = newStack({panel, newDivider(Qt::Horizontal), loop, reaction, foot}, panel);

    connect(m_game, &Lab::changed, this, [=, this] {
        const bool isProblem = m_game->reacts() || m_entry >= GameList::FirstProblem;
        side->setHidden(m_game->wantsTheRoom());
        m_cureBar->setVisible(isProblem);
        foot->setVisible(isProblem);
        reaction->setVisible(isProblem);
        loop->setHidden(isProblem);
    });
    return side;
}

void Play::showGame(int entry)
{
    m_entry = entry;
    Document& document =
        entry == GameList::FromExplore ? m_explored.document() : *m_documents.value(entry);
    const Control control = controlOf(document.scene());
    const bool fixedLevel =
        entry > passingEntry && (control == Control::RunAndJump || control == Control::Gun ||
                                 problemOf(document.scene()).bug.onHit == OnHit::Drain ||
                                 problemOf(document.scene()).isAboutHitboxes());
    m_title->setText(GameList::titleOf(entry).toString());
    m_dodgeBar->setVisible(entry == GameList::Dodge);
    m_hasFields = entry != GameList::Dodge && !fixedLevel;
    showFields();
    m_examples->setVisible(entry == passingEntry);
    m_game->setDodge(entry == GameList::Dodge);
    m_game->setFixedLevel(fixedLevel);
    m_game->setDocument(document);
    m_pages->setCurrentIndex(1);
    if (isVisible()) {
        passFocusTo(&canvas());
    }
}

/// In a cramped window, a problem's story goes before the numbers of its shapes.
void Play::showFields()
{
    m_fields->setVisible(m_hasFields && (m_isRoomy || m_entry < GameList::FirstProblem));
}

void Play::showList()
{
    m_game->setRunning(false);
    m_pages->setCurrentWidget(m_list);
    if (isVisible()) {
        passFocusTo(firstInput());
    }
}

/// For the names of the players and the balls, in games that have not been touched.
void Play::followLanguage()
{
    if (m_entry != GameList::Dodge || m_game->run().lastFrame() == 0) {
        dealDodge();
    }
    for (int index = 1; index < problems().size(); ++index) {
        Document& document = *m_documents[GameList::FirstProblem + index];
        if (document.history().count() == 0) {
            document.startOver(problems()[index].scene());
        }
    }
    m_title->setText(GameList::titleOf(m_entry).toString());
}

void Play::dealDodge()
{
    Scene scene = dodgeScene(m_dodgeBar->settings());
    scene.rule = m_documents[GameList::Dodge]->scene().rule;
    m_documents[GameList::Dodge]->startOver(scene);
}

} // namespace hitbox
