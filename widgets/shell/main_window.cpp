#include "widgets/shell/main_window.h"

#include "widgets/explore/explore.h"
#include "widgets/explore/scene_files.h"
#include "widgets/look/controls.h"
#include "widgets/shell/help.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QComboBox* newLanguageBox(Preferences& preferences)
{
    auto* box = new QComboBox;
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
                                       {Scheme::Dark, phrase("Menu", "&Dark")}}) {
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
      m_fullScreen(newAction(this, phrase("Menu", "&Full screen"), {Qt::Key_F11}))
{
    setAcceptDrops(true);
    whenTranslated(this, [this] { refreshTitle(); });
    connect(&m_explore->files(), &SceneFiles::stateChanged, this, &MainWindow::refreshTitle);
    // Once the window is up, so that the question has something to stand in front of.
    QTimer::singleShot(0, &m_explore->files(), &SceneFiles::offerRecovery);
    setWindowIcon(applicationIcon());

    // The language is beside the menu bar and not in it, where macOS would take it out of view.
    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(4, 3, 8, 1);
    layout->addWidget(newMenuBar(), 0, Qt::AlignVCenter);
    layout->addStretch();
    layout->addWidget(newLanguageBox(preferences));
    setMenuWidget(header);
    setCentralWidget(m_explore);
    m_explore->setFocus();

    // With room for a title bar.
    resize(QSize(1200, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
}

Text MainWindow::open(const QString& path)
{
    return m_explore->files().open(path);
}

void MainWindow::refreshTitle()
{
    const SceneFiles& files = m_explore->files();
    QString name = oneLine(files.fileName(), 80).replace(u"[*]"_s, u"[*][*]"_s);
    if (name.isEmpty() && files.isModified()) {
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
    m_explore->fillFileMenu(*file);
    file->addSeparator();
    file->addAction(quit);

    QMenu* edit = newMenu(this, phrase("Menu", "&Edit"));
    m_explore->fillEditMenu(*edit);
    QMenu* shapes = newMenu(this, phrase("Menu", "&Shapes"));
    m_explore->fillShapeMenu(*shapes);
    QMenu* view = newMenu(this, phrase("Menu", "&View"));
    fillViewMenu(*view);

    QMenu* help = newMenu(this, phrase("Menu", "&Help"));
    connect(newAction(help, phrase("Menu", "&Keys and mouse"), {Qt::Key_F1}), &QAction::triggered,
            this, [this] { showShortcuts(this); });
    connect(newAction(help, phrase("Menu", "&About Hitbox Lab")), &QAction::triggered, this,
            [this] { showAbout(this); });

    auto* bar = new QMenuBar;
    for (QMenu* menu : {file, edit, shapes, view, help}) {
        bar->addMenu(menu);
    }
    return bar;
}

void MainWindow::fillViewMenu(QMenu& menu)
{
    m_fullScreen->setCheckable(true);
    connect(m_fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_explore->fillViewMenu(menu);
    menu.addSeparator();
    menu.addAction(m_fullScreen);
    menu.addAction(newSwitchAction(this, m_preferences, Preferences::Switch::LargeText,
                                   phrase("Menu", "&Larger text"), {Qt::CTRL | Qt::Key_L}));
    menu.addMenu(newSchemeMenu(this, m_preferences));
}

} // namespace hitbox
