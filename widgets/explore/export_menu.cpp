#include "widgets/explore/export_menu.h"

#include "widgets/explore/dialogs.h"
#include "widgets/explore/scene_files.h"
#include "widgets/export/export.h"
#include "widgets/export/handout.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace hitbox {

QMenu* newExportMenu(QWidget* owner, const Lab& lab, const SceneFiles& files,
                     const Preferences& preferences, Notice& notice)
{
    const auto view = [&lab, &preferences] {
        return SceneView{.scene = lab.scene(),
                         .explanation = lab.explanation(),
                         .colliding = lab.colliding(),
                         .pair = lab.pair(),
                         .allCoordinates = preferences.isOn(Preferences::Switch::ShowCoordinates)};
    };
    QMenu* menu = newMenu(owner, phrase("Export", "&Export"));
    QAction* copy = newAction(owner, phrase("Export", "Copy the picture"), {Qt::CTRL | Qt::Key_E});
    menu->addAction(copy);
    QObject::connect(copy, &QAction::triggered, owner, [view, &preferences, &notice] {
        QGuiApplication::clipboard()->setImage(Handout(view(), preferences.dialect()).image());
        notice.showDone(phrase("Export", "The picture is copied. Paste it into your document."));
    });

    for (const ExportFormat& format : exportFormats()) {
        if (format.suffix == u"png" || format.suffix == u"js") {
            menu->addSeparator();
        }
        QObject::connect(
            newAction(menu, symbols("%1…", format.name)), &QAction::triggered, owner,
            [owner, view, &format, &files, &preferences, &notice] {
                const QString path =
                    askWhereToSave(owner, phrase("Export", "Export the scene"),
                                   files.suggestedPath(format.suffix), format.name, format.suffix);
                if (path.isEmpty()) {
                    return;
                }
                if (const Text problem = exportTo(path, format, view(), preferences.dialect());
                    !problem.isEmpty()) {
                    tell(owner, phrase("Export", "The scene was not exported."), problem);
                } else {
                    notice.showDone(
                        phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
                }
            });
    }
    return menu;
}

} // namespace hitbox
