#include "core/projects/project_draft.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitbox {

using namespace Qt::StringLiterals;

namespace {

QJsonObject projectJson(const Project& project)
{
    QJsonArray files;
    for (const SourceFile& file : project.files) {
        files.append(QJsonObject{{u"text"_s, file.text},
                                 {u"python"_s, file.dialect == Dialect::Python},
                                 {u"name"_s, file.name},
                                 {u"path"_s, file.path}});
    }
    return {{u"files"_s, files},

            {u"origin"_s, project.origin},
            {u"start"_s, project.start}};
}

Project projectFrom(const QJsonValue& value)
{
    Project project;
    const QJsonArray files = value[u"files"].toArray();
    for (const QJsonValue file : files) {
        project.files.append({file[u"text"].toString(),
                              file[u"python"].toBool() ? Dialect::Python : Dialect::JavaScript,
                              file[u"name"].toString(), file[u"path"].toString()});
    }
    // Without these fields, a project is known by the file that starts it.
    const bool startsAtPage = project.files.value(0).isPage();
    const SourceFile start = project.files.value(startsAtPage ? 0 : project.files.size() - 1);
    project.origin = value[u"origin"].toString(start.path);
    project.start = value[u"start"].toString(
        start.path.isEmpty() ? start.name : QFileInfo(start.path).fileName());
    return project;
}

} // namespace

QByteArray draftOf(const Project& now, const Project& stored)
{
    if (std::ranges::all_of(now.files,
                            [](const SourceFile& file) { return file.text.trimmed().isEmpty(); })) {
        return {};
    }
    return QJsonDocument({{u"now"_s, projectJson(now)}, {u"stored"_s, projectJson(stored)}})
        .toJson();
}

std::optional<ProjectDraft> parseProjectDraft(const QByteArray& bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    const ProjectDraft draft{projectFrom(document[u"now"]), projectFrom(document[u"stored"])};
    return draft.now.files.isEmpty() ? std::nullopt : std::optional(draft);
}

} // namespace hitbox
