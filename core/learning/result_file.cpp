#include "core/learning/result_file.h"

#include "core/files/json_fields.h"
#include "core/files/json_text.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView resultFormat("hitbox-lab/result");
constexpr int resultVersion = 1;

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
    if (!fields.problem().isEmpty() || !set) {
        return fields.problem().isEmpty() ? set.problem() : fields.problem();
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
    return QJsonDocument(
               QJsonObject{{u"format"_s, resultFormat},
                           {u"version"_s, resultVersion},
                           {u"name"_s, submission.name},
                           {u"code"_s, classCode(submission.set)},
                           {u"attempt"_s, submission.attempt},
                           {u"answers"_s, QJsonArray::fromStringList(submission.answers)}})
        .toJson();
}

QString resultFileName(const Submission& submission)
{
    return safeFileName(submission.name + u' ' + classCode(submission.set)) + u'.' + resultSuffix;
}

} // namespace hitbox
