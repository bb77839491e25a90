#include "widgets/explore/scene_files.h"

#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "widgets/explore/scene_tabs.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"
#include "widgets/workbench/activity.h"
#include "widgets/workbench/dialogs.h"

#include <QFileDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// A spare copy is a scene file with this one extra field.
constexpr QLatin1StringView originKey("hitbox-lab/recoveredFrom");

Text sceneKind()
{
    return phrase("Files", "Hitbox Lab scene");
}

/// A few, one to a line.
Text firstOf(const QList<Text>& warnings)
{
    constexpr qsizetype most = 3;
    Text all = warnings.first();
    for (const Text& warning : warnings.mid(1, most - 1)) {
        all = symbols("%1\n%2", all, warning);
    }
    return warnings.size() > most ? symbols("%1 …", all) : all;
}

} // namespace

SceneFiles::SceneFiles(Activity& owner, SceneTabs& tabs, Preferences& preferences)
    : QObject(&owner), m_owner(&owner), m_tabs(tabs), m_shown(&owner), m_preferences(preferences),
      m_saved(tabs.ownDocument().scene()), m_copy(preferences.work().scene())
{
    connect(&tabs.ownDocument().history(), &QUndoStack::indexChanged, this,
            &SceneFiles::stateChanged);
    connect(this, &SceneFiles::stateChanged, this, &SceneFiles::updateRecoveryCopy);
}

void SceneFiles::addTo(QMenu& menu)
{
    const auto add = [&](const Text& text, const QList<QKeySequence>& keys, const auto& slot) {
        QAction* action = newAction(m_owner, text, keys);
        connect(action, &QAction::triggered, this, slot);
        menu.addAction(action);
    };
    add(phrase("Files", "&New"), {Qt::CTRL | Qt::Key_N}, [this] { startWith({}); });
    add(phrase("Files", "&Open…"), {Qt::CTRL | Qt::Key_O}, &SceneFiles::askToOpen);
    QMenu* recent = newMenu(m_owner, phrase("Files", "Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addMenu(recent);
    menu.addSeparator();
    // From another tab, saving writes a copy of what is on show and leaves the own scene alone.
    const auto saveShownAs = [this](QAction* activitysOwn) {
        if (activitysOwn) {
            activitysOwn->trigger();
        } else {
            saveAs(m_shown->lab().document().scene(), showsOwnScene());
        }
    };
    add(phrase("Files", "&Save"), {Qt::CTRL | Qt::Key_S}, [this, saveShownAs] {
        if (showsOwnScene()) {
            save();
        } else {
            saveShownAs(m_shown->saveAction());
        }
    });
    add(phrase("Files", "Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
        [this, saveShownAs] { saveShownAs(m_shown->saveAsAction()); });
}

Result<void> SceneFiles::open(const QString& path)
{
    const auto first = readSceneFile(path);
    if (first && !mayDrop()) {
        return {};
    }
    // Read again: the user may just have saved to this very file.
    const auto reading = first ? readSceneFile(path) : first;
    if (!reading) {
        return reading.problem();
    }
    become(reading->scene, QFileInfo(path).absoluteFilePath(), reading->scene);
    m_preferences.addRecentFile(m_path);
    if (!reading->warnings.isEmpty()) {
        m_shown->notice().showProblem(firstOf(reading->warnings));
    }
    return {};
}

bool SceneFiles::startWith(const Scene& scene)
{
    if (!mayDrop()) {
        return false;
    }
    become(scene, {}, scene);
    return true;
}

bool SceneFiles::mayDrop()
{
    if (!isModified()) {
        return true;
    }
    showOwnScene();
    const Answer answer =
        ask(m_owner, phrase("Files", "Save the changes to your scene?"),
            phrase("Files", "If you do not, they are lost."), phrase("Dialog", "Save"),
            phrase("Dialog", "Do not save"), phrase("Dialog", "Cancel"));
    return answer == Answer::Destroy || (answer == Answer::Accept && save());
}

void SceneFiles::forgetUnsavedWork()
{
    m_copy.discard();
}

void SceneFiles::offerRecovery()
{
    const auto left = m_copy.sibling();
    const auto bytes = left->adoptOrphan(
        [](const QByteArray& copy) { return static_cast<bool>(parseScene(copy)); });
    if (!bytes) {
        return;
    }
    Scene scene = parseScene(*bytes)->scene;
    const QString path = scene.unknownFields.take(originKey).toString();
    const QString name = path.isEmpty() ? oneLine(scene.title, 60) : QFileInfo(path).fileName();
    if (offerBack(
            m_owner, *left,
            phrase("Files", "Hitbox Lab stopped before a scene was saved. Do you want it back?"),
            name.isEmpty() ? phrase("Tab", "My scene") : verbatim(name))) {
        become(scene, path, std::nullopt);
        if (m_copy.flush()) {
            left->discard();
        }
    }
}

bool SceneFiles::isModified() const
{
    return m_tabs.ownDocument().sceneBeforeDrag() != m_saved;
}

QString SceneFiles::fileName() const
{
    return QFileInfo(m_path).fileName();
}

QString SceneFiles::suggestedPath(const QString& suffix) const
{
    if (showsOwnScene() && !m_path.isEmpty()) {
        const QFileInfo file(m_path);
        return file.dir().filePath(file.completeBaseName() + u'.' + suffix);
    }
    const QString last = m_preferences.recentFiles().value(0);
    const QDir folder = QFileInfo(last).dir();
    const QString name = phrase("Files", "scene").toString() + u'.' + suffix;
    return last.isEmpty() || !folder.exists() ? inDocuments(name) : folder.filePath(name);
}

bool SceneFiles::showsOwnScene() const
{
    return &m_shown->lab().document() == &m_tabs.ownDocument();
}

void SceneFiles::showOwnScene()
{
    m_tabs.showOwnScene();
    emit ownSceneWanted();
}

void SceneFiles::updateRecoveryCopy()
{
    Scene scene = m_tabs.ownDocument().sceneBeforeDrag();
    scene.unknownFields.insert(originKey, m_path);
    m_copy.keepSoon(
        [scene, modified = isModified()] { return modified ? sceneText(scene) : QByteArray(); });
}

void SceneFiles::askToOpen()
{
    const QString filters =
        symbols(
            "%1 (*.hitbox *.lesson *.hitbox-result *.hitbox-class *.hitbox-assignment *.py *.pyw *.pyxapp *.js *.html *.zip *.ipynb *.txt *.png *.jpg *.gif *.bmp);;%2 (*.hitbox);;%3 (*)",
            phrase("Files", "Scenes, lessons, results, code and pictures"), sceneKind(),
            phrase("Files", "All files"))
            .toString();
    const QString path =
        QFileDialog::getOpenFileName(m_owner, phrase("Files", "Open a file").toString(),
                                     QFileInfo(suggestedPath({})).path(), filters);
    if (!path.isEmpty()) {
        emit openAsked(path);
    }
}

bool SceneFiles::save()
{
    const Scene scene = m_tabs.ownDocument().scene();
    if (m_path.isEmpty()) {
        return saveAs(scene, true);
    }
    const auto onDisk = readSceneFile(m_path);
    if (!QFileInfo::exists(m_path) || (onDisk && onDisk->scene == m_saved)) {
        return write(m_path, scene, true);
    }
    const Answer answer = ask(
        m_owner, phrase("Files", "The file may have been changed by another window or program."),
        verbatim(QDir::toNativeSeparators(m_path)), phrase("Dialog", "Save under another name"),
        phrase("Dialog", "Replace"), phrase("Dialog", "Cancel"));
    if (answer == Answer::Accept) {
        return saveAs(scene, true);
    }
    return answer == Answer::Destroy && write(m_path, scene, true);
}

bool SceneFiles::saveAs(const Scene& scene, bool own)
{
    const QString path = askWhereToSave(m_owner, phrase("Files", "Save the scene"),
                                        suggestedPath(sceneSuffix), sceneKind(), sceneSuffix);
    return !path.isEmpty() && write(path, scene, own);
}

bool SceneFiles::write(const QString& path, const Scene& scene, bool own)
{
    if (const auto result = saveScene(path, scene); !result) {
        tell(
            m_owner,
            phrase("Files",
                   "The scene was not saved. It is still open, so you can save it somewhere else."),
            result.problem());
        return false;
    }
    if (own) {
        m_path = path;
        m_saved = scene;
        m_copy.discard();
        emit stateChanged();
    }
    m_preferences.addRecentFile(path);
    m_shown->notice().showDone(phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    return true;
}

void SceneFiles::become(const Scene& scene, const QString& path, std::optional<Scene> saved)
{
    m_path = path;
    m_saved = std::move(saved);
    showOwnScene();
    m_tabs.ownDocument().startOver(scene);
    emit stateChanged();
}

void SceneFiles::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_preferences.recentFiles()) {
        const QFileInfo file(path);
        const QString name =
            u"%1  (%2)"_s.arg(oneLine(file.fileName(), 50), oneLine(file.dir().dirName(), 30));
        // Queued, because opening may show this menu again, which deletes the action.
        connect(
            menu.addAction(withoutMnemonics(name)), &QAction::triggered, this,
            [this, path] { emit openAsked(path); }, Qt::QueuedConnection);
    }
    if (menu.isEmpty()) {
        menu.addAction(phrase("Files", "No recent files").toString())->setEnabled(false);
    }
}

} // namespace hitbox
