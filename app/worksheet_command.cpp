#include "app/command.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "core/text/whole_number.h"
#include "widgets/export/worksheet.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Result<QuestionSet> setOf(const Command& command)
{
    if (command.isSet(u"code"_s)) {
        if (command.isSet(u"count"_s) || command.isSet(u"seed"_s) || command.isSet(u"pair"_s) ||
            command.isSet(u"touching"_s)) {
            return phrase(
                "Command",
                "A class code already says what --count, --seed, --pair and --touching do.");
        }
        return readClassCode(command.value(u"code"_s));
    }
    QuestionSet set;
    Coord count = command.files().isEmpty() ? set.count : 0;
    for (const auto& [option, value, range] :
         {std::tuple{u"count"_s, &count, Range{1, mostPrintedQuestions}},
          {u"seed"_s, &set.seed, Range{0, std::numeric_limits<quint32>::max()}}}) {
        const auto number =
            command.isSet(option) ? readWholeNumber(command.value(option), range) : *value;
        if (!number) {
            return symbols("--%1: %2", option, number.problem());
        }
        *value = *number;
    }
    set.count = static_cast<int>(count);
    if (const QString pair = command.value(u"pair"_s);
        pair == u"circles" || pair == u"rectangles") {
        set.coverage = pair == u"circles" ? Coverage::Circles : Coverage::Rectangles;
    } else if (command.isSet(u"pair"_s)) {
        return phrase("Command", "--pair must be circles or rectangles.");
    }
    if (command.isSet(u"touching"_s)) {
        const QMap<QString, std::optional<TouchRule>> rules{
            {u"counts"_s, TouchRule::Counts},
            {u"does-not-count"_s, TouchRule::DoesNotCount},
            {u"either"_s, std::nullopt}};
        if (!rules.contains(command.value(u"touching"_s))) {
            return phrase("Command", "--%1 must be one of: %2.")
                .with(u"touching"_s, rules.keys().join(u", "_s));
        }
        set.course.rule = rules.value(command.value(u"touching"_s));
    }
    return set;
}

Result<void> checkOutputs(const Command& command)
{
    const QString out = command.value(u"to"_s);
    const QString key = command.value(u"key"_s);
    const auto isPdf = [](const QString& path) {
        return path.endsWith(u".pdf", Qt::CaseInsensitive);
    };
    if (!isPdf(out) || (command.isSet(u"key"_s) && !isPdf(key))) {
        return phrase("Command", "Give --to, and --key if you use it, a file that ends in .pdf.");
    }
    return require(QFileInfo(out).absoluteFilePath() != QFileInfo(key).absoluteFilePath(),
                   phrase("Command", "The key would replace the worksheet. Give it another name."));
}

} // namespace

Status worksheetCommand(const QStringList& arguments)
{
    Command command(
        phrase("Command", "worksheet --to OUT.pdf [options] [SCENE...]"),
        phrase("Command",
               "Writes A4 pages with a question about each scene, or with new questions."));
    command.addOption(u"to"_s, phrase("Command", "OUT"),
                      phrase("Command", "The PDF file with the questions."));
    command.addOption(u"key"_s, phrase("Command", "OUT"),
                      phrase("Command", "The PDF file with the worked answers."));
    command.addOption(
        u"count"_s, symbols("N"),
        phrase("Command", "How many new questions. By default 10, or none after scenes."));
    command.addOption(u"seed"_s, symbols("N"),
                      phrase("Command", "The same seed gives the same questions. By default 1."));
    command.addOption(u"pair"_s, phrase("Command", "NAME"),
                      phrase("Command", "Only circles, or only rectangles."));
    command.addOption(
        u"touching"_s, phrase("Command", "NAME"),
        phrase("Command",
               "The rule for the class: counts, does-not-count or either. By default either."));
    command.addOption(u"code"_s, phrase("Command", "CODE"),
                      phrase("Command", "The questions of this class code."));
    if (const auto status = command.parse(arguments)) {
        return *status;
    }
    const auto set = setOf(command);
    if (const auto result = set ? checkOutputs(command) : set.problem(); !result) {
        return command.refuseUsage(result.problem());
    }

    installCourse(set->course);
    Worksheet worksheet;
    Status status = Status::Done;
    if (!command.files().isEmpty()) {
        status = command.forEachScene([&](const QString& path, const Scene& scene) {
            const auto added = worksheet.addScene(scene, set->course.rule);
            return added ? added : aboutFile(path, added.problem());
        });
    }
    worksheet.addSet(*set);
    for (const auto& [option, pages] :
         {std::pair{u"to"_s, &Worksheet::pdf}, {u"key"_s, &Worksheet::keyPdf}}) {
        if (command.isSet(option) && !worksheet.isEmpty()) {
            if (const auto result = writeAtomically(command.value(option), (worksheet.*pages)());
                !result) {
                Command::printError(result.problem());
                status = Status::BadInput;
            }
        }
    }
    return status;
}

} // namespace hitbox
