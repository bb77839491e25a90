#include "app/command.h"
#include "core/checking/report_output.h"
#include "core/files/csv.h"
#include "core/files/json_text.h"
#include "core/files/text_file.h"
#include "core/topics/explanation.h"
#include "widgets/export/feedback_sheet.h"

#include <QBuffer>
#include <QDir>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Result<Wishes> wishesOf(const Command& command)
{
    Wishes wishes{.function = command.value(u"function"_s),
                  .repair = command.isSet(u"repair"_s),
                  .picture = command.isSet(u"pictures"_s) || command.isSet(u"feedback"_s)};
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

Result<Intent> intentOf(const Command& command)
{
    const QString test = command.value(u"test"_s);
    const SourceLine line{QDir::fromNativeSeparators(test.section(u':', 0, -2)),
                          test.section(u':', -1).toInt()};
    if (command.isSet(u"test"_s) && (line.file.isEmpty() || line.line < 1)) {
        return phrase("Command", "--test needs a file and a line, as in game.py:31.");
    }
    return Intent{.test = command.isSet(u"test"_s) ? std::optional(line) : std::nullopt,
                  .isAssignment = command.isSet(u"assignment"_s)};
}

/// Without --assignment, a sheet says only what the check as a whole found.
Result<Assignment> assignmentOf(const Command& command)
{
    return command.isSet(u"assignment"_s) ? readAssignment(command.value(u"assignment"_s))
                                          : Assignment{.title = phrase("Worksheet", "Collisions"),
                                                       .criteria = {Criterion::Runs}};
}

/// The files that options ask for, beside what is printed.
class CheckOutputs {
public:
    CheckOutputs(const Command& command, const Assignment& assignment)
        : m_command(command), m_book{assignment}
    {
    }

    Result<void> add(const FileReport& file)
    {
        const QString own =
            QFileInfo(QDir::cleanPath(QFileInfo(file.path).absoluteFilePath())).fileName();
        const QString name = freeFileName(own, m_names);
        m_rows.append(checkCells(file));
        if (m_command.isSet(u"assignment"_s) || m_command.isSet(u"feedback"_s)) {
            m_works.insert(name, checkedWorkOf(file));
            m_book.learners.append({.name = QDir::toNativeSeparators(file.path), .work = name});
        }
        Result<void> written;
        const QImage picture =
            file.report ? file.report->game.value_or(GameReport()).picture : QImage();
        if (m_command.isSet(u"pictures"_s) && !picture.isNull()) {
            QBuffer png;
            picture.save(&png, "PNG");
            written = writeInto(u"pictures"_s, name + u".png"_s, png.data());
        }
        if (written && m_command.isSet(u"feedback"_s)) {
            const Learner learner{.name = own, .work = name};
            written = writeInto(u"feedback"_s, name + u".pdf"_s,
                                feedbackPdf({m_book, learner, m_works}, std::nullopt));
        }
        return written;
    }

    Result<void> finish() const
    {
        if (!m_command.isSet(u"csv"_s)) {
            return {};
        }
        return writeAtomically(m_command.value(u"csv"_s), m_command.isSet(u"assignment"_s)
                                                              ? marksCsv(m_book, m_works)
                                                              : csvText(m_rows));
    }

private:
    Result<void> writeInto(const QString& option, const QString& name,
                           const QByteArray& bytes) const
    {
        const QDir folder(m_command.value(option));
        QDir().mkpath(folder.path());
        return writeAtomically(folder.filePath(name), bytes);
    }

    const Command& m_command;
    MarkBook m_book;
    CheckedWorks m_works;
    QStringList m_names;
    QList<QStringList> m_rows{checkColumns()};
};

QString placeText(const FileReport& file, int line)
{
    const SourceLine place = file.placeOf(line);
    const QString inProject = file.project.files.size() > 1 && line > 0 && place.file != file.path
                                  ? (file.isLone ? u"/../"_s : u"/"_s) + place.file
                                  : QString();
    return oneLine(QDir::cleanPath(file.path + inProject) +
                       (place.line > 0 ? u':' + QString::number(place.line) : QString()),
                   1000);
}

QString inWords(const FileReport& file)
{
    const Report& report = *file.report;
    const Text mistake = report.mistake.isEmpty() ? Text() : symbols("%1. ", groupOf(file));
    Text words = symbols("%1: %2. %3%4", placeText(file, report.line), headlineOf(report.finding),
                         mistake, fullMessageOf(report));
    if (const QStringList hints = hintWords(file); !hints.isEmpty()) {
        words = symbols("%1\n  %2", words, QString(hints.last()).replace(u'\n', u"\n  "_s));
    }
    for (const FoundTest& test : report.tests.size() > 1 ? report.tests : QList<FoundTest>()) {
        words = symbols("%1\n  %2 (%3): %4", words, placeText(file, test.line),
                        oneLine(test.title, 60), headlineOf(test.verdict));
    }
    for (const GameFinding& finding : report.game ? report.game->findings : QList<GameFinding>()) {
        words = symbols("%1\n  %2: %3", words,
                        placeText(file, file.project.joinedLine(finding.place).value_or(0)),
                        finding.symptom);
    }
    QStringList lines{words.toString(),
                      report.game && report.line > 0 ? report.game->summary().toString()
                                                     : QString(),
                      choiceOfProgram(file).toString()};
    lines += remarkWords(file);
    lines.removeAll(QString());
    return lines.join(u"\n  "_s);
}

/// With the criteria of an assignment, if there is one.
QString printed(const FileReport& file, const QList<Criterion>& criteria, const Command& command)
{
    QJsonObject json;
    QStringList lines{inWords(file)};
    for (const Criterion criterion : criteria) {
        const std::optional<bool> holds = gradeOf(*file.report, file.project, criterion).holds;
        json.insert(wordsOf(criterion).id, holds ? QJsonValue(*holds) : QJsonValue());
        lines.append(
            symbols("%1: %2", wordsOf(criterion).title, holds ? yesOrNo(*holds) : symbols("?"))
                .toString());
    }
    if (!command.isSet(u"json"_s)) {
        return lines.join(u"\n  "_s);
    }
    QJsonObject all = checkJson(file);
    if (command.isSet(u"assignment"_s)) {
        all.insert(u"criteria"_s, json);
    }
    return toJsonText(all);
}

Result<QList<HandIn>> learnersIn(const QString& path, const Command& command)
{
    const auto work = readClass(path, command.value(u"folder"_s));
    if (!work) {
        return aboutFile(path, work.problem());
    }
    if (!work->assignments.isEmpty() && !command.isSet(u"folder"_s)) {
        Command::printError(aboutFile(
            path, phrase("Command",
                         "The lab took the assignment “%1”. With --folder you can choose from: %2")
                      .with(work->assignment, work->assignments.join(u", "_s))));
    }
    return work->handIns;
}

/// What the paths stand for, as files or as learners' projects. Those that give nothing go to
/// `fail`.
QFuture<FileReport> startChecking(const Command& command, const Wishes& wishes,
                                  const Intent& intent,
                                  const std::function<void(const Text&)>& fail, qsizetype& count)
{
    QStringList paths;
    QList<HandIn> handIns;
    for (const QString& path : command.files()) {
        if (command.isSet(u"class"_s)) {
            const auto learners = learnersIn(path, command);
            if (learners) {
                handIns += *learners;
            } else {
                fail(learners.problem());
            }
        } else if (command.isSet(u"projects"_s)) {
            handIns.append(readHandIn(path));
        } else if (const QStringList found = attemptsIn(path); found.isEmpty()) {
            fail(aboutFile(path, phrase("Check", "There are no .py or .js files in this folder.")));
        } else {
            paths += found;
        }
    }
    count = paths.size() + handIns.size();
    return handIns.isEmpty() ? checkFiles(paths, wishes, intent)
                             : checkHandIns(handIns, wishes, intent);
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
    command.addOption(
        u"projects"_s, {},
        phrase("Command", "Each PATH is one learner's whole game, which is also played."));
    command.addOption(
        u"class"_s, {},
        phrase("Command", "Each PATH is a folder or a zip with the games of a whole class."));
    command.addOption(
        u"folder"_s, phrase("Command", "NAME"),
        phrase("Command",
               "With --class: the assignment to check, where learners have a folder for each."));
    command.addOption(
        u"test"_s, phrase("Command", "FILE:LINE"),
        phrase("Command", "The test on this line of a game is meant to find collisions."));
    command.addOption(u"pictures"_s, phrase("Command", "FOLDER"),
                      phrase("Command", "Also write a picture of each game, with what was found."));
    command.addOption(
        u"assignment"_s, phrase("Command", "NAME"),
        phrase("Command",
               "Mark by the criteria of dodge, of rectangles, or of an assignment's file."));
    command.addOption(
        u"feedback"_s, phrase("Command", "FOLDER"),
        phrase("Command", "Also write a sheet to hand back to each learner, as a PDF."));
    command.addOption(u"repair"_s, {},
                      phrase("Command", "Also look for a small change that makes the code right."));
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
    const auto intent = intentOf(command);
    if (!intent) {
        return command.refuseUsage(intent.problem());
    }
    const auto assignment = assignmentOf(command);
    if (!assignment) {
        return command.refuseUsage(
            phrase("Command",
                   "--assignment must be dodge, rectangles or the file of an assignment. %1")
                .with(assignment.problem()));
    }
    Status status = Status::Done;
    const auto fail = [&status](const Text& problem) {
        Command::printError(problem);
        status = Status::BadInput;
    };

    CheckOutputs outputs(command, *assignment);
    qsizetype count = 0;
    const QFuture<FileReport> checked = startChecking(command, *wishes, *intent, fail, count);
    for (int index = 0; index < count; ++index) {
        const FileReport file = checked.resultAt(index);
        if (const auto written = outputs.add(file); !written) {
            fail(written.problem());
        }
        if (!file.report) {
            const Text choice = choiceOfProgram(file);
            fail(choice.isEmpty() ? file.report.problem()
                                  : symbols("%1 %2", file.report.problem(), choice));
        } else {
            Command::print(printed(file,
                                   intent->isAssignment ? assignment->criteria : QList<Criterion>(),
                                   command) +
                           u'\n');
        }
    }
    if (const auto written = outputs.finish(); !written) {
        fail(written.problem());
    }
    return status;
}

} // namespace hitbox
