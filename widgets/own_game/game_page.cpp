#include "widgets/own_game/game_page.h"

#include "core/engine/causes.h"
#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/own_game/game_findings.h"
#include "widgets/own_game/game_screen.h"
#include "widgets/own_game/game_transport.h"
#include "widgets/panel/card_board.h"
#include "widgets/workbench/frame_clock.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int mostFramesAtOnce = 3;

} // namespace

GamePage::GamePage(QAction* hint, QWidget* parent)
    : QWidget(parent), m_host(new GameHost(this)), m_clock(new FrameClock(this)),
      m_screen(new GameScreen), m_transport(new GameTransport), m_findings(new GameFindings),
      m_explore(newAction(this, phrase("Check", "Open in &Explore")))
{
    QWidget* split = newSplit(newStack({m_screen, m_transport}, m_screen), newPanel(hint), 43);
    stackIn(this, {split}, split);
    connectScreen();
    connect(m_host, &GameHost::sightChanged, this, &GamePage::showSight);
    // Queued, since Explore may ask about its unsaved scene.
    connect(m_host, &GameHost::sceneReady, this, &GamePage::exploreAsked, Qt::QueuedConnection);
    connect(m_explore, &QAction::triggered, m_host, &GameHost::askForScene);
    connect(m_clock, &FrameClock::framesDue, this, &GamePage::playFrames);
    connect(&m_spotlight, &Lab::changed, this,
            [this] { m_screen->setLitRow(m_spotlight.spotlight().step); });
    connect(m_findings, &GameFindings::newsChanged, m_news, &CardBoard::refresh);
    connect(m_findings, &GameFindings::chosen, this, &GamePage::showEvidence);
    connect(m_transport, &GameTransport::toggled, this, [this] {
        m_isTouched = true;
        setRunning(!m_clock->isRunning());
        if (!m_clock->isRunning()) {
            inspect();
        }
        m_screen->setFocus();
    });
    connect(m_transport, &GameTransport::restarted, this, [this] {
        load(Project(m_project));
        m_isTouched = true;
    });
    connect(m_transport, &GameTransport::sought, this, [this](int frame, bool isFinal) {
        m_isTouched = true;
        setRunning(false);
        m_host->post(
            [frame, isFinal](GameSession& session) {
                session.seek(frame);
                if (isFinal) {
                    session.inspect();
                    session.pickAny();
                }
            },
            GameHost::Topic::Seek);
    });
    whenTranslated(this, [this] { showSight(); });
}

GamePage::~GamePage()
{
    // The cards point at m_spotlight, which goes before QWidget's destructor takes them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* GamePage::newPanel(QAction* hint)
{
    m_news = new CardBoard(m_spotlight, [this](const Theme& theme, int width) {
        return newsCards(m_findings->news(), theme, width);
    });
    m_news->setObjectName(u"result"_s);
    m_cards = new CardBoard(m_spotlight, [this](const Theme& theme, int width) {
        return m_clock->isRunning() ? QList<Card>()
                                    : pairCards(m_host->sight(), m_project,
                                                m_spotlight.spotlight().step, theme, width);
    });
    m_cards->setObjectName(u"rows"_s);
    auto* pickers = new QHBoxLayout;
    setPadding(pickers, {16, 6, 16, 0}, 28);
    for (QComboBox*& picker : m_pickers) {
        pickers->addWidget(picker = new QComboBox, 1);
        picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(picker, &QComboBox::activated, this, [this] {
            m_isTouched = true;
            m_host->post([first = m_pickers[0]->currentIndex(),
                          second = m_pickers[1]->currentIndex()](GameSession& session) {
                session.pick(first, second);
            });
        });
    }
    auto* content = new QWidget;
    QVBoxLayout* column = newColumn(content);
    column->addWidget(m_news);
    column->addLayout(pickers);
    column->addWidget(m_cards, 1);
    QScrollArea* scrolled = newScrollArea(content);
    scrolled->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* panel = new QWidget;
    for (QWidget* each : {panel, content}) {
        each->setAutoFillBackground(true);
        each->setBackgroundRole(QPalette::Base);
    }
    auto* buttons = new QWidget;
    buttons->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(buttons);
    setPadding(row, {12, 4, 8, 6}, 4);
    for (QAction* action : hint ? m_findings->answers() + QList{hint} : QList<QAction*>()) {
        row->addWidget(newOfferedButton(action, buttons));
    }
    row->addStretch();
    row->addWidget(newButton(m_explore, Qt::ToolButtonTextOnly));
    stackIn(panel, {scrolled, buttons, newDivider(Qt::Horizontal), m_findings}, scrolled);
    return panel;
}

void GamePage::connectScreen()
{
    connect(m_screen, &GameScreen::roomChanged, this, [this](QSize room) {
        m_host->post([room](GameSession& session) { session.setRoom(room); },
                     GameHost::Topic::Room);
    });
    connect(m_screen, &GameScreen::taken, this, [this](qsizetype thing) {
        m_isTouched = true;
        if (std::ranges::count(m_host->sight().picked, thing) == 0) {
            m_host->post([thing](GameSession& session) { session.pickWithPartner(thing); });
        }
    });
    connect(m_screen, &GameScreen::dragged, this, [this](qsizetype thing, QPointF offset) {
        m_host->post([thing, offset](GameSession& session) { session.move(thing, offset); },
                     GameHost::Topic::Drag);
    });
    connect(m_screen, &GameScreen::nudged, this, [this](qsizetype thing, QPointF step) {
        m_host->post([thing, step](GameSession& session) { session.moveBy(thing, step); });
    });
}

void GamePage::load(const Project& project)
{
    m_project = project;
    m_isTouched = false;
    setRunning(false);
    m_host->reset();
    m_host->post([project, room = m_screen->size() * devicePixelRatio()](GameSession& session) {
        session.setRoom(room);
        session.load(project);
    });
    inspect();
    showSight();
}

void GamePage::reload(const Project& project)
{
    // A game that is stuck in an endless frame is not waited for.
    if (m_host->sight().frame == 0) {
        load(project);
        return;
    }
    m_project = project;
    m_isTouched = true;
    setRunning(false);
    m_host->post([project](GameSession& session) { session.reload(project); });
    inspect();
}

void GamePage::setReport(const std::optional<Report>& report, const Text& shortfall)
{
    m_findings->setShortfall(shortfall);
    m_findings->setReport(report, m_project);
    if (report && !std::exchange(m_isTouched, true)) {
        showEvidence();
    }
    if (report) {
        announce(
            *this,
            symbols("%1. %2", m_findings->news().headline, m_findings->news().detail).toString());
    }
}

void GamePage::showEvidence()
{
    if (const GameEvidence evidence = m_findings->evidence(); !evidence.steps.isEmpty()) {
        setRunning(false);
        m_host->post(
            [evidence](GameSession& session) {
                session.show(evidence);
                session.inspect();
            },
            GameHost::Topic::Seek);
    }
}

void GamePage::showLine(const SourceLine& line)
{
    m_isTouched = true;
    setRunning(false);
    m_host->post([line](GameSession& session) {
        session.inspect();
        session.pickLine(line);
    });
}

void GamePage::setRunning(bool isRunning)
{
    m_clock->setRunning(isRunning);
    m_screen->setRunning(isRunning);
    m_transport->follow(m_host->sight(), isRunning);
    m_screen->setHint(hint());
    m_cards->refresh();
}

/// In two steps, so that the things can be taken hold of before a pair has been studied.
void GamePage::inspect()
{
    m_host->post([](GameSession& session) { session.inspect(); });
    m_host->post([](GameSession& session) { session.pickAny(); });
}

/// While the engine is busy, time passes unplayed.
void GamePage::playFrames(int count)
{
    if (!m_host->isBusy()) {
        m_host->post([events = m_screen->input().take(), count](GameSession& session) {
            session.play(events, std::min(count, mostFramesAtOnce));
        });
    }
}

void GamePage::showSight()
{
    const GameSight& sight = m_host->sight();
    const bool isNewFrame = sight.frame != m_screen->sight().frame;
    m_screen->setSight(sight);
    if (m_clock->isRunning() && isNewFrame && (sight.hasStopped || sight.hasEnded)) {
        setRunning(false);
        inspect();
    }
    // A long wait in one frame is not waited for, and leaves the rate alone.
    constexpr double slowestFrame = 1000;
    if (const int rate = qRound(1000 / std::clamp(sight.milliseconds, 4.0, slowestFrame));
        rate != m_rate && sight.milliseconds <= slowestFrame) {
        m_clock->setFramesPerSecond(m_rate = rate);
    }
    m_transport->follow(sight, m_clock->isRunning());
    m_screen->setHint(hint());
    m_explore->setEnabled(sight.pair.has_value());
    listThings();
    m_cards->refresh();
    if (sight.pair) {
        m_findings->followPair(
            {sight.things.value(sight.picked[0]).kind, sight.things.value(sight.picked[1]).kind});
    }
}

void GamePage::listThings()
{
    const GameSight& sight = m_host->sight();
    QStringList names;
    std::ranges::transform(sight.things, std::back_inserter(names), &GameSight::Thing::name);
    for (const std::size_t side : {0, 1}) {
        QComboBox* picker = m_pickers.at(side);
        if (picker->property("names") != names) {
            picker->setProperty("names", names);
            picker->clear();
            picker->addItems(names);
            picker->setCurrentIndex(-1);
        }
        if (sight.picked.at(side) >= 0) {
            picker->setCurrentIndex(static_cast<int>(sight.picked.at(side)));
        }
        const QString title =
            (side == 0 ? phrase("Game", "First thing") : phrase("Game", "Second thing")).toString();
        picker->setAccessibleName(title);
        picker->setPlaceholderText(title);
        picker->setVisible(names.size() > 1);
    }
}

Text GamePage::hint() const
{
    const GameSight& sight = m_host->sight();
    if (sight.error) {
        const SourceLine place{sight.error->file, sight.error->line};
        const Text cause = causeOf(*sight.error, {}, m_project.dialect());
        return place.line > 0 ? symbols("%1: %2", placeWords(place, m_project), cause) : cause;
    }
    if (m_clock->isRunning()) {
        return {};
    }
    if (sight.frame == 0 || !sight.isInspected) {
        return sight.hasEnded ? phrase("Game", "The program has come to its end.")
                              : phrase("Game", "One moment…");
    }
    if (!sight.missing.isEmpty()) {
        return phrase("Game", "Missing pictures: %1.")
            .with(oneLine(sight.missing.join(u", "_s), 100));
    }
    if (std::ranges::count_if(sight.things, [](const GameSight::Thing& thing) {
            return thing.canMove && !thing.box.isNull();
        }) == 0) {
        return phrase("Game", "Play on with your own keys and mouse, and pause when things move.");
    }
    return sight.hasStopped
               ? phrase("Game", "Your game has stopped itself. Drag a thing, and watch your test.")
               : phrase("Game", "Paused. Drag a thing, and watch your test.");
}

void GamePage::hideEvent(QHideEvent* /*event*/)
{
    if (m_clock->isRunning()) {
        setRunning(false);
        inspect();
    }
}

} // namespace hitbox
