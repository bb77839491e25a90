#include "widgets/teach/classroom.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/own_game/game_page.h"
#include "widgets/own_game/game_screen.h"
#include "widgets/stage/stage.h"
#include "widgets/teach/class_document.h"
#include "widgets/teach/class_exports.h"
#include "widgets/teach/class_files.h"
#include "widgets/teach/discuss_page.h"
#include "widgets/teach/learner_pane.h"
#include "widgets/teach/mark_page.h"
#include "widgets/teach/prepare_page.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace hitbox {
namespace {

enum ClassroomTab : std::uint8_t { PrepareTab, MarkTab, DiscussTab };

} // namespace

Classroom::Classroom(Preferences& preferences, const Lab& explored, QWidget* parent)
    : Activity(std::type_identity<Stage>(), {}, preferences, parent),
      m_document(new ClassDocument(this)),
      m_files(new ClassFiles(*m_document, preferences.work().marks(), this)),
      m_exports(new ClassExports(*m_document, *m_files, this)), m_notice(new Notice(this)),
      m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_prepare(new PreparePage(*m_document, preferences, explored)),
      m_mark(new MarkPage(*m_document, *m_files)),
      m_discuss(new DiscussPage(*m_document, static_cast<Stage&>(lab()), canvas())),
      m_add(newMenu(this, phrase("Marking", "Add &hand-ins"))),
      m_undo(newAction(this, phrase("Action", "&Undo"), labActions().undo->shortcuts())),
      m_redo(newAction(this, phrase("Action", "&Redo"), labActions().redo->shortcuts())),
      m_closeGame(newAction(this, phrase("Marking", "Close the game")))
{
    // Here it is the marking that is undone, and not the scene.
    labActions().undo->setShortcuts(QList<QKeySequence>());
    labActions().redo->setShortcuts(QList<QKeySequence>());
    for (QAction* action : {m_undo, m_redo, m_closeGame}) {
        action->setEnabled(false);
    }
    m_notice->keepToTheLeft(); // The mark is typed on the right.
    m_add->addActions({m_files->actions().addFolder, m_files->actions().addFiles});
    for (QWidget* page : std::initializer_list<QWidget*>{m_prepare, m_mark, m_discuss}) {
        m_pages->addWidget(page);
    }
    stackIn(this, {newToolBar(), newDivider(Qt::Horizontal), m_pages}, m_pages);

    QUndoStack* history = &m_document->history();
    connect(history, &QUndoStack::canUndoChanged, m_undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, m_redo, &QAction::setEnabled);
    connect(m_undo, &QAction::triggered, history, &QUndoStack::undo);
    connect(m_redo, &QAction::triggered, history, &QUndoStack::redo);
    connect(m_tabs, &QTabBar::currentChanged, this, &Classroom::showTab);
    connect(m_closeGame, &QAction::triggered, this, &Classroom::showTab);
    connect(m_files, &ClassFiles::stateChanged, this, &Activity::titleChanged);
    connect(m_files, &ClassFiles::fileUsed, &preferences, &Preferences::addRecentFile);
    connect(m_files, &ClassFiles::filled, this, [this] {
        m_tabs->setCurrentIndex(
            m_document->book().learners.isEmpty() && m_files->problems().isEmpty() ? PrepareTab
                                                                                   : MarkTab);
        showTab();
    });
    connect(&m_mark->learner(), &LearnerPane::playAsked, this, &Classroom::play);
    connect(m_discuss, &DiscussPage::playAsked, this, &Classroom::play);
    const auto listenTo = [this]<typename Source>(Source* source) {
        showRefusalsOf(source);
        connect(source, &Source::succeeded, m_notice, &Notice::showDone);
    };
    listenTo(m_files);
    listenTo(m_exports);
    listenTo(m_prepare);
    listenTo(&m_mark->learner());
    whenTranslated(this, [this] { m_document->checkWhatIsMissing(); });
}

Classroom::~Classroom()
{
    stopCheckingGame();
    m_files->disconnect(this);
    m_document->history().disconnect();
}

QWidget* Classroom::newToolBar()
{
    setUpTabs(*m_tabs);
    for (const Text& title : {phrase("Marking", "Prepare"), phrase("Classroom", "Mark"),
                              phrase("Marking", "Discuss")}) {
        addTranslatedTab(*m_tabs, title);
    }
    auto* bar = new QWidget;
    QToolButton* add = newMenuButton(m_add);
    QToolButton* exports = newMenuButton(m_exports);
    auto* row = new QHBoxLayout(bar);
    setPadding(row, {4, 2, 8, 2}, 6);
    row->addWidget(m_tabs, 1);
    row->addWidget(add);
    row->addWidget(exports);
    row->addWidget(newPrimaryButton(m_closeGame, bar));
    const auto follow = [this, add, exports] {
        add->setVisible(m_pages->currentWidget() == m_mark);
        exports->setVisible(m_pages->currentWidget() == m_mark &&
                            !m_document->book().learners.isEmpty());
    };
    connect(m_pages, &QStackedWidget::currentChanged, this, follow);
    connect(m_document, &ClassDocument::changed, this, follow);
    add->hide();
    exports->hide();
    return bar;
}

QWidget* Classroom::firstInput() const
{
    if (m_pages->currentWidget() == m_game) {
        return &m_game->screen();
    }
    const std::array inputs{m_prepare->firstInput(), m_mark->firstInput(), m_discuss->firstInput()};
    return inputs.at(m_tabs->currentIndex());
}

QAction* Classroom::saveAction() const
{
    return m_files->actions().save;
}

QAction* Classroom::saveAsAction() const
{
    return m_files->actions().saveAs;
}

std::optional<Activity::Title> Classroom::title() const
{
    const QString name = m_files->fileName();
    return Title{name.isEmpty() && m_files->isModified() ? phrase("Menu", "Class").toString()
                                                         : name,
                 m_files->isModified()};
}

void Classroom::fillEditMenu(QMenu& menu) const
{
    menu.addActions({m_undo, m_redo});
}

void Classroom::fillOwnMenu(QMenu& menu) const
{
    const ClassFiles::Actions& files = m_files->actions();
    menu.setTitle(phrase("Menu", "&Marks").toString());
    menu.addActions({files.startNew, files.open, files.save, files.saveAs});
    menu.addSeparator();
    menu.addActions({m_add->menuAction(), m_exports->menuAction()});
    menu.addSeparator();
    m_prepare->addTo(menu);
}

void Classroom::showTab()
{
    stopCheckingGame();
    m_notice->hide();
    m_closeGame->setEnabled(false);
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    if (!m_tabs->hasFocus() && isVisible()) {
        passFocusTo(firstInput());
    }
}

void Classroom::play(const QString& work)
{
    const HandIn* code = m_document->codeOf(work);
    if (!code || !code->project()) {
        m_notice->showProblem(phrase(
            "Marking",
            "This game is no longer where it was. Add the hand-ins again: your marks stay."));
        return;
    }
    if (!m_game) {
        m_pages->addWidget(m_game = new GamePage(nullptr));
        connect(m_game, &GamePage::exploreAsked, this, &Activity::exploreAsked);
    }
    const Project project = *code->project();
    m_pages->setCurrentWidget(m_game);
    m_closeGame->setEnabled(true);
    m_game->load(project);
    m_game->setReport(std::nullopt);
    passFocusTo(firstInput());

    stopCheckingGame();
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    m_gameCheck.run(
        [handIn = *code, cancelled = m_cancelled] {
            return checkHandIn(handIn, {}, {.isAssignment = true}, *cancelled).report;
        },
        [this](const Result<Report>& report) {
            m_game->setReport(report ? *report : Report{.message = report.problem()});
        });
}

void Classroom::stopCheckingGame()
{
    if (m_cancelled) {
        *m_cancelled = true;
    }
    m_gameCheck.cancel();
}

} // namespace hitbox
