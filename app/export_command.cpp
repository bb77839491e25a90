#include "app/topic_option.h"
#include "core/files/text_file.h"
#include "core/scene/neighbours.h"
#include "core/topics/plain_text.h"
#include "widgets/export/export.h"
#include "widgets/model/preferences.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hitbox {

Status exportCommand(const QStringList& arguments)
{
    Command command(
        phrase("Command", "export FILE --to OUT [options]"),
        phrase("Command", "Writes a scene as a picture with its explanation, or as a program."));
    command.addOption(u"to"_s, phrase("Command", "OUT"),
                      phrase("Command", "The file to write: .png, .svg, .pdf, .js or .py."));
    command.addOption(
        u"library"_s, phrase("Command", "NAME"),
        phrase("Command", "For a program: p5, pyxel or pygame. Without it, .py is for Pyxel."));
    addTopicOption(command);
    command.addOption(u"hide-answers"_s, {},
                      phrase("Command", "Leave the answers out of the picture."));
    if (const auto status = parseWithTopic(command, arguments)) {
        return *status;
    }
    const QString out = command.value(u"to"_s);
    if (!exportFormatOf(out)) {
        return command.refuseUsage(
            phrase("Command", "Give --to a file that ends in .png, .svg, .pdf, .js or .py."));
    }
    const QStringList libraries{u"p5"_s, u"pyxel"_s, u"pygame"_s}; // As in courseLibraries.
    const qsizetype named = libraries.indexOf(command.value(u"library"_s));
    if (command.isSet(u"library"_s) && named < 0) {
        return command.refuseUsage(phrase("Command", "--%1 must be one of: %2.")
                                       .with(u"library"_s, libraries.join(u", "_s)));
    }
    const ExportFormat* format =
        exportFormatOf(out, named < 0 ? Course::Library::Any : courseLibraries.at(named));
    if (!format) {
        return command.refuseUsage(phrase(
            "Command",
            "With --library, give --to a .js file for p5, and a .py file for pyxel or pygame."));
    }
    if (command.files().size() > 1) {
        return command.refuseUsage(phrase("Command", "Name only one file."));
    }
    return command.forEachScene([&](const QString& path, const Scene& scene) -> Result<void> {
        if (QFileInfo(path) == QFileInfo(out)) {
            return aboutFile(out, phrase("Command", "The export would replace the scene itself."));
        }
        PairIndex pair;
        Explanation explanation;
        if (!format->isProgram()) {
            const auto subject = subjectOf(scene, command.value(u"topic"_s));
            if (!subject) {
                return aboutFile(path, subject.problem());
            }
            pair = subject->pair;
            explanation = subject->topic.explain(pairAt(scene, pair));
            explanation.subject = scene.count() > 2 ? namesOf(pairAt(scene, pair)) : Text();
        }
        const bool hide = command.isSet(u"hide-answers"_s);
        return exportTo(out, *format,
                        {scene, hide ? withAnswersHidden(explanation, {}) : explanation,
                         hide ? QList<bool>() : collidingShapes(scene), pair},
                        usualDialect());
    });
}

} // namespace hitbox
