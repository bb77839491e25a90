#include "widgets/shell/main_window.h"

#include "core/learning/lesson_draft.h"
#include "widgets/check/check_code.h"
#include "widgets/explore/explore.h"
#include "widgets/explore/scene_files.h"
#include "widgets/learn/learn.h"
#include "widgets/learn/practice.h"
#include "widgets/look/controls.h"
#include "widgets/look/flat_style.h"
#include "widgets/look/layouts.h"
#include "widgets/look/notice.h"
#include "widgets/play/play.h"
#include "widgets/shell/export_menu.h"
#include "widgets/shell/file_kind.h"
#include "widgets/shell/help.h"
#include "widgets/shell/settings_controls.h"
#include "widgets/teach/class_files.h"
#include "widgets/teach/classroom.h"
#include "widgets/teach/guide.h"
#include "widgets/teach/prepare_page.h"
#include "widgets/workbench/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

enum ActivityTab : std::uint8_t { ExploreTab, PlayTab, LearnTab, CheckTab, ClassTab };

} // namespace

MainWindow::MainWindow(Preferences& preferences, QWidget* parent)
    : QMainWindow(parent), m_preferences(preferences), m_explore(new Explore(preferences)),
      m_activities(new QStackedWidget), m_editMenu(newMenu(this, phrase("Menu", "&Edit"))),
      m_ownMenu(new QMenu(this)), m_viewMenu(newMenu(this, phrase("Menu", "&View"))),
      m_fullScreen(newAction(this, phrase("Menu", "&Full screen"), {Qt::Key_F11})),
      m_largeText(newSwitchAction(this, preferences, Preferences::Switch::LargeText,
                                  phrase("Menu", "&Larger text"), {Qt::CTRL | Qt::Key_L})),
      m_schemes(newSchemeMenu(this, preferences))
{
    m_made[ExploreTab] = m_explore;
    m_activities->addWidget(m_explore);
    m_fullScreen->setCheckable(true);
    connect(m_fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    whenTranslated(this, [this] { fillMenus(); });
    setAcceptDrops(true);
    whenTranslated(this, [this] { refreshTitle(); });
    connect(&m_explore->files(), &SceneFiles::stateChanged, this, &MainWindow::refreshTitle);
    connect(&m_explore->lab(), &Lab::sceneReplaced, this, &MainWindow::refreshTitle);
    connect(m_explore, &Explore::firstLessonAsked, this, [this] {
        m_tabs->setCurrentIndex(LearnTab);
        static_cast<Learn&>(activity()).startFirstLesson();
    });
    // Once the window is up, so that the question has something to stand in front of.
    QTimer::singleShot(0, this, &MainWindow::offerRecovery);
    connect(&m_explore->files(), &SceneFiles::openAsked, this, [this](const QString& path) {
        std::ignore = open(path); // It shows its own problem.
    });
    // Queued, so that the action which led to it does not take the message away again.
    connect(
        &preferences.work(), &KeptWork::failed, this,
        [this](const Text& reason) {
            activity().notice().showProblem(
                phrase("Files",
                       "The lab cannot keep a spare copy of your work, so save it yourself. %1")
                    .with(reason));
        },
        Qt::QueuedConnection);
    setWindowIcon(applicationIcon());

    // The language is beside the menu bar and not in it, where macOS would take it out of view.
    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    setPadding(layout, {4, 3, 8, 1}, 1);
    auto* left = new QHBoxLayout;
    left->addWidget(newMenuBar(), 0, Qt::AlignVCenter);
    left->addStretch();
    auto* right = new QHBoxLayout;
    right->addStretch();
    right->addWidget(quiet(newLanguageBox(preferences, header)));
    layout->addLayout(left, 1);
    layout->addWidget(m_tabs = newActivityTabs());
    layout->addLayout(right, 1);
    setMenuWidget(header);
    setCentralWidget(m_activities);
    m_explore->firstInput()->setFocus();

    // The text shrinks with the window, so the layouts must not hold it at their present size.
    setMinimumSize(760, 440);
}

MainWindow::~MainWindow()
{
    deleteAllButExplore();
}

/// They go before Explore does, because Play and the teacher look into its lab.
void MainWindow::deleteAllButExplore()
{
    for (const int index : {PlayTab, LearnTab, CheckTab, ClassTab}) {
        delete std::exchange(m_made.at(index), nullptr);
    }
}

Result<void> MainWindow::open(const QString& path)
{
    Result<void> opened = openByKind(path);
    if (!opened) {
        activity().notice().showProblem(opened.problem());
    }
    return opened;
}

Result<void> MainWindow::openByKind(const QString& path)
{
    switch (kindOfFile(path)) {
    case FileKind::Picture:
        m_tabs->setCurrentIndex(ExploreTab);
        return m_explore->putPicture(path);
    case FileKind::Lesson:
        m_tabs->setCurrentIndex(LearnTab);
        return static_cast<Learn&>(activity()).openLesson(path);
    case FileKind::Class:
        return showClassroom().files().open(path);
    case FileKind::Assignment:
        m_tabs->setCurrentIndex(CheckTab);
        return static_cast<CheckCode&>(activity()).openAssignment(path);
    case FileKind::Result:
        showClassroom().files().add(path);
        return {};
    case FileKind::Project:
        if (m_tabs->currentIndex() == ClassTab) {
            showClassroom().files().add(path);
        } else {
            m_tabs->setCurrentIndex(CheckTab);
            static_cast<CheckCode&>(activity()).open(path);
        }
        return {};
    case FileKind::Scene:
        break;
    }
    return m_explore->files().open(path);
}

void MainWindow::refreshTitle()
{
    const SceneFiles& files = m_explore->files();
    Activity::Title ofScene{files.fileName(), files.isModified()};
    if (!files.showsOwnScene()) {
        ofScene.name.clear();
    } else if (ofScene.name.isEmpty() && files.isModified()) {
        ofScene.name = phrase("Tab", "My scene").toString();
    }
    const Activity::Title title = activity().title().value_or(ofScene);
    const QString name = oneLine(title.name, 80).replace(u"[*]"_s, u"[*][*]"_s);
    setWindowTitle(name.isEmpty() ? u"Hitbox Lab[*]"_s : name + u"[*] – Hitbox Lab"_s);
    setWindowModified(title.isModified);
}

void MainWindow::offerRecovery()
{
    m_explore->files().offerRecovery();
    offerMarksBack();
    SpareCopy& copy = m_preferences.work().lesson();
    copy.adoptOrphan([](const QByteArray& bytes) { return parseLessonDraft(bytes).has_value(); });
    if (const auto lesson = parseLessonDraft(copy.contents());
        lesson &&
        offerBack(
            this, copy,
            phrase("Files", "Hitbox Lab stopped before a lesson was saved. Do you want it back?"),
            (lesson->title.isEmpty() ? lesson->steps.first().task : lesson->title).text())) {
        showClassroom().prepare().editLesson(*lesson, true);
    }
}

void MainWindow::offerMarksBack()
{
    SpareCopy& marks = m_preferences.work().marks();
    if (!marks.adoptOrphan(
            [](const QByteArray& bytes) { return static_cast<bool>(parseClass(bytes)); })) {
        return;
    }
    const StoredClass stored = *parseClass(marks.contents());
    if (offerBack(
            this, marks,
            phrase("Files", "Hitbox Lab stopped before a class was saved. Do you want it back?"),
            stored.book.assignment.title)) {
        showClassroom().files().restore(stored);
    }
}

/// True if there is nothing to lose, or the user accepts the loss.
bool MainWindow::mayLoseWork()
{
    const auto kept = m_preferences.work().flush();
    return kept ||
           ask(this,
               phrase(
                   "Files",
                   "Your code, answers or progress cannot be kept for next time. Go back and save them in another place?"),
               kept.problem(), phrase("Files", "Go back"), phrase("Files", "Quit and lose them"),
               phrase("Dialog", "Cancel")) == Answer::Destroy;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLoseWork() && mayDropClass() && m_explore->files().mayDrop());
    if (event->isAccepted()) {
        m_explore->files().forgetUnsavedWork();
        forgetUnsavedClass();
    }
}

Classroom& MainWindow::showClassroom()
{
    m_tabs->setCurrentIndex(ClassTab);
    return static_cast<Classroom&>(activity());
}

bool MainWindow::mayDropClass()
{
    return !m_made[ClassTab] || static_cast<Classroom*>(m_made[ClassTab])->files().mayDrop();
}

void MainWindow::forgetUnsavedClass()
{
    if (m_made[ClassTab]) {
        static_cast<Classroom*>(m_made[ClassTab])->files().forgetUnsavedWork();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_explore->selectAt(mapToGlobal(event->position().toPoint()));
    // A class takes many files at once.
    const QList<QUrl> urls =
        event->mimeData()->urls().mid(0, m_tabs->currentIndex() == ClassTab ? -1 : 1);
    // Later, so that the program it came from is not held up by a question here.
    QTimer::singleShot(0, this, [this, urls] {
        for (const QUrl& url : urls) {
            std::ignore = open(url.toLocalFile()); // It shows its own problem.
        }
    });
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Qt shows the focus only after a Tab, but shortcuts move it too.
        setAttribute(Qt::WA_KeyboardFocusChange);
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && isFullScreen()) {
        m_fullScreen->trigger();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange) {
        m_fullScreen->setChecked(isFullScreen());
    }
    QMainWindow::changeEvent(event);
}

QMenuBar* MainWindow::newMenuBar()
{
    QMenu* file = newMenu(this, phrase("Menu", "&File"));
    QAction* quit = newAction(this, phrase("Menu", "&Quit"), {Qt::CTRL | Qt::Key_Q});
    connect(quit, &QAction::triggered, this, &QWidget::close);
    m_explore->files().addTo(*file);
    file->addMenu(newExportMenu(
        this, [this]() -> const Activity& { return activity(); }, m_explore->files(),
        m_preferences));
    file->addSeparator();
    QAction* newLearner = newAction(this, phrase("Menu", "New &learner…"));
    connect(newLearner, &QAction::triggered, this, &MainWindow::startNewLearner);
    file->addActions({newLearner, quit});

    QMenu* help = newMenu(this, phrase("Menu", "&Help"));
    connect(newAction(help, phrase("Menu", "&Keys and mouse"), {Qt::Key_F1}), &QAction::triggered,
            this, [this] { showShortcuts(this); });
    connect(newAction(help, phrase("Menu", "&Teacher's guide")), &QAction::triggered, this,
            [this] { showGuide(this); });
    connect(newAction(help, phrase("Menu", "&About Hitbox Lab")), &QAction::triggered, this,
            [this] { showAbout(this); });

    auto* bar = new QMenuBar;
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (QMenu* menu : {file, m_editMenu, m_ownMenu, m_viewMenu, help}) {
        bar->addMenu(menu);
    }
    return bar;
}

QTabBar* MainWindow::newActivityTabs()
{
    auto* tabs = new QTabBar;
    tabs->setProperty(FlatStyle::segmented, true);
    for (const Text& name :
         {phrase("Menu", "Explore"), phrase("Menu", "Play"), phrase("Menu", "Learn"),
          phrase("Menu", "Check code"), phrase("Menu", "Class")}) {
        const int index = addTranslatedTab(*tabs, name);
        // On a Belgian or French keyboard, the keys of 1 to 5 give these unless Shift is held.
        constexpr std::array unshifted{Qt::Key_Ampersand, Qt::Key_Eacute, Qt::Key_QuoteDbl,
                                       Qt::Key_Apostrophe, Qt::Key_ParenLeft};
        auto* shortcut = new QShortcut(tabs);
        shortcut->setKeys(
            {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), Qt::CTRL | unshifted.at(index)});
        for (const auto signal : {&QShortcut::activated, &QShortcut::activatedAmbiguously}) {
            connect(shortcut, signal, tabs, [tabs, index] { tabs->setCurrentIndex(index); });
        }
    }
    connect(tabs, &QTabBar::currentChanged, this, &MainWindow::showActivity);
    connect(&m_explore->files(), &SceneFiles::ownSceneWanted, tabs,
            [tabs] { tabs->setCurrentIndex(ExploreTab); });
    return tabs;
}

Activity& MainWindow::activity() const
{
    return *static_cast<Activity*>(m_activities->currentWidget());
}

Activity* MainWindow::newActivity(int index)
{
    if (index == PlayTab) {
        return new Play(m_preferences, m_explore->lab());
    }
    if (index == CheckTab) {
        auto* check = new CheckCode(m_preferences);
        connect(check, &CheckCode::classFound, this,
                [this](const QString& path) { showClassroom().files().add(path); });
        connect(check, &CheckCode::bugAsked, this, [this](OnHit bug) {
            m_tabs->setCurrentIndex(PlayTab);
            static_cast<Play&>(activity()).showProblem(bug);
        });
        return check;
    }
    if (index == LearnTab) {
        return new Learn(m_preferences);
    }
    auto* classroom = new Classroom(m_preferences, m_explore->lab());
    connect(&classroom->prepare(), &PreparePage::lessonSaved, this, [this](const QString& path) {
        std::ignore = open(path); // It shows its own problem.
    });
    return classroom;
}

void MainWindow::startNewLearner()
{
    const int tab = m_tabs->currentIndex();
    Text detail = phrase(
        "Learn",
        "Lesson progress, answers, name, code, scenes and marks go from the lab. Files that were saved stay where they are.");
    if (Practice::hasUnsavedResult(m_preferences.work())) {
        detail = symbols("%1\n\n%2",
                         phrase("Learn", "The answers to the class code have not been saved yet."),
                         detail);
    }
    if (ask(this, phrase("Learn", "Clear the previous learner's work?"), detail,
            phrase("Learn", "Clear"), {}, phrase("Dialog", "Cancel")) != Answer::Accept ||
        !mayDropClass() || !m_explore->startOver()) {
        return;
    }
    forgetUnsavedClass();
    deleteAllButExplore();
    m_preferences.forgetLearner();
    m_tabs->setCurrentIndex(tab == ClassTab ? ExploreTab : tab);
}

void MainWindow::showActivity(int index)
{
    Activity*& wanted = m_made.at(index);
    if (!wanted) {
        wanted = newActivity(index);
        m_activities->addWidget(wanted);
        connect(&wanted->lab(), &Lab::sceneReplaced, this, &MainWindow::refreshTitle);
        connect(wanted, &Activity::titleChanged, this, &MainWindow::refreshTitle);
        connect(wanted, &Activity::exploreAsked, m_explore, &Explore::explain);
    }
    const bool choosingTab = m_tabs->hasFocus();
    if (!choosingTab && focusWidget()) {
        focusWidget()->clearFocus(); // Or the stack passes it on by itself.
    }
    m_activities->setCurrentWidget(wanted);
    m_explore->files().setShown(activity());
    fillMenus();
    passFocusTo(choosingTab ? m_tabs : activity().firstInput());
    refreshTitle();
}

void MainWindow::fillMenus()
{
    for (QMenu* menu : {m_editMenu, m_ownMenu, m_viewMenu}) {
        menu->clear();
    }
    activity().fillEditMenu(*m_editMenu);
    activity().fillOwnMenu(*m_ownMenu);
    activity().fillViewMenu(*m_viewMenu);
    m_viewMenu->addSeparator();
    m_viewMenu->addActions({m_fullScreen, m_largeText, m_schemes->menuAction()});
}

} // namespace hitbox
