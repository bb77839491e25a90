#include "widgets/shell/main_window.h"

#include "core/learning/lesson_file.h"
#include "core/learning/result_file.h"
#include "widgets/check/check_code.h"
#include "widgets/explore/dialogs.h"
#include "widgets/explore/explore.h"
#include "widgets/explore/export_menu.h"
#include "widgets/explore/scene_files.h"
#include "widgets/learn/learn.h"
#include "widgets/learn/practice.h"
#include "widgets/look/controls.h"
#include "widgets/look/flat_style.h"
#include "widgets/play/play.h"
#include "widgets/shell/help.h"
#include "widgets/teach/guide.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

enum ActivityTab : std::uint8_t { ExploreTab, PlayTab, LearnTab, CheckTab };

QComboBox* newLanguageBox(Preferences& preferences)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setObjectName(u"language"_s);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Language language : allLanguages) {
        box->addItem(nativeName(language));
    }
    whenTranslated(box, [box] {
        box->setAccessibleName(phrase("Menu", "Language").toString());
        box->setCurrentText(nativeName(installedLanguage()));
    });
    QObject::connect(box, &QComboBox::activated, &preferences, [&preferences](int index) {
        preferences.setLanguage(allLanguages.at(index));
    });
    return box;
}

QMenu* newSchemeMenu(QWidget* owner, Preferences& preferences)
{
    QMenu* menu = newMenu(owner, phrase("Menu", "&Theme"));
    auto* group = new QActionGroup(menu);
    for (const auto& [scheme, name] : {std::pair{Scheme::System, phrase("Menu", "As the &system")},
                                       {Scheme::Light, phrase("Menu", "&Light")},
                                       {Scheme::Dark, phrase("Menu", "&Dark")},
                                       {Scheme::HighContrast, phrase("Menu", "&High contrast")}}) {
        QAction* action = group->addAction(newAction(menu, name));
        action->setCheckable(true);
        action->setChecked(preferences.scheme() == scheme);
        QObject::connect(action, &QAction::triggered, &preferences,
                         [&preferences, chosen = scheme] { preferences.setScheme(chosen); });
    }
    return menu;
}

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
    // Once the window is up, so that the question has something to stand in front of.
    QTimer::singleShot(0, &m_explore->files(), &SceneFiles::offerRecovery);
    setWindowIcon(applicationIcon());

    // The language is beside the menu bar and not in it, where macOS would take it out of view.
    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(4, 3, 8, 1);
    layout->addWidget(newMenuBar(), 0, Qt::AlignVCenter);
    layout->addStretch();
    layout->addWidget(m_tabs = newActivityTabs());
    layout->addSpacing(16);
    layout->addWidget(newLanguageBox(preferences));
    setMenuWidget(header);
    setCentralWidget(m_activities);
    m_explore->firstInput()->setFocus();

    // With room for a title bar.
    resize(QSize(1200, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

Text MainWindow::open(const QString& path)
{
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (!file.isFile() || (suffix != lessonSuffix && suffix != resultSuffix)) {
        return m_explore->files().open(path);
    }
    m_tabs->setCurrentIndex(LearnTab);
    auto& learn = static_cast<Learn&>(activity());
    if (suffix == lessonSuffix) {
        return learn.openLesson(path);
    }
    learn.openResults(file.absolutePath());
    return {};
}

void MainWindow::refreshTitle()
{
    const SceneFiles& files = m_explore->files();
    QString name = oneLine(files.fileName(), 80).replace(u"[*]"_s, u"[*][*]"_s);
    if (!files.showsOwnScene()) {
        name.clear();
    } else if (name.isEmpty() && files.isModified()) {
        name = phrase("Tab", "My scene").toString();
    }
    setWindowTitle(name.isEmpty() ? u"Hitbox Lab[*]"_s : name + u"[*] – Hitbox Lab"_s);
    setWindowModified(files.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_explore->files().mayDrop());
    if (event->isAccepted()) {
        m_explore->files().forgetUnsavedWork();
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
    // Later, so that the program it came from is not held up by a question here.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); });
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
    for (QMenu* menu : {file, m_editMenu, m_ownMenu, m_viewMenu, help}) {
        bar->addMenu(menu);
    }
    return bar;
}

QTabBar* MainWindow::newActivityTabs()
{
    auto* tabs = new QTabBar;
    tabs->setProperty(FlatStyle::segmented, true);
    for (const Text& name : {phrase("Menu", "Explore"), phrase("Menu", "Play"),
                             phrase("Menu", "Learn"), phrase("Menu", "Check code")}) {
        const int index = tabs->addTab({});
        whenTranslated(tabs, [tabs, name, index] { tabs->setTabText(index, name.toString()); });
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), tabs,
                      [tabs, index] { tabs->setCurrentIndex(index); });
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
        return new CheckCode(m_preferences);
    }
    auto* learn = new Learn(m_preferences, m_explore->lab());
    // Queued, because it ends in the deletion of the sender.
    connect(learn, &Learn::newLearnerAsked, this, &MainWindow::startNewLearner,
            Qt::QueuedConnection);
    return learn;
}

void MainWindow::startNewLearner()
{
    const int tab = m_tabs->currentIndex();
    Text detail = phrase(
        "Learn",
        "Lesson progress, answers, name, code and scenes go from the lab. Files that were saved stay where they are.");
    if (Practice::hasUnsavedResult(m_preferences)) {
        detail = symbols("%1\n\n%2",
                         phrase("Learn", "The answers to the class code have not been saved yet."),
                         detail);
    }
    if (ask(this, phrase("Learn", "Clear the previous learner's work?"), detail,
            phrase("Learn", "Clear"), {}, phrase("Dialog", "Cancel")) != Answer::Accept ||
        !m_explore->startOver()) {
        return;
    }
    for (const int index : {PlayTab, LearnTab, CheckTab}) {
        delete std::exchange(m_made.at(index), nullptr);
    }
    m_preferences.forgetLearner();
    m_tabs->setCurrentIndex(tab);
}

void MainWindow::showActivity(int index)
{
    Activity*& wanted = m_made.at(index);
    if (!wanted) {
        wanted = newActivity(index);
        m_activities->addWidget(wanted);
        connect(&wanted->lab(), &Lab::sceneReplaced, this, &MainWindow::refreshTitle);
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
