#include "core/marking/class_file.h"

#include "core/files/json_fields.h"
#include "core/files/json_text.h"
#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView classFormat("hitbox-lab/class");
constexpr int classVersion = 1;

QJsonValue maybeJson(std::optional<bool> answer)
{
    return answer ? QJsonValue(*answer) : QJsonValue();
}

std::optional<bool> maybeFrom(const QJsonValue& json)
{
    return json.isBool() ? std::optional(json.toBool()) : std::nullopt;
}

QStringList stringsFrom(const QJsonValue& json)
{
    return json.toVariant().toStringList();
}

QJsonObject nested(const QByteArray& file)
{
    return QJsonDocument::fromJson(file).object();
}

QJsonObject workJson(const CheckedWork& work, Pictures pictures)
{
    QJsonObject cells;
    for (const auto& [id, cell] : work.cells.asKeyValueRange()) {
        QJsonObject json{{u"holds"_s, maybeJson(cell.holds)}};
        if (cell.holds == false) {
            json = {{u"holds"_s, false},          {u"fault"_s, cell.fault},
                    {u"symptom"_s, cell.symptom}, {u"reason"_s, cell.reason},
                    {u"file"_s, cell.file},       {u"line"_s, cell.line},
                    {u"code"_s, cell.code}};
        }
        cells.insert(id, json);
    }
    QJsonObject json{{u"language"_s, work.language},
                     {u"headline"_s, work.headline},
                     {u"message"_s, work.message},
                     {u"isRight"_s, maybeJson(work.isRight)},
                     {u"isGame"_s, work.isGame},
                     {u"criteria"_s, cells},
                     {u"csv"_s, QJsonArray::fromStringList(work.csvCells)}};
    if (pictures == Pictures::Stored && !work.lacksPictures) {
        json.insert(u"picture"_s, QString::fromLatin1(work.picture.toBase64()));
        json.insert(u"pictureOfStart"_s, QString::fromLatin1(work.pictureOfStart.toBase64()));
    }
    return json;
}

CheckedWork workFrom(const QJsonValue& json)
{
    CheckedWork work{.language = json[u"language"].toString(),
                     .headline = json[u"headline"].toString(),
                     .message = json[u"message"].toString(),
                     .isRight = maybeFrom(json[u"isRight"]),
                     .isGame = json[u"isGame"].toBool(),
                     .picture = QByteArray::fromBase64(json[u"picture"].toString().toLatin1()),
                     .pictureOfStart =
                         QByteArray::fromBase64(json[u"pictureOfStart"].toString().toLatin1()),
                     .lacksPictures = !json[u"picture"].isString(),
                     .csvCells = stringsFrom(json[u"csv"])};
    for (const QString& id : json[u"criteria"].toObject().keys()) {
        const QJsonValue cell = json[u"criteria"][id];
        work.cells.insert(id, {maybeFrom(cell[u"holds"]), cell[u"fault"].toString(),
                               cell[u"symptom"].toString(), cell[u"reason"].toString(),
                               cell[u"file"].toString(), cell[u"line"].toInt(),
                               cell[u"code"].toString()});
    }
    return work;
}

QJsonObject learnerJson(const Learner& learner)
{
    QJsonObject rulings;
    for (const auto& [column, holds] : learner.rulings.asKeyValueRange()) {
        rulings.insert(column, holds);
    }
    QJsonArray results;
    for (const MarkedSubmission& result : learner.results) {
        results.append(QJsonObject{{u"file"_s, result.file},
                                   {u"result"_s, nested(submissionText(result.submission))}});
    }
    return {
        {u"name"_s, learner.name},
        {u"knownAs"_s, QJsonArray::fromStringList(learner.knownAs)},
        {u"work"_s, learner.work},
        {u"source"_s, learner.source},
        {u"folder"_s, learner.folder},
        {u"programs"_s, QJsonArray::fromStringList(learner.programs)},
        {u"remarks"_s, QJsonArray::fromStringList(learner.remarks)},
        {u"hasNewVersion"_s, learner.hasNewVersion},
        {u"results"_s, results},
        {u"rulings"_s, rulings},
        {u"mark"_s, learner.mark ? verbatim(*learner.mark).toString(Notation::Code) : QString()},
        {u"comment"_s, learner.comment}};
}

/// `questions` holds those of each class code so far, since making them takes a while.
Result<MarkedSubmission> resultFrom(const QJsonValue& json,
                                    QHash<QString, QList<Question>>& questions)
{
    const auto submission = parseSubmission(QJsonDocument(json[u"result"].toObject()).toJson());
    if (!submission) {
        return submission.problem();
    }
    QList<Question>& asked = questions[classCode(submission->set)];
    asked = asked.isEmpty() ? submission->set.questions() : asked;
    MarkedSubmission marked{*submission, json[u"file"].toString()};
    for (const QString& answer : submission->answers) {
        const auto marking = markAnswer(asked[marked.markings.size()], answer);
        if (!marking) {
            return phrase("Results", "Answer %1 does not fit its question.")
                .with(marked.markings.size() + 1);
        }
        marked.markings.append(*marking);
    }
    return marked;
}

Result<Learner> learnerFrom(const QJsonValue& json, QHash<QString, QList<Question>>& questions)
{
    Learner learner{.name = oneLine(json[u"name"].toString(), 110),
                    .knownAs = stringsFrom(json[u"knownAs"]),
                    .work = json[u"work"].toString(),
                    .source = json[u"source"].toString(),
                    .folder = json[u"folder"].toString(),
                    .programs = stringsFrom(json[u"programs"]),
                    .remarks = stringsFrom(json[u"remarks"]),
                    .hasNewVersion = json[u"hasNewVersion"].toBool(),
                    .comment = json[u"comment"].toString()};
    for (const QString& column : json[u"rulings"].toObject().keys()) {
        learner.rulings.insert(column, json[u"rulings"][column].toBool());
    }
    if (const QString typed = json[u"mark"].toVariant().toString(); !typed.isEmpty()) {
        const auto mark = readDecimal(typed);
        if (!mark) {
            return mark.problem();
        }
        learner.mark = *mark;
    }
    for (const auto& each : json[u"results"].toArray()) {
        const auto result = resultFrom(each, questions);
        if (!result) {
            return result.problem();
        }
        learner.results.append(*result);
    }
    return learner;
}

Result<void> readLearners(MarkBook& book, const QJsonArray& learners)
{
    QHash<QString, QList<Question>> questions;
    QSet<QString> names;
    for (const QJsonValue json : learners) {
        const auto learner = learnerFrom(json, questions);
        if (!learner || learner->name.isEmpty() || names.contains(learner->name)) {
            return phrase("Marking", "Learner %1: %2")
                .with(book.learners.size() + 1,
                      learner
                          ? phrase("Marking", "The name is missing, or is that of another learner.")
                          : learner.problem());
        }
        names.insert(learner->name);
        book.learners.append(*learner);
    }
    return {};
}

} // namespace

QByteArray classText(const StoredClass& stored, Pictures pictures)
{
    const MarkBook& book = stored.book;
    QJsonArray learners;
    QJsonObject works;
    for (const Learner& learner : book.learners) {
        learners.append(learnerJson(learner));
        for (const QString& id : {learner.work, workIdOf(handInOfFunction(learner.function()))}) {
            if (stored.works.contains(id)) {
                works.insert(id, workJson(stored.works[id], pictures));
            }
        }
    }
    QJsonArray scenes;
    for (const Scene& scene : book.worksheetScenes) {
        scenes.append(nested(sceneText(scene)));
    }
    QJsonObject texts;
    for (const auto& [key, text] : book.questionTexts.asKeyValueRange()) {
        texts.insert(key, text);
    }
    QJsonObject json{{u"format"_s, classFormat},
                     {u"version"_s, classVersion},
                     {u"assignment"_s, assignmentJson(book.assignment)},
                     {u"lowestMark"_s, qint64{book.scale.least}},
                     {u"highestMark"_s, qint64{book.scale.most}},
                     {u"learners"_s, learners},
                     {u"works"_s, works},
                     {u"worksheetScenes"_s, scenes},
                     {u"questionTexts"_s, texts}};
    if (!stored.path.isEmpty()) {
        json.insert(u"path"_s, stored.path);
    }
    return QJsonDocument(json).toJson();
}

Result<StoredClass> parseClass(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    const auto json = text ? parseJsonObject(*text) : text.problem();
    if (!json) {
        return json.problem();
    }
    JsonFields fields(*json);
    if (fields.text(u"format"_s).value_or(QString()) != classFormat) {
        return phrase("Marking", "This is not the file of a class.");
    }
    if (fields.number(u"version"_s, {1, coordLimit}) > classVersion) {
        return phrase("Assignment",
                      "This file is from a newer version. Update Hitbox Lab to open it.");
    }
    const auto assignment = assignmentFrom(json->value(u"assignment").toObject());
    if (!assignment) {
        return assignment.problem();
    }
    StoredClass stored{.book = {*assignment}, .path = json->value(u"path").toString()};
    stored.book.scale.least = fields.number(u"lowestMark"_s, {0, highestScale - 1});
    stored.book.scale.most =
        fields.number(u"highestMark"_s, {stored.book.scale.least + 1, highestScale});
    fields.require(u"learners"_s);
    const QJsonArray learners = fields.list(u"learners"_s);
    if (const auto read = fields.status() ? readLearners(stored.book, learners) : fields.status();
        !read) {
        return read.problem();
    }
    for (const auto& scene : fields.list(u"worksheetScenes"_s)) {
        const auto reading = parseScene(QJsonDocument(scene.toObject()).toJson());
        if (!reading) {
            return reading.problem();
        }
        stored.book.worksheetScenes.append(reading->scene);
    }
    const QJsonObject works = json->value(u"works").toObject();
    for (const QString& id : works.keys()) {
        stored.works.insert(id, workFrom(works[id]));
    }
    const QJsonObject texts = json->value(u"questionTexts").toObject();
    for (const QString& key : texts.keys()) {
        stored.book.questionTexts.insert(key, texts[key].toString());
    }
    return stored;
}

Result<StoredClass> readClassFile(const QString& path)
{
    const auto bytes = readBytes(path, classFileLimit);
    const auto stored = bytes ? parseClass(*bytes) : bytes.problem();
    return stored ? stored : aboutFile(path, stored.problem());
}

} // namespace hitbox
