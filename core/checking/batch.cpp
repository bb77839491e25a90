#include "core/checking/batch.h"

#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/projects/file_names.h"
#include "core/projects/tokens.h"

#include <QFileInfo>
#include <QtConcurrentMap>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

FileReport checkSource(const Project& project, const Wishes& wishes,
                       const std::atomic_bool& cancelled)
{
    const auto [attempt, report] = checkCode(project, wishes, {}, cancelled);
    FileReport file{.report = report};
    if (wishes.repair) {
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

FileReport checkFile(const QString& path, const Wishes& wishes, const std::atomic_bool& cancelled)
{
    const auto source = readSourceFile(path);
    if (!source) {
        return {path, source.problem()};
    }
    if (const auto result = checkRunnable(source->text); !result) {
        return {path, aboutFile(path, result.problem())};
    }
    FileReport file = checkSource({{*source}}, wishes, cancelled);
    file.path = path;
    if (wishes.function.isEmpty()) {
        file.report = withGamePlayed(*file.report, {{*source}}, cancelled);
    }
    return file;
}

FileReport checkProject(const Project& project, const Wishes& wishes,
                        const std::atomic_bool& cancelled)
{

    if (const auto result = checkRunnable(project.joined()); !result) {
        return {.report = result.problem()};
    }
    const FileReport file = checkSource(project, wishes, cancelled);
    return {{}, withGamePlayed(*file.report, project, cancelled), project, file.tutoring};
}

FileReport checkHandIn(const HandIn& handIn, const Wishes& wishes,
                       const std::atomic_bool& cancelled)
{
    FileReport file;
    if (handIn.isWholeClass) {
        file.report =
            phrase("Check", "This is the work of several learners. Check it with --class.");
    } else if (handIn.project()) {
        file = checkProject(*handIn.project(), wishes, cancelled);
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
    return project.files.isEmpty() ? SourceLine{path, line} : project.lineAt(line);
}

QFuture<FileReport> checkFiles(const QStringList& paths, const Wishes& wishes)
{
    static const std::atomic_bool never = false;
    return QtConcurrent::mapped(
        paths, [wishes](const QString& path) { return checkFile(path, wishes, never); });
}

QFuture<FileReport> checkHandIns(const QList<HandIn>& handIns, const Wishes& wishes,
                                 const std::shared_ptr<const std::atomic_bool>& cancelled)
{
    return QtConcurrent::mapped(handIns, [wishes, cancelled](const HandIn& handIn) {
        return checkHandIn(handIn, wishes, *cancelled);
    });
}

} // namespace hitbox
