#include "core/learning/result_file.h"

#include "core/files/json_fields.h"
#include "core/files/json_text.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView resultFormat("hitbox-lab/result");
constexpr int resultVersion = 1; // Release 0.1 passes over "lessons" and "function".

} // namespace

Result<Submission> parseSubmission(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    const auto object = text ? parseJsonObject(*text) : text.problem();
    if (!object) {
        return object.problem();
    }
    JsonFields fields(*object);
    const QString format = fields.text(u"format"_s).value_or(QString()).trimmed();
    if (format.compare(resultFormat, Qt::CaseInsensitive) != 0) {
        return phrase("Results", "This is not a learner's result.");
    }
    if (fields.number(u"version"_s, {1, coordLimit}) > resultVersion) {
        return phrase("Results",
                      "This result is from a newer version. Update Hitbox Lab to open it.");
    }
    for (const QString& key : {u"name"_s, u"code"_s, u"answers"_s}) {
        fields.require(key);
    }
    Submission submission{
        .name = oneLine(fields.text(u"name"_s).value_or(QString()), learnerNameLimit + 1),
        .attempt = fields.text(u"attempt"_s).value_or(QString()).toLower()};
    const auto set = readClassCode(fields.text(u"code"_s).value_or(QString()));
    const QJsonArray answers = fields.list(u"answers"_s);
    submission.function = fields.text(u"function"_s).value_or(QString()).left(longestFunction);
    for (const auto& title : fields.list(u"lessons"_s)) {
        submission.lessons.append(oneLine(title.toString(), learnerNameLimit));
    }
    if (!fields.status() || !set) {
        return fields.status().problem().isEmpty() ? set.problem() : fields.status().problem();
    }
    submission.set = *set;
    if (answers.size() > set->count) {
        return phrase("Results", "It has more answers than there are questions.");
    }
    for (const auto& answer : answers) {
        submission.answers.append(answer.toVariant().toString().trimmed().toLower());
    }
    return submission;
}

QByteArray submissionText(const Submission& submission)
{
    QJsonObject object{{u"format"_s, resultFormat},
                       {u"version"_s, resultVersion},
                       {u"name"_s, submission.name},
                       {u"code"_s, classCode(submission.set)},
                       {u"attempt"_s, submission.attempt},
                       {u"answers"_s, QJsonArray::fromStringList(submission.answers)}};
    if (!submission.lessons.isEmpty()) {
        object[u"lessons"] = QJsonArray::fromStringList(submission.lessons);
    }
    if (!submission.function.isEmpty()) {
        object[u"function"] = submission.function.left(longestFunction);
    }
    return QJsonDocument(object).toJson();
}

QString resultFileName(const Submission& submission)
{
    return safeFileName(submission.name + u' ' + classCode(submission.set)) + u'.' + resultSuffix;
}

QByteArray draftOf(const KeptAnswers& answers)
{
    QJsonObject object = QJsonDocument::fromJson(submissionText(answers.submission)).object();
    object.insert(u"saved"_s, answers.saved);
    return QJsonDocument(object).toJson();
}

std::optional<KeptAnswers> parseKeptAnswers(const QByteArray& bytes)
{
    const auto submission = parseSubmission(bytes);
    return submission ? std::optional(KeptAnswers{*submission,
                                                  QJsonDocument::fromJson(bytes)[u"saved"].toInt()})
                      : std::nullopt;
}

bool hasResultName(const QString& path)
{
    return QFileInfo(path).fileName().contains(resultSuffix, Qt::CaseInsensitive);
}

} // namespace hitbox
