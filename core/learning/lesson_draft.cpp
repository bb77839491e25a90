#include "core/learning/lesson_draft.h"

#include "core/files/scene_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

/// Each is an object of its translations, with the original under the empty key.
QJsonArray wordingsJson(const QList<Wording>& wordings)
{
    QJsonArray all;
    for (const Wording& wording : wordings) {
        QJsonObject object{{QString(), wording.original}};
        for (const auto& [code, words] : wording.translations.asKeyValueRange()) {
            object.insert(code, words);
        }
        all.append(object);
    }
    return all;
}

QList<Wording> wordingsFrom(const QJsonValue& value)
{
    QList<Wording> all;
    for (const auto& each : value.toArray()) {
        const QJsonObject object = each.toObject();
        Wording& wording = all.emplaceBack();
        for (const QString& code : object.keys()) {
            (code.isEmpty() ? wording.original : wording.translations[code]) =
                object[code].toString();
        }
    }
    return all;
}

} // namespace

QByteArray draftOf(const Lesson& lesson)
{
    QJsonArray steps;
    for (const LessonStep& step : lesson.steps) {
        steps.append(QJsonObject{{u"task"_s, wordingsJson({step.task})},
                                 {u"hints"_s, wordingsJson(step.hints)},
                                 {u"done"_s, wordingsJson({step.done})},
                                 {u"goal"_s, goalWords(step.goal)},
                                 {u"scene"_s, QString::fromUtf8(sceneText(step.scene))},
                                 {u"topic"_s, step.topic},
                                 {u"hidden"_s, step.hidden},
                                 {u"choices"_s, wordingsJson(step.choices)},
                                 {u"lineName"_s, step.line.name},
                                 {u"line"_s, step.line.expression}});
    }
    return QJsonDocument({{u"title"_s, wordingsJson({lesson.title})},
                          {u"about"_s, wordingsJson({lesson.about})},
                          {u"steps"_s, steps},
                          {u"learned"_s, wordingsJson(lesson.learned)}})
        .toJson();
}

std::optional<Lesson> parseLessonDraft(const QByteArray& bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    Lesson lesson{.title = wordingsFrom(document[u"title"]).value(0),
                  .learned = wordingsFrom(document[u"learned"]),
                  .about = wordingsFrom(document[u"about"]).value(0)};
    const QJsonArray steps = document[u"steps"].toArray();
    for (const QJsonValue step : steps) {
        const auto reading = parseScene(step[u"scene"].toString().toUtf8());
        const auto goal = readGoal(step[u"goal"].toString());
        if (!reading) {
            return std::nullopt;
        }
        lesson.steps.append({wordingsFrom(step[u"task"]).value(0),
                             wordingsFrom(step[u"hints"]),
                             wordingsFrom(step[u"done"]).value(0),
                             goal ? *goal : Goal(),
                             reading->scene,
                             step[u"topic"].toString(),
                             step[u"hidden"].toBool(),
                             wordingsFrom(step[u"choices"]),
                             {step[u"lineName"].toString(), step[u"line"].toString()}});
    }
    return lesson.steps.isEmpty() ? std::nullopt : std::optional(lesson);
}

} // namespace hitbox
