#include "widgets/export/export.h"

#include "core/files/text_file.h"
#include "core/programs/program.h"
#include "widgets/export/handout.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QByteArray bytesOf(const ExportFormat& format, const SceneView& view, Dialect dialect)
{
    if (format.isProgram()) {
        return programFor(view.scene, format.library).toUtf8();
    }
    const Handout handout(view, dialect);
    if (format.suffix == u"png") {
        return handout.png();
    }
    return format.suffix == u"svg" ? handout.svg() : handout.pdf();
}

} // namespace

const QList<ExportFormat>& exportFormats()
{
    static const QList<ExportFormat> formats{
        {u"png"_s, phrase("Export", "PNG picture")},
        {u"svg"_s, phrase("Export", "SVG drawing")},
        {u"pdf"_s, phrase("Export", "PDF page")},
        {u"js"_s, phrase("Export", "p5.js sketch"), Course::Library::P5},
        {u"py"_s, phrase("Export", "Pyxel program"), Course::Library::Pyxel},
        {u"py"_s, phrase("Export", "pygame program"), Course::Library::Pygame},
    };
    return formats;
}

const ExportFormat* exportFormatOf(const QString& path, Course::Library library)
{
    const auto found = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return format.suffix == QFileInfo(path).suffix().toLower() &&
               (library == Course::Library::Any || library == format.library);
    });
    return found == exportFormats().end() ? nullptr : &*found;
}

Result<void> exportTo(const QString& path, const ExportFormat& format, const SceneView& view,
                      Dialect dialect)
{
    if (view.scene.count() == 0) {
        return aboutFile(path,
                         phrase("Export", "There is nothing to export: the scene has no shapes."));
    }
    if (const auto result = format.isProgram() ? checkProgram(view.scene) : Result<void>();
        !result) {
        return aboutFile(path, result.problem());
    }
    return writeAtomically(path, bytesOf(format, view, dialect));
}

} // namespace hitbox
