#include "app/command.h"
#include "core/checking/batch.h"
#include "core/checking/confinement.h"
#include "core/files/json_text.h"
#include "core/files/text_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Result<Wishes> wishesOf(const Command& command)
{
    Wishes wishes{.function = command.value(u"function"_s)};
    // In the order of PairKind and of ArgumentForm.
    const QStringList pairs{u"circles"_s, u"rectangles"_s};
    const QStringList forms{u"numbers"_s, u"objects"_s, u"size-tuples"_s, u"corner-tuples"_s};
    for (const auto& [option, words] : {std::pair{u"pair"_s, pairs}, {u"args"_s, forms}}) {
        if (command.isSet(option) && !words.contains(command.value(option))) {
            return phrase("Command", "--%1 must be one of: %2.").with(option, words.join(u", "_s));
        }
    }
    if (command.isSet(u"pair"_s)) {
        wishes.kind = static_cast<PairKind>(pairs.indexOf(command.value(u"pair"_s)));
    }
    if (command.isSet(u"args"_s)) {
        wishes.form = static_cast<ArgumentForm>(forms.indexOf(command.value(u"args"_s)));
    }
    return wishes;
}

QString inWords(const FileReport& file, const Report& report)
{
    const QString place =
        report.line > 0 ? u"%1:%2"_s.arg(file.path, QString::number(report.line)) : file.path;
    const Text mistake = report.mistake.isEmpty() ? Text() : symbols("%1. ", groupOf(file));
    return symbols("%1: %2. %3%4", oneLine(place, 1000), headlineOf(report.finding), mistake,
                   report.message)
        .toString();
}

} // namespace

Status checkCommand(const QStringList& arguments)
{
    Command command(
        phrase("Command", "check PATH... [options]"),
        phrase(
            "Command",
            "Checks learners' collision code, in .py and .js files or in folders of them. What is not given is worked out from the code."));
    command.addOption(u"pair"_s, phrase("Command", "KIND"), symbols("circles, rectangles"));
    command.addOption(u"args"_s, phrase("Command", "FORM"),
                      symbols("numbers, objects, size-tuples, corner-tuples"));
    command.addOption(u"function"_s, phrase("Command", "NAME"),
                      phrase("Command", "The function to check."));
    command.addOption(u"json"_s, {}, phrase("Command", "Print one JSON object per file."));
    command.addOption(u"csv"_s, phrase("Command", "OUT"),
                      phrase("Command", "Also write a table for a spreadsheet."));
    if (const auto status = command.parse(arguments)) {
        return *status;
    }
    const auto wishes = wishesOf(command);
    if (!wishes || command.files().isEmpty()) {
        return command.refuseUsage(wishes ? phrase("Command", "Name a file or a folder.")
                                          : wishes.problem());
    }
    Status status = Status::Done;
    const auto fail = [&status](const Text& problem) {
        Command::printError(problem);
        status = Status::BadInput;
    };
    QStringList paths;
    for (const QString& path : command.files()) {
        const QStringList found = attemptsIn(path);
        if (found.isEmpty()) {
            fail(aboutFile(path, phrase("Check", "There are no .py or .js files in this folder.")));
        }
        paths += found;
    }
    if (!Confinement::isAvailable()) {
        Command::printError(unconfinedWarning());
    }

    QList<FileReport> files;
    const std::atomic_bool never = false;
    checkFiles(paths, *wishes, never, [&](const FileReport& file) {
        files.append(file);
        if (!file.report) {
            fail(file.problem);
        } else {
            Command::print((command.isSet(u"json"_s)
                                ? toJsonText(checkJson(file.path, *file.report))
                                : inWords(file, *file.report)) +
                           u'\n');
        }
    });
    if (const Text problem = command.isSet(u"csv"_s)
                                 ? writeAtomically(command.value(u"csv"_s), checkCsv(files))
                                 : Text();
        !problem.isEmpty()) {
        fail(problem);
    }
    return status;
}

} // namespace hitbox
