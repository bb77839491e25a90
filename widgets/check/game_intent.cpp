#include "widgets/check/game_intent.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Code that has no file is known by its first lines.
QString progressKeyOf(const Project& project)
{
    const QString name = project.origin.isEmpty() ? project.joined().section(u'\n', 0, 3)
                                                  : project.origin + u'/' + project.start;
    return u"intent-"_s +
           QString::fromLatin1(
               QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace

Intent keptIntent(KeptWork& work, const Project& project)
{
    const QJsonDocument kept =
        QJsonDocument::fromJson(work.progress(progressKeyOf(project)).toUtf8());
    return {.colliding = kept[u"colliding"].toVariant().toStringList(),
            .meant = kept[u"meant"].toVariant().toStringList()};
}

void keepIntent(KeptWork& work, const Project& project, const Intent& intent)
{
    const QJsonObject json{{u"colliding"_s, QJsonArray::fromStringList(intent.colliding)},
                           {u"meant"_s, QJsonArray::fromStringList(intent.meant)}};
    work.setProgress(progressKeyOf(project),
                     QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

} // namespace hitbox
