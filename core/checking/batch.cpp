#include "core/checking/batch.h"

#include "core/files/csv.h"
#include "core/files/scene_file.h"
#include "core/files/text_file.h"

#include "core/topics/plain_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThreadPool>

#include <future>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Text tooLong()
{
    return phrase("Check", "The code is longer than the limit of %1 kB.").with(sourceLimit / 1000);
}

FileReport checkFile(const QString& path, const Wishes& wishes, const std::atomic_bool& cancelled)
{
    const auto source = readSourceFile(path);
    if (!source) {
        return {path, std::nullopt, source.problem()};
    }
    if (const Text problem = whyNotCheckable(source->text, source->dialect); !problem.isEmpty()) {
        return {path, std::nullopt, aboutFile(path, problem)};
    }
    return {path, Attempt(source->text, source->dialect, cancelled).check(wishes)};
}

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QString numbersText(const std::optional<Probe>& probe)
{
    return probe ? givens(pairAt(Example{{}, probe->a, probe->b}.scene(), {0, 1}))
                       .toString()
                       .section(u'\n', 0, 0)
                 : QString();
}

} // namespace

Result<SourceFile> readSourceFile(const QString& path)
{
    if (QFileInfo(path).isFile() && QFileInfo(path).size() > sourceLimit) {
        return aboutFile(path, tooLong());
    }
    const auto bytes = readBytes(path, sceneFileLimit);
    const auto text = bytes ? decodeText(*bytes) : bytes.problem();
    if (!text) {
        return aboutFile(path, text.problem());
    }
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"py" || suffix == u"js") {
        return SourceFile{*text, suffix == u"py" ? Dialect::Python : Dialect::JavaScript};
    }
    return SourceFile{*text, guessDialect(*text)};
}

Text whyNotCheckable(const QString& source, Dialect dialect)
{
    return source.size() > sourceLimit ? tooLong() : missingInterpreter(dialect);
}

QStringList attemptsIn(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    QStringList paths = filesUnder(path, {u"*.py"_s, u"*.js"_s});
    // A learner's copy of the p5.js library is no attempt.
    paths.removeIf(
        [](const QString& file) { return QFileInfo(file).fileName().startsWith(u"p5."); });
    return paths;
}

void checkFiles(const QStringList& paths, const Wishes& wishes, const std::atomic_bool& cancelled,
                const std::function<void(const FileReport&)>& deliver)
{
    std::vector<std::promise<FileReport>> results(paths.size());
    std::vector<std::future<FileReport>> futures;
    QThreadPool pool;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        futures.push_back(results[index].get_future());
        pool.start([&, index] {
            results[index].set_value(cancelled ? FileReport()
                                               : checkFile(paths[index], wishes, cancelled));
        });
    }
    for (auto& future : futures) {
        if (const FileReport file = future.get(); !cancelled) {
            deliver(file);
        }
    }
}

Text unconfinedWarning()
{
    return phrase(
        "Check",
        "This computer cannot shut the code in: it could read and change your files. Check only code that you trust.");
}

Text groupOf(const FileReport& file)
{
    if (!file.report) {
        return phrase("Check", "Not checked");
    }
    const Mistake* mistake = mistakeWithId(file.report->mistake);
    return mistake ? mistake->name : headlineOf(file.report->finding);
}

QJsonObject checkJson(const QString& path, const Report& report)
{
    const std::array outcomes{u"unreadable"_s, u"undecided"_s, u"crashes"_s,
                              u"no-answer"_s,  u"wrong"_s,     u"right"_s};
    const std::array touchings{u"counts"_s, u"does-not-count"_s, u"mixed"_s};
    QJsonValue counterexample;
    if (const auto& probe = report.counterexample) {
        const QJsonObject scene =
            QJsonDocument::fromJson(sceneText(Example{{}, probe->a, probe->b}.scene())).object();
        counterexample = QJsonObject{{u"shapes"_s, scene[u"shapes"]}};
    }
    return {{u"file"_s, path},
            {u"outcome"_s, outcomes.at(static_cast<std::size_t>(report.finding))},
            {u"line"_s, report.line > 0 ? QJsonValue(report.line) : QJsonValue()},
            {u"message"_s, report.message.toString()},
            {u"engineMessage"_s, orNull(report.engineMessage)},
            {u"mistake"_s, orNull(report.mistake)},
            {u"touching"_s,
             orNull(report.touching ? touchings.at(static_cast<std::size_t>(*report.touching))
                                    : QString())},
            {u"counterexample"_s, counterexample},
            {u"reading"_s, orNull(report.reading && report.reading->isComplete()
                                      ? describe(*report.reading).toString()
                                      : QString())}};
}

QByteArray checkCsv(const QList<FileReport>& files)
{
    QList<QStringList> rows;
    rows.append(QStringList{
        phrase("Check", "File").toString(), phrase("Check", "Result").toString(),
        phrase("Check", "Mistake").toString(), phrase("Check", "Line").toString(),
        phrase("Check", "Details").toString(), phrase("Check", "Counterexample").toString()});
    for (const FileReport& file : files) {
        const Report report = file.report.value_or(Report{.message = file.problem});
        rows.append(
            QStringList{QDir::toNativeSeparators(file.path),
                        (file.report ? headlineOf(report.finding) : groupOf(file)).toString(),
                        report.mistake.isEmpty() ? QString() : groupOf(file).toString(),
                        report.line > 0 ? QString::number(report.line) : QString(),
                        report.message.toString(), numbersText(report.counterexample)});
    }
    return csvText(rows);
}

} // namespace hitbox
