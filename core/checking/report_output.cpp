#include "core/checking/report_output.h"

#include "core/files/scene_file.h"
#include "core/topics/explanation.h"
#include "core/topics/plain_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QString keywordOf(TestVerdict verdict)
{
    return std::array{u"undecided"_s, u"right"_s, u"differs"_s, u"wrong"_s}.at(
        static_cast<std::size_t>(verdict));
}

QJsonValue shapesJson(const Scene& scene)
{
    const QJsonObject file = QJsonDocument::fromJson(sceneText(scene)).object();
    return scene.shapes.isEmpty() ? QJsonValue() : QJsonObject{{u"shapes"_s, file[u"shapes"]}};
}

QJsonObject testJson(const FileReport& file, const FoundTest& test)
{
    const QStringList pairs{u"circles"_s, u"rectangles"_s, u"circle-rectangle"_s, u"point-circle"_s,
                            u"point-rectangle"_s};

    return {{u"file"_s, file.placeOf(test.line).file},
            {u"line"_s, file.placeOf(test.line).line},
            {u"lastLine"_s, file.placeOf(test.lastLine).line},
            {u"pair"_s,
             orNull(test.pair ? pairs.value(static_cast<qsizetype>(*test.pair)) : QString())},
            {u"verdict"_s, keywordOf(test.verdict)},
            {u"assumes"_s, orNull(test.assumes.toString())},
            {u"message"_s, test.message.toString()},
            {u"mistake"_s, orNull(test.mistake ? entryOf(*test.mistake).id : QString())},
            {u"counterexample"_s,
             shapesJson(test.verdict > TestVerdict::Right ? test.scene : Scene())}};
}

QString numbersText(const std::optional<Probe>& probe)
{
    return probe ? givens(pairAt(Example{{}, probe->a, probe->b}.scene(), {0, 1}))
                       .toString()
                       .section(u'\n', 0, 0)
                 : QString();
}

QJsonValue repairJson(const FileReport& file, const std::optional<Repair>& repair)
{
    if (!repair) {
        return {};
    }
    QJsonArray edits;
    for (const Repair::Change& change : repair->changes) {
        const SourceLine place = file.placeOf(change.line);
        edits.append(QJsonObject{{u"file"_s, place.file},
                                 {u"line"_s, place.line},
                                 {u"from"_s, change.from},
                                 {u"to"_s, change.edit.text}});
    }
    if (file.isLone) {
        return QJsonObject{{u"edits"_s, edits}, {u"source"_s, repair->source}};
    }
    const QList<SourceFile> files = file.project.edited(repair->edits()).value_or(Project()).files;
    const auto repaired = std::ranges::find(files, file.placeOf(repair->changes.first().line).file,
                                            &SourceFile::name);
    return repaired == files.end()
               ? QJsonValue()
               : QJsonObject{{u"edits"_s, edits}, {u"source"_s, repaired->text}};
}

QJsonValue gameJson(const FileReport& file)
{
    const std::optional<GameReport>& game = file.report->game;
    if (!game || game->frames == 0) {
        return {};
    }
    QJsonArray findings;
    QJsonArray questions;
    for (const GameFinding& finding : game->findings) {
        const SourceLine place = file.placeOf(finding.place);
        const bool isSure = finding.weight == GameFinding::Weight::Fault ||
                            finding.weight == GameFinding::Weight::Remark;
        (isSure ? findings : questions)
            .append(QJsonObject{{u"kind"_s, finding.kind},
                                {u"rule"_s, finding.rule},
                                {u"file"_s, place.file},
                                {u"line"_s, place.line},
                                {u"message"_s, finding.message().toString()}});
    }
    QJsonArray pairs;
    for (const GamePair& pair : game->pairs) {
        const SourceLine place = file.placeOf(pair.place);
        pairs.append(QJsonObject{{u"things"_s, QJsonArray::fromStringList(pair.things)},
                                 {u"file"_s, place.file},
                                 {u"line"_s, place.line},
                                 {u"verdict"_s, keywordOf(pair.verdict)},
                                 {u"message"_s, pair.message.toString()}});
    }
    return QJsonObject{{u"library"_s, keywordOf(game->library)},
                       {u"frames"_s, game->frames},
                       {u"findings"_s, findings},
                       {u"questions"_s, questions},
                       {u"pairs"_s, pairs},
                       {u"message"_s, game->summary().toString()}};
}

QStringList gradeTitles()
{
    return {phrase("Check", "It runs").toString(), phrase("Check", "The test is right").toString(),
            phrase("Check", "Every shape is tested").toString(),
            phrase("Check", "The game reacts").toString()};
}

QStringList gradeWords(const FileReport& file)
{
    const Grades grades = file.report ? gradesOf(*file.report) : Grades();
    QStringList words;
    for (const std::optional<bool> grade :
         {grades.runs, grades.testIsRight, grades.testsEveryShape, grades.reacts}) {
        words.append(grade ? yesOrNo(*grade).toString() : u"?"_s);
    }
    return words;
}

} // namespace

Text groupOf(const FileReport& file)
{
    if (!file.report) {
        return phrase("Check", "Not checked");
    }
    const std::optional<Mistake> mistake = file.report->namedMistake();
    if (mistake) {
        return entryOf(*mistake).name;
    }
    const GameFinding* fault = file.report->gameFault();
    return fault ? fault->name : headlineOf(file.report->finding);
}

Text fullMessageOf(const Report& report)
{
    const Text& conclusion = report.checklist.conclusion;
    return conclusion.isEmpty() ? report.message : symbols("%1 %2", report.message, conclusion);
}

Text choiceOfProgram(const FileReport& file)
{
    constexpr qsizetype mostNamed = 5;
    const QStringList others = file.programs.mid(1);
    if (others.isEmpty()) {
        return {};
    }
    const QString more = others.size() > mostNamed ? u", …"_s : QString();
    return phrase("Check", "The lab checked %1. It also found: %2")
        .with(oneLine(file.programs.first(), 200),
              oneLine(others.mid(0, mostNamed).join(u", "_s) + more, 1000));
}

QStringList remarkWords(const FileReport& file)
{
    QStringList words;
    for (const Text& remark : file.remarks) {
        words.append(oneLine(remark.toString(), 1000));
    }
    return words;
}

QStringList hintWords(const FileReport& file)
{
    QStringList words;
    if (file.tutoring && file.report->finding != Finding::Right) {
        for (const Hint& hint : hintsFrom(*file.tutoring, file.report->namedMistake(),
                                          [&](int line) { return file.placeOf(line).line; })) {
            words.append(hint.words.toString());
        }
    }
    return words;
}

QJsonObject checkJson(const FileReport& file)
{
    const Report& report = *file.report;
    const SourceLine place = file.placeOf(report.line);
    const Tutoring tutoring = file.tutoring.value_or(Tutoring());
    const std::array outcomes{u"unreadable"_s, u"undecided"_s, u"crashes"_s,
                              u"no-answer"_s,  u"wrong"_s,     u"right"_s};
    const std::array touchings{u"counts"_s, u"does-not-count"_s, u"mixed"_s};
    QJsonArray tests;
    for (const FoundTest& test : report.tests) {
        tests.append(testJson(file, test));
    }
    Scene counterexample;
    if (const auto& probe = report.counterexample) {
        counterexample = Example{{}, probe->a, probe->b}.scene();
    } else if (const auto wrong =
                   std::ranges::find(report.tests, TestVerdict::Wrong, &FoundTest::verdict);
               wrong != report.tests.end()) {
        counterexample = wrong->scene;
    }
    return {
        {u"file"_s, file.path},
        {u"program"_s, orNull(file.programs.value(0))},
        {u"otherPrograms"_s, QJsonArray::fromStringList(file.programs.mid(1))},
        {u"remarks"_s, QJsonArray::fromStringList(remarkWords(file))},
        {u"outcome"_s, outcomes.at(static_cast<std::size_t>(report.finding))},
        {u"line"_s, place.line > 0 ? QJsonValue(place.line) : QJsonValue()},
        {u"lineFile"_s, orNull(place.line > 0 ? place.file : QString())},
        {u"message"_s, fullMessageOf(report).toString()},
        {u"engineMessage"_s, orNull(report.engineMessage())},
        {u"mistake"_s, orNull(report.mistake)},
        {u"touching"_s,
         orNull(report.touching ? touchings.at(static_cast<std::size_t>(*report.touching))
                                : QString())},
        {u"counterexample"_s, shapesJson(counterexample)},
        {u"tests"_s, tests},
        {u"game"_s, gameJson(file)},
        {u"repair"_s, repairJson(file, tutoring.repair)},
        {u"freshStart"_s, repairJson(file, tutoring.freshStart)},
        {u"hints"_s, file.tutoring ? QJsonArray::fromStringList(hintWords(file)) : QJsonValue()},
        {u"reading"_s, orNull(report.reading && report.reading->isComplete()
                                  ? describe(*report.reading).toString()
                                  : QString())}};
}

QStringList checkColumns()
{
    return QStringList{phrase("Check", "File").toString(),
                       phrase("Check", "Result").toString(),
                       phrase("Check", "Mistake").toString(),
                       phrase("Check", "Line").toString(),
                       phrase("Check", "Details").toString(),
                       phrase("Check", "Counterexample").toString()} +
           gradeTitles() +
           QStringList{phrase("Check", "Program").toString(),
                       phrase("Check", "Other programs").toString(),
                       phrase("Check", "Remarks").toString()};
}

QStringList checkCells(const FileReport& file)
{
    const Report report = file.report ? *file.report : Report{.message = file.report.problem()};
    const SourceLine place = file.placeOf(report.line);
    const QString inFile = file.project.files.size() > 1 ? place.file + u':' : QString();
    return QStringList{QDir::toNativeSeparators(file.path),
                       (file.report ? headlineOf(report.finding) : groupOf(file)).toString(),
                       report.mistake.isEmpty() && !report.gameFault() ? QString()
                                                                       : groupOf(file).toString(),
                       report.line > 0 ? inFile + QString::number(place.line) : QString(),
                       fullMessageOf(report).toString(),
                       numbersText(report.counterexample)} +
           gradeWords(file) +
           QStringList{file.programs.value(0), file.programs.mid(1).join(u", "_s),
                       remarkWords(file).join(u' ')};
}

} // namespace hitbox
