#include "core/checking/batch.h"

#include "core/checking/game_repair.h"
#include "core/checking/games/running/sites.h"
#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/projects/file_names.h"
#include "core/projects/tokens.h"

#include <QFileInfo>
#include <QtConcurrentMap>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

FileReport fileReportOn(const Project& project, const Wishes& wishes, Intent intent,
                        const std::atomic_bool& cancelled)
{
    if (const auto result = checkRunnable(project.joined()); !result) {
        return {.report = result.problem()};
    }
    if (intent.test) {
        // It may be named from the top of the folder, or from where the game starts.
        const QString fromHome =
            games::fileOfGame(intent.test->file, project.start.section(u'/', 0, -2));
        auto file =
            project.files.size() == 1 ? project.files.first() : fileCalled(fromHome, project.files);
        file = file ? file : fileCalled(intent.test->file, project.files);
        if (!file || intent.test->line > file->text.count(u'\n') + 1) {
            return {.report = phrase("Check", "The game has no line %1 in %2.")
                                  .with(intent.test->line, oneLine(intent.test->file, 100))};
        }
        intent.test->file = file->name;
    }
    const auto [attempt, report] = checkProject(project, wishes, intent, {}, cancelled);
    FileReport file{.report = report, .project = project};
    if (wishes.repair && report.game) {
        file.tutoring = {.repair = repairOfGame(project, intent, *report.game, cancelled)};
    } else if (wishes.repair && attempt) {
        file.tutoring =
            tutoringFor(attempt->outline(), report, decidingTestOf(report), wishes, cancelled);
    }
    // The checklist's line is a lead, and that of a repair is sure.
    if (file.tutoring && file.tutoring->repair && report.line == report.checklist.line) {
        Report placed = report;
        placed.line = file.tutoring->repair->changes.first().line;
        file.report = placed;
    }
    return file;
}

FileReport checkFile(const QString& path, const Wishes& wishes, const Intent& intent)
{
    static const std::atomic_bool never = false;
    const auto source = readSourceFile(path);
    if (!source) {
        return {path, source.problem()};
    }
    // A game needs the pictures and modules that lie beside it.
    const Project alone{{*source}};
    const Result<Project> whole =
        alone.isGame() && wishes.function.isEmpty() ? readHandIn(path).project() : alone;
    FileReport file = fileReportOn(whole ? *whole : alone, wishes, intent, never);
    file.path = path;
    file.isLone = true;
    if (!file.report) {
        file.report = aboutFile(path, file.report.problem());
    }
    return file;
}

} // namespace

Result<SourceFile> readSourceFile(const QString& path)
{
    if (QFileInfo(path).isFile() && QFileInfo(path).size() > sourceLimit) {
        return aboutFile(path, sourceTooLong());
    }
    const auto bytes = readBytes(path, sceneFileLimit);
    const auto text = bytes ? decodeCode(*bytes) : bytes.problem();
    if (!text) {
        return aboutFile(path, text.problem());
    }
    if (isCodeName(QFileInfo(path).fileName())) {
        return SourceFile{*text, isPythonName(path) ? Dialect::Python : Dialect::JavaScript};
    }
    return SourceFile{*text, guessDialect(*text)};
}

Result<void> checkRunnable(const QString& source)
{
    return source.size() > sourceLimit ? sourceTooLong() : requireEngine();
}

QStringList attemptsIn(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    QStringList paths = filesUnder(path, {u"*.py"_s, u"*.pyw"_s, u"*.js"_s});
    // A learner's copy of the p5.js library is no attempt.
    paths.removeIf([](const QString& file) { return isP5Library(file); });
    return paths;
}

SourceLine FileReport::placeOf(int line) const
{
    return placeOf(project.lineAt(line));
}

SourceLine FileReport::placeOf(const SourceLine& place) const
{
    const bool isItself =
        isLone && place.file == project.files.value(project.files.size() - 1).name;
    return isItself ? SourceLine{path, place.line} : place;
}

FileReport checkHandIn(const HandIn& handIn, const Wishes& wishes, const Intent& intent,
                       const std::atomic_bool& cancelled)
{
    FileReport file;
    if (handIn.isWholeClass) {
        file.report =
            phrase("Check", "This is the work of several learners. Check it with --class.");
    } else if (handIn.project()) {
        file = fileReportOn(*handIn.project(), wishes, intent, cancelled);
    } else {
        file.report = handIn.project().problem();
    }
    if (!file.report) {
        file.report = aboutFile(handIn.name, file.report.problem());
    }
    file.path = handIn.name;
    std::ranges::transform(handIn.programs, std::back_inserter(file.programs), &Program::name);
    file.remarks = handIn.remarks;
    return file;
}

QFuture<FileReport> checkFiles(const QStringList& paths, const Wishes& wishes, const Intent& intent)
{
    return QtConcurrent::mapped(
        paths, [wishes, intent](const QString& path) { return checkFile(path, wishes, intent); });
}

QFuture<FileReport> checkHandIns(const QList<HandIn>& handIns, const Wishes& wishes,
                                 const Intent& intent)
{
    return QtConcurrent::mapped(handIns, [wishes, intent](const HandIn& handIn) {
        static const std::atomic_bool never = false;
        return checkHandIn(handIn, wishes, intent, never);
    });
}

} // namespace hitbox
