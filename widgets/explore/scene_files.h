#pragma once

#include "core/scene/scene.h"
#include "core/text/result.h"
#include "widgets/model/preferences.h"

class QMenu;

namespace hitbox {

class Activity;
class SceneTabs;
class SpareCopy;

/// Opens and saves the user's own scene, and sees to it that no work on it is lost.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(Activity& owner, SceneTabs& tabs, Preferences& preferences);

    /// The activity whose scene Save writes, and on which messages appear.
    void setShown(const Activity& activity) { m_shown = &activity; }

    void addTo(QMenu& menu);

    /// After a problem the open scene stays as it was.
    Result<void> open(const QString& path);
    /// Makes `scene` the user's own, with no file yet. False if they chose to keep the one they
    /// had.
    bool startWith(const Scene& scene);
    /// Asks about unsaved work. False if the user wants to stay with it.
    bool mayDrop();
    /// For when the window closes in good order.
    void forgetUnsavedWork();
    void offerRecovery();

    bool showsOwnScene() const;
    bool isModified() const;
    /// Empty for a scene that has no file yet.
    QString fileName() const;
    /// Where to suggest saving the scene on show, as a file of this kind.
    QString suggestedPath(const QString& suffix) const;

signals:
    /// The file's name, or whether it is modified.
    void stateChanged();
    /// The user should now be looking at their own scene.
    void ownSceneWanted();
    /// The user has picked a file, which may be of any kind.
    void openAsked(const QString& path);

private:
    void showOwnScene();
    void updateRecoveryCopy();
    void askToOpen();
    bool save();
    bool saveAs(const Scene& scene, bool own);
    bool write(const QString& path, const Scene& scene, bool own);
    void become(const Scene& scene, const QString& path, std::optional<Scene> saved);
    void fillRecent(QMenu& menu);

    QWidget* m_owner;
    SceneTabs& m_tabs;
    const Activity* m_shown;
    Preferences& m_preferences;
    QString m_path;
    std::optional<Scene> m_saved; ///< What dropping the scene would go back to.
    SpareCopy& m_copy;
};

} // namespace hitbox
