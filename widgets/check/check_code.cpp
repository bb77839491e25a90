#include "widgets/check/check_code.h"

#include "core/checking/functions/syntax/pasted.h"
#include "widgets/canvas/canvas.h"
#include "widgets/check/class_table.h"
#include "widgets/check/reading_dialog.h"
#include "widgets/check/result_cards.h"
#include "widgets/check/step_writer.h"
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

#include "widgets/check/game_intent.h"
#include "widgets/check/invitation.h"
#include "widgets/own_game/game_findings.h"
#include "widgets/own_game/game_page.h"
#include "widgets/own_game/game_screen.h"
#include <QBoxLayout>
#include <QComboBox>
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

enum CodeTab : std::uint8_t { OwnTab, StepsTab, ClassTab };
enum CodeView : std::uint8_t { GameInView, CodeInView };

/// In characters. The code's own names are part of it, and can be of any length.
constexpr int longestReading = 380;

} // namespace

CheckCode::CheckCode(Preferences& preferences, QWidget* parent)
    : Activity(std::type_identity<Trial>(), {}, preferences, parent), m_tabs(new QTabBar),
      m_trial(static_cast<Trial*>(&lab())), m_notice(new Notice(this)),
      m_pane(new CodePane(preferences)), m_table(new ClassTable),
      m_viewer(new ProjectEditor(ProjectEditor::Access::ReadOnly)), m_reading(new QLabel),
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
    stackIn(this, {newTabBar(), newDivider(Qt::Horizontal), m_pages}, m_pages);

    connect(m_pane, &CodePane::checkWanted, this, [this] {
        m_tabs->setCurrentIndex(OwnTab);

        check(m_pane->editor().project(), m_pane->editor());
    });
    connect(m_pages, &QStackedWidget::currentChanged, this, [this](int page) {
        m_pane->checkAction()->setEnabled(page == 0); // In a game its key starts and pauses.
    });
    connect(m_pane, &CodePane::replaced, this, [this] {
        m_tabs->setCurrentIndex(OwnTab);
        showTab();
    });
    connect(m_views, &QTabBar::currentChanged, this, &CheckCode::showView);
    connect(m_tabs, &QTabBar::currentChanged, this, &CheckCode::showTab);
    showRefusalsOf(m_pane);
    showRefusalsOf(m_table);
    showRefusalsOf(m_trial);
    connect(m_table, &ClassTable::chosen, this, &CheckCode::showLearner);
    connect(m_table, &ClassTable::cleared, this, [this] {
        m_viewer->hide();
        m_trial->clear();
    });
    CodeFiles* files = &m_pane->files();
    connect(files, &CodeFiles::succeeded, m_notice, &Notice::showDone);
    connect(files, &CodeFiles::stateChanged, this, &Activity::titleChanged);
    connect(m_tabs, &QTabBar::currentChanged, this, &Activity::titleChanged);
    connect(files, &CodeFiles::followed, this, [this] {
        if (m_tabs->currentIndex() == OwnTab) {
            emit m_pane->checkWanted();
        }
    });
    connect(files, &CodeFiles::classFound, this, [this](const QString& path) {
        m_tabs->setCurrentIndex(ClassTab);
        m_table->open(path);
    });
    connect(m_showLine, &QAction::triggered, this, [this] {
        gamePage().showLine(m_checkedIn->cursorLine());
        m_views->setCurrentIndex(GameInView);
    });
    for (const QAction* action : {m_table->openAction(), m_table->openZipAction()}) {
        connect(action, &QAction::triggered, m_tabs, [this] { m_tabs->setCurrentIndex(ClassTab); });
    }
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
            check(Project(m_trial->project()), *m_checkedIn, reading);
        }
    });
    connect(m_explore, &QAction::triggered, this, [this] { emit exploreAsked(m_trial->scene()); });
    connect(m_tests, &QComboBox::activated, m_trial, &Trial::pick);
    connect(m_meant, &QAction::triggered, m_trial, &Trial::acceptDifference);
    connect(m_repair, &QAction::triggered, this, &CheckCode::repairPasting);
    connect(&m_pane->editor(), &ProjectEditor::edited, this, [this] {
        m_trial->setStale(m_checkedIn == &m_pane->editor() &&
                          m_pane->editor().project().joined() != m_trial->project().joined());
    });
    connect(m_trial, &Trial::staleChanged, this, &CheckCode::showReport);
    whenTranslated(this, [this] { showReport(); });
}

void CheckCode::open(const QString& path)
{

    if (m_tabs->currentIndex() == ClassTab && isContainer(path)) {
        m_table->open(path);
    } else {
        m_pane->files().open(path);
    }
}

QWidget* CheckCode::firstInput() const
{
    if (m_tabs->currentIndex() == StepsTab) {
        return m_writer->firstInput();
    }
    if (m_pages->currentWidget() == m_game) {
        return &m_game->screen();
    }
    return m_tabs->currentIndex() == OwnTab ? static_cast<QWidget*>(&m_pane->editor().current())
                                            : m_tabs;
}

QAction* CheckCode::saveAction() const
{
    if (m_tabs->currentIndex() == StepsTab) {
        return m_writer->saveAction();
    }
    return m_tabs->currentIndex() == ClassTab ? m_table->csvAction() : m_pane->saveAction();
}

QAction* CheckCode::saveAsAction() const
{
    return m_tabs->currentIndex() == OwnTab ? m_pane->saveAsAction() : saveAction();
}

std::optional<Activity::Title> CheckCode::title() const
{
    const CodeFiles& files = m_pane->files();
    return m_tabs->currentIndex() == OwnTab ? std::optional(Title{files.name(), files.isModified()})
                                            : std::nullopt;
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
    menu.addSeparator();
    menu.addActions({m_table->openAction(), m_table->openZipAction(), m_table->csvAction()});
}

QWidget* CheckCode::newTabBar()
{
    setUpTabs(*m_tabs);
    for (const Text& title : {phrase("Check", "My code"), phrase("Check", "Write it step by step"),
                              phrase("Check", "A whole class")}) {
        addTranslatedTab(*m_tabs, title);
    }
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {4, 2, 8, 0});
    row->addWidget(m_tabs, 1);
    m_views->setObjectName(u"views"_s);
    m_views->setDrawBase(false);
    addTranslatedTab(*m_views, phrase("Game", "Game"));
    addTranslatedTab(*m_views, phrase("Game", "Code"));
    m_views->hide();
    row->addWidget(m_views);
    row->addWidget(quiet(newMenuButton(m_pane->openMenu())));
    return bar;
}

void CheckCode::showTab()
{
    const int tab = m_tabs->currentIndex();
    if (tab == StepsTab && !m_writer) {
        m_pages->addWidget(m_writer = new StepWriter(m_preferences));
        connect(m_writer, &StepWriter::playAsked, this, &CheckCode::playAsked);
    }
    m_pages->setCurrentWidget(tab == StepsTab ? m_writer : m_pages->widget(0));
    m_codePages->setCurrentIndex(tab == ClassTab ? 1 : 0);
    m_views->hide();
    m_isSameGame = false;
    m_trial->clear();
    if (tab == StepsTab && !m_tabs->hasFocus()) {
        m_writer->firstInput()->setFocus();
    }
}

QWidget* CheckCode::newCodeSide()
{
    m_viewer->hide(); // Until a file is chosen.
    auto* wholeClass = new QWidget;
    QVBoxLayout* classLayout = newColumn(wholeClass);
    classLayout->addWidget(m_table, 3);
    classLayout->addWidget(newDivider(Qt::Horizontal));
    classLayout->addWidget(m_viewer, 2);
    m_codePages = new QStackedWidget;
    m_codePages->addWidget(m_pane);
    m_codePages->addWidget(wholeClass);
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
    layout->addWidget(m_codePages, 3);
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

void CheckCode::check(const Project& project, ProjectEditor& editor,
                      const std::optional<Reading>& reading)
{
    m_notice->hide();
    m_checkedIn = &editor;
    m_offers->setEditable(&editor == &m_pane->editor());
    m_views->setVisible(project.isGame());
    if (project.isGame() && m_isSameGame) {
        gamePage().reload(project);
    } else if (project.isGame()) {
        gamePage().load(project);
        // A teacher stays with the table, and turns to a learner's game when they want to.
        const QSignalBlocker later(m_views);
        m_views->setCurrentIndex(m_tabs->currentIndex() == ClassTab ? CodeInView : GameInView);
    }
    m_isSameGame = project.isGame();
    m_trial->check(project, keptIntent(m_preferences.work(), project), reading);
    showView();
}

void CheckCode::showLearner(const FileReport& file)
{
    m_viewer->setVisible(static_cast<bool>(file.report));
    m_isSameGame = false;
    m_views->hide();
    if (file.report) {
        m_viewer->load(file.project);
        check(file.project, *m_viewer);
    } else {
        m_trial->clear();
        m_notice->showProblem(file.report.problem());
    }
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
    Intent intent = keptIntent(m_preferences.work(), project);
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
    gamePage().setReport(report);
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
    if (const auto& reading = report.reading; current && reading &&
                                              !reading->routine.name.isEmpty() &&
                                              m_checkedIn == &m_pane->editor()) {
        const Routine& routine = reading->routine;
        const int last = routine.body.lastLine() + (m_trial->outline().isPython() ? 0 : 1);
        m_preferences.work().setProgress(
            writtenFunctionKey,
            m_trial->outline().source().section(u'\n', routine.line - 1, last - 1));
    }
    m_trace->setVisible(m_trial->hasScene() && !m_trial->isStale() &&
                        m_tabs->currentIndex() == OwnTab);
    listTests(report);
    m_repair->setEnabled(current && !report.repaired.isEmpty() && m_checkedIn == &m_pane->editor());
    m_meant->setEnabled(current && lifted && lifted->verdict == TestVerdict::Differs &&
                        !m_trial->isAccepted());
    const bool read = !lifted && report.reading && report.reading->isComplete();
    m_reading->setText(read ? oneLine(describe(*report.reading).toString(), longestReading)
                            : QString());
    m_reading->setVisible(read);
    m_correct->setEnabled(done && report.finding != Finding::Unreadable &&
                          !m_trial->project().joined().trimmed().isEmpty() && !report.game);
    m_showLine->setEnabled(!m_views->isHidden() && m_checkedIn && !m_trial->isStale());
    m_invitation->setVisible(done && !m_trial->report() && m_tabs->currentIndex() == OwnTab);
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
    if (m_checkedIn) {
        m_checkedIn->mark(m_trial->project().lineAt(hint.line > 0 ? hint.line : line),
                          m_trial->project().inFiles(hint.marked));
    }
}

} // namespace hitbox
