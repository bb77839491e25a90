#include "widgets/check/check_code.h"

#include "core/checking/functions/syntax/pasted.h"
#include "widgets/canvas/canvas.h"
#include "widgets/check/reading_dialog.h"
#include "widgets/check/result_cards.h"
#include "widgets/check/trial.h"
#include "widgets/check/tutor_cards.h"
#include "widgets/check/tutor_offers.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/code_files.h"
#include "widgets/editor/code_pane.h"
#include "widgets/editor/project_editor.h"
#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/notice.h"
#include "widgets/panel/card_board.h"

#include "core/learning/result_file.h"
#include "widgets/check/assignment_bar.h"
#include "widgets/check/game_intent.h"
#include "widgets/check/invitation.h"
#include "widgets/own_game/game_findings.h"
#include "widgets/own_game/game_page.h"
#include "widgets/own_game/game_screen.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

enum CodeView : std::uint8_t { GameInView, CodeInView };

/// In characters. The code's own names are part of it, and can be of any length.
constexpr int longestReading = 380;

} // namespace

CheckCode::CheckCode(Preferences& preferences, QWidget* parent)
    : Activity(std::type_identity<Trial>(), {}, preferences, parent),
      m_trial(static_cast<Trial*>(&lab())), m_notice(new Notice(this)),
      m_pane(new CodePane(preferences)),
      m_assignment(new AssignmentBar(*m_trial, preferences.work())), m_reading(new QLabel),
      m_tests(new QComboBox), m_correct(newAction(this, phrase("Check", "Co&rrect the reading…"))),
      m_offers(new TutorOffers(*m_trial, this)),
      m_explore(newAction(this, phrase("Check", "Open in &Explore"))),
      m_meant(newAction(this, phrase("Check", "Yes, I meant that"))),
      m_repair(newAction(this, phrase("Check", "Repair my code"))),
      m_showLine(
          newAction(this, phrase("Game", "Show this line in the game"), {Qt::CTRL | Qt::Key_J})),
      m_pages(new QStackedWidget), m_views(new QTabBar), m_preferences(preferences)
{
    m_pages->addWidget(newSplit(newCodeSide(), newResultSide(), 50));
    stackIn(this, {newToolBar(), newDivider(Qt::Horizontal), m_assignment, m_pages}, m_pages);
    m_assignment->setVisible(m_assignment->hasAssignment());

    connect(m_pane, &CodePane::checkWanted, this, [this] { check(m_pane->editor().project()); });
    connect(m_assignment, &AssignmentBar::changed, this, [this] {
        if (m_trial->report() || m_trial->isChecking()) {
            emit m_pane->checkWanted();
        }
    });
    connect(m_pages, &QStackedWidget::currentChanged, this, [this](int page) {
        m_pane->checkAction()->setEnabled(page == 0); // In a game its key starts and pauses.
    });
    connect(m_pane, &CodePane::replaced, this, &CheckCode::clearResult);
    connect(m_views, &QTabBar::currentChanged, this, &CheckCode::showView);
    showRefusalsOf(m_pane);
    showRefusalsOf(m_assignment);
    showRefusalsOf(m_trial);
    CodeFiles* files = &m_pane->files();
    connect(files, &CodeFiles::succeeded, m_notice, &Notice::showDone);
    connect(files, &CodeFiles::stateChanged, this, &Activity::titleChanged);
    connect(files, &CodeFiles::followed, m_pane, &CodePane::checkWanted);
    connect(files, &CodeFiles::classFound, this, &CheckCode::classFound);
    connect(m_showLine, &QAction::triggered, this, [this] {
        gamePage().showLine(m_pane->editor().cursorLine());
        m_views->setCurrentIndex(GameInView);
    });
    connect(m_trial, &Trial::reported, this, [this] {
        showReport();
        showGameReport();
        if (const auto& report = m_trial->report();
            report && !report->game && !m_trial->isChecking()) {
            const FoundTest* test = m_trial->liftedTest();
            announce(*this, symbols("%1. %2",
                                    test ? headlineOf(test->verdict) : headlineOf(report->finding),
                                    test ? test->message : report->message)
                                .toString());
        }
    });
    connect(m_trial, &Trial::tutored, this, [this] {
        if (!m_trial->isStale()) {
            markCode();
        }
    });
    connect(m_offers, &TutorOffers::hinted, this, [this] {
        m_views->setCurrentIndex(CodeInView);
        markCode();
        m_advice->refresh();
        announce(*this, m_trial->hints().value(m_offers->hintCount() - 1).words.toString());
    });
    connect(m_offers, &TutorOffers::changeWanted, m_pane, &CodePane::setProject);
    connect(m_correct, &QAction::triggered, this, [this] {
        if (const auto reading = askReading(this, m_trial->outline(),
                                            m_trial->report().value_or(Report()).reading)) {
            check(Project(m_trial->project()), reading);
        }
    });
    connect(m_explore, &QAction::triggered, this, [this] { emit exploreAsked(m_trial->scene()); });
    connect(m_tests, &QComboBox::activated, m_trial, &Trial::pick);
    connect(m_meant, &QAction::triggered, m_trial, &Trial::acceptDifference);
    connect(m_repair, &QAction::triggered, this, &CheckCode::repairPasting);
    connect(&m_pane->editor(), &ProjectEditor::edited, this, [this] {
        m_trial->setStale((m_trial->report() || m_trial->isChecking()) &&
                          m_pane->editor().project().joined() != m_trial->project().joined());
    });
    connect(m_trial, &Trial::staleChanged, this, &CheckCode::showReport);
    whenTranslated(this, [this] { showReport(); });
}

void CheckCode::open(const QString& path)
{
    m_pane->files().open(path);
}

Result<void> CheckCode::openAssignment(const QString& path)
{
    const auto assignment = readAssignment(QFileInfo(path).absoluteFilePath());
    if (assignment) {
        m_assignment->setAssignment(*assignment);
    }
    return assignment;
}

QWidget* CheckCode::firstInput() const
{
    return m_pages->currentWidget() == m_game ? static_cast<QWidget*>(&m_game->screen())
                                              : &m_pane->editor().current();
}

QAction* CheckCode::saveAction() const
{
    return m_pane->saveAction();
}

QAction* CheckCode::saveAsAction() const
{
    return m_pane->saveAsAction();
}

std::optional<Activity::Title> CheckCode::title() const
{
    return Title{m_pane->files().name(), m_pane->files().isModified()};
}

void CheckCode::fillEditMenu(QMenu& menu) const
{
    menu.addActions({labActions().undo, labActions().redo, labActions().reset});
}

void CheckCode::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Code").toString());
    menu.addActions({m_pane->checkAction(), m_pane->openMenu()->menuAction(), m_pane->saveAction(),
                     m_pane->saveAsAction(), m_correct});
    menu.addSeparator();
    menu.addActions(QList{m_repair, m_meant} + m_offers->actions() + QList{m_showLine, m_explore});
}

QWidget* CheckCode::newToolBar()
{
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {4, 2, 8, 0});
    row->addWidget(quiet(m_assignment->choice()));
    row->addStretch();
    m_views->setObjectName(u"views"_s);
    m_views->setDrawBase(false);
    addTranslatedTab(*m_views, phrase("Game", "Game"));
    addTranslatedTab(*m_views, phrase("Game", "Code"));
    m_views->hide();
    row->addWidget(m_views);
    row->addWidget(quiet(newMenuButton(m_pane->openMenu())));
    return bar;
}

void CheckCode::clearResult()
{
    m_pages->setCurrentIndex(0);
    m_views->hide();
    m_isSameGame = false;
    m_trial->clear();
}

QWidget* CheckCode::newCodeSide()
{
    auto* trace = new CardBoard(*m_trial, [this](const Theme& theme, int width) {
        return traceCards(*m_trial, theme, width);
    });
    trace->setObjectName(u"trace"_s);
    QWidget* scrolled = newScrollArea(trace);
    scrolled->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_trace = newStack({newDivider(Qt::Horizontal), scrolled}, scrolled);

    auto* side = new QWidget;
    m_reading->setObjectName(u"reading"_s);
    m_reading->setTextFormat(Qt::PlainText);
    m_reading->setWordWrap(true);
    auto* reading = new QVBoxLayout;
    setPadding(reading, {12, 6, 8, 6}, 4);
    reading->addWidget(m_reading);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(newOfferedButton(m_showLine, side));
    buttons->addWidget(newOfferedButton(m_correct, side));
    buttons->addStretch();
    reading->addLayout(buttons);
    QVBoxLayout* layout = newColumn(side);
    layout->addWidget(m_pane, 3);
    layout->addWidget(m_trace, 2);
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addLayout(reading);
    return side;
}

QWidget* CheckCode::newResultSide()
{
    auto* side = new QWidget;
    side->setAutoFillBackground(true);
    side->setBackgroundRole(QPalette::Base);
    m_result = new CardBoard(*m_trial, [this](const Theme& theme, int width) {
        return resultCards(*m_trial, theme, width);
    });
    m_result->setObjectName(u"result"_s);
    auto* answer = new CardBoard(*m_trial, [this](const Theme& theme, int width) {
        return answerCards(*m_trial, theme, width);
    });
    answer->setObjectName(u"rows"_s);
    m_advice = new CardBoard(*m_trial, [this](const Theme& theme, int width) {
        return adviceCards(*m_trial, m_offers->hintCount(), theme, width);
    });
    m_advice->setObjectName(u"advice"_s);
    QScrollArea* advice = newScrollArea(m_advice);
    connect(advice->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this, advice](int /*least*/, int most) {
                advice->verticalScrollBar()->setValue(
                    m_offers->hintCount() > 0 ? most : 0); // The newest hint is the last.
            });
    auto* offers = new QHBoxLayout;
    setPadding(offers, {12, 4, 8, 6}, 4);
    for (QAction* action : QList{m_repair, m_meant} + m_offers->actions()) {
        offers->addWidget(newOfferedButton(action, side));
    }
    // Apart from the rest: the tutor's offers come later, and must not push it from under the
    // mouse.
    offers->addStretch();
    offers->addWidget(newOfferedButton(m_explore, side));
    QVBoxLayout* layout = newColumn(side);
    m_tests->setObjectName(u"tests"_s);
    m_tests->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* tests = new QHBoxLayout;
    setPadding(tests, {12, 6, 12, 0});
    tests->addWidget(m_tests);
    layout->addLayout(tests);
    layout->addWidget(newScrollArea(m_result));
    auto* invitation = new Invitation;
    connect(invitation, &Invitation::chosen, m_pane, &CodePane::startWithGame);
    layout->addWidget(m_invitation = invitation, 1);
    layout->addWidget(&canvas(), 1);
    layout->addWidget(answer);
    layout->addWidget(advice);
    layout->addLayout(offers); // Last, where a longer hint does not push them from under the mouse.
    return side;
}

void CheckCode::check(const Project& project, const std::optional<Reading>& reading)
{
    m_notice->hide();
    m_views->setVisible(project.isGame());
    if (project.isGame() && m_isSameGame) {
        gamePage().reload(project);
    } else if (project.isGame()) {
        gamePage().load(project);
        const QSignalBlocker later(m_views);
        m_views->setCurrentIndex(GameInView);
    }
    m_isSameGame = project.isGame();
    m_trial->check(project, intentFor(project), reading);
    showView();
}

Intent CheckCode::intentFor(const Project& project) const
{
    Intent intent = keptIntent(m_preferences.work(), project);
    intent.isAssignment = m_assignment->hasAssignment();
    return intent;
}

void CheckCode::repairPasting()
{
    Project project = m_trial->project();
    for (SourceFile& file : project.files) {
        if (const auto damage = pasteDamageIn(file.text, file.dialect)) {
            file.text = damage->repaired;
        }
    }
    m_pane->setProject(project);
}

GamePage& CheckCode::gamePage()
{
    if (m_game) {
        return *m_game;
    }
    m_pages->addWidget(m_game = new GamePage(m_offers->actions().first()));
    connect(m_game, &GamePage::exploreAsked, this, &Activity::exploreAsked);
    connect(&m_game->findings(), &GameFindings::bugAsked, this, &CheckCode::bugAsked);
    connect(&m_game->findings(), &GameFindings::meant, this, [this](const QString& pair) {
        changeIntent([&](Intent& intent) { intent.meant.append(pair); });
    });
    connect(&m_game->findings(), &GameFindings::shouldCollide, this, [this](const QString& pair) {
        changeIntent([&](Intent& intent) { intent.colliding.append(pair); });
    });
    return *m_game;
}

void CheckCode::changeIntent(const std::function<void(Intent&)>& change)
{
    const Project project = m_trial->project();
    Intent intent = intentFor(project);
    change(intent);
    keepIntent(m_preferences.work(), project, intent);
    m_trial->check(project, intent);
}

void CheckCode::showView()
{
    const bool showsGame = !m_views->isHidden() && m_views->currentIndex() == GameInView;
    if (showsGame && m_trial->isStale()) {
        emit m_pane->checkWanted(); // The game on show is always that of the code.
    }
    QWidget* page = showsGame ? m_game : m_pages->widget(0);
    if (m_pages->currentWidget() != page) {
        m_pages->setCurrentWidget(page);
        if (!m_views->hasFocus()) {
            firstInput()->setFocus();
        }
    }
}

void CheckCode::showGameReport()
{
    if (m_views->isHidden()) {
        return;
    }
    const std::optional<Report> report = m_trial->isChecking() ? std::nullopt : m_trial->report();
    gamePage().setReport(report,
                         report ? m_assignment->shortfallOf(*report, m_trial->project()) : Text());
    if (report &&
        (report->finding == Finding::Unreadable ||
         (report->finding == Finding::Crashes && !report->game.value_or(GameReport()).hasDrawn))) {
        m_views->setCurrentIndex(CodeInView);
    }
}

void CheckCode::showReport()
{
    const Report report = m_trial->report().value_or(Report{Finding::Unreadable});
    const bool done = !m_trial->isChecking();
    const FoundTest* lifted = m_trial->liftedTest();
    const bool current = done && !m_trial->isStale();
    if (current) {
        markCode();
    }
    // A result file carries it. It is all of the code, so that a method keeps its class.
    if (const QString& source = m_trial->outline().source();
        current && report.reading && !report.reading->routine.name.isEmpty() &&
        source.size() <= longestFunction) {
        m_preferences.work().setProgress(writtenFunctionKey, source);
    }
    m_trace->setVisible(m_trial->hasScene() && !m_trial->isStale());
    listTests(report);
    m_repair->setEnabled(current && !report.repaired.isEmpty());
    m_meant->setEnabled(current && lifted && lifted->verdict == TestVerdict::Differs &&
                        !m_trial->isAccepted());
    const bool read = !lifted && report.reading && report.reading->isComplete();
    m_reading->setText(read ? oneLine(describe(*report.reading).toString(), longestReading)
                            : QString());
    m_reading->setVisible(read);
    m_correct->setEnabled(done && report.finding != Finding::Unreadable &&
                          !m_trial->project().joined().trimmed().isEmpty() && !report.game);
    m_showLine->setEnabled(!m_views->isHidden() && !m_trial->isStale());
    m_invitation->setVisible(done && !m_trial->report());
    m_explore->setEnabled(done && m_trial->hasScene());
    canvas().setVisible(m_trial->hasScene());
    QSizePolicy policy = canvas().sizePolicy();
    policy.setRetainSizeWhenHidden(m_invitation->isHidden());
    canvas().setSizePolicy(policy);
    m_result->refresh();
}

void CheckCode::listTests(const Report& report)
{
    m_tests->clear();
    for (const FoundTest& test : report.tests) {
        const Text place = phrase("Check", "Test %1 of %2, line %3")
                               .with(m_tests->count() + 1, report.tests.size(),
                                     m_trial->project().lineAt(test.line).line);
        m_tests->addItem(
            symbols("%1 (%2): %3", place, oneLine(test.title, 40), headlineOf(test.verdict))
                .toString());
    }
    m_tests->setCurrentIndex(m_trial->picked());
    m_tests->setAccessibleName(phrase("Check", "The collision tests in this code").toString());
    m_tests->setVisible(m_tests->count() > 1 && m_trial->picked() >= 0);
}

void CheckCode::markCode()
{
    const Report report = m_trial->report().value_or(Report());
    const FoundTest* lifted = m_trial->liftedTest();
    const Hint hint = m_trial->hints().value(m_offers->hintCount() - 1);
    const int line = m_trial->faultLine(lifted ? lifted->line : report.line);
    m_pane->editor().mark(m_trial->project().lineAt(hint.line > 0 ? hint.line : line),
                          m_trial->project().inFiles(hint.marked));
}

} // namespace hitbox
