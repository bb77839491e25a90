#include "widgets/shell/export_menu.h"

#include "core/programs/program.h"
#include "widgets/explore/scene_files.h"
#include "widgets/export/export.h"
#include "widgets/export/handout.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"
#include "widgets/shell/program_dialog.h"
#include "widgets/workbench/activity.h"
#include "widgets/workbench/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace hitbox {
namespace {

SceneView exportView(const Lab& lab, const Scene& scene, const Preferences& preferences)
{
    return {.scene = scene,
            .explanation = lab.explanation(),
            .colliding = lab.colliding(),
            .pair = lab.pair(),
            .allCoordinates = preferences.isOn(Preferences::Switch::ShowCoordinates)};
}

void exportAs(QWidget* owner, const ExportFormat& format, const Activity& activity,
              const SceneFiles& files, const Preferences& preferences)
{
    const Scene& scene = activity.lab().document().scene();
    // A scene that makes no program is refused further on, with the reason.
    if (format.isProgram() && scene.count() > 0 && checkProgram(scene) &&
        !showProgram(owner, format, scene)) {
        return;
    }
    const QString path =
        askWhereToSave(owner, phrase("Export", "Export the scene"),
                       files.suggestedPath(format.suffix), format.name, format.suffix);
    if (path.isEmpty()) {
        return;
    }
    const Lab& lab = activity.lab();
    const SceneView view =
        exportView(lab, format.isProgram() ? lab.document().scene() : lab.scene(), preferences);
    if (const auto result = exportTo(path, format, view, preferences.dialect()); !result) {
        tell(owner, phrase("Export", "The scene was not exported."), result.problem());
    } else {
        activity.notice().showDone(
            phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    }
}

} // namespace

QMenu* newExportMenu(QWidget* owner, const std::function<const Activity&()>& current,
                     const SceneFiles& files, const Preferences& preferences)
{
    QMenu* menu = newMenu(owner, phrase("Export", "&Export"));
    QAction* copy = newAction(owner, phrase("Export", "Copy the picture"), {Qt::CTRL | Qt::Key_E});
    menu->addAction(copy);
    QObject::connect(copy, &QAction::triggered, owner, [current, &preferences] {
        const Lab& lab = current().lab();
        QGuiApplication::clipboard()->setImage(
            Handout(exportView(lab, lab.scene(), preferences), preferences.dialect()).image());
        current().notice().showDone(
            phrase("Export", "The picture is copied. Paste it into your document."));
    });
    for (const ExportFormat& format : exportFormats()) {
        if (format.suffix == u"png" || format.suffix == u"js") {
            menu->addSeparator();
        }
        QObject::connect(newAction(menu, symbols("%1…", format.name)), &QAction::triggered, owner,
                         [owner, current, &format, &files, &preferences] {
                             exportAs(owner, format, current(), files, preferences);
                         });
    }
    return menu;
}

} // namespace hitbox
