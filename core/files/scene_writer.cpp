#include "core/files/figure_json.h"
#include "core/files/json_text.h"
#include "core/files/scene_file.h"
#include "core/files/scene_keywords.h"
#include "core/files/text_file.h"
#include "core/scene/corners.h"
#include "core/scene/sprites.h"

#include <QStringList>

using namespace Qt::StringLiterals;

// Written by hand because QJsonDocument sorts keys, and cannot put one shape on each line.

namespace hitbox {
namespace {

QString member(const QString& key, const QJsonValue& value)
{
    return toJsonText(key) + u": "_s + toJsonText(value);
}

QString member(const QString& key, Coord value)
{
    return u"\"%1\": %2"_s.arg(key).arg(value);
}

QStringList members(const QJsonObject& object)
{
    QStringList all;
    for (auto field = object.begin(); field != object.end(); ++field) {
        all.append(member(field.key(), field.value()));
    }
    return all;
}

/// An unknown field keeps its value, under a name that is not among those that are now `read`.
QStringList unknownMembers(const QJsonObject& object, const QStringList& read)
{
    QJsonObject kept;
    for (auto field = object.begin(); field != object.end(); ++field) {
        QString key = field.key();
        if (read.contains(key.trimmed(), Qt::CaseInsensitive)) {
            while (object.keys().contains(key, Qt::CaseInsensitive)) {
                key += u" (version 1)"_s;
            }
        }
        kept.insert(key, field.value());
    }
    return members(kept);
}

/// Those that a shape may have come by as unknown fields: in a file of version 1, or as a rectangle
/// before it was turned.
QStringList laterKeysOf(const AnyFigure& figure, Coord version)
{
    QStringList keys;
    if (version >= 2) {
        keys << u"role"_s;
    }
    if (version >= 2 && takesAPicture(figure)) {
        keys << u"picture"_s;
    }
    if (version >= 2 && turns(figure)) {
        keys << u"angle"_s;
    }
    if (std::holds_alternative<Polygon>(figure)) {
        keys << u"points"_s << u"turned"_s;
    }
    return keys;
}

QString onOneLine(const QStringList& members)
{
    return u'{' + members.join(u", "_s) + u'}';
}

QString shapeText(const Shape& shape, Coord version)
{
    QStringList all{member(u"type"_s, QString::fromUtf16(shape.figure.facts().word.english)),
                    member(u"name"_s, shape.name)};
    all += figureMembers(shape.figure);
    if (shape.speed != Point{}) {
        all << member(u"vx"_s, shape.speed.x) << member(u"vy"_s, shape.speed.y);
    }
    if (shape.colour) {
        all.append(member(u"colour"_s, colourText(*shape.colour)));
    }
    if (shape.role != ShapeRole::Plain) {
        all.append(member(
            u"role"_s, QLatin1StringView(roleKeywords.at(static_cast<std::size_t>(shape.role)))));
    }
    if (const auto& sprite = shape.sprite) {
        all.append(
            u"\"picture\": "_s +
            onOneLine({member(u"x"_s, sprite->offset.x), member(u"y"_s, sprite->offset.y),
                       member(u"png"_s, QString::fromLatin1(sprite->picture->png.toBase64()))}));
    }
    return onOneLine(all + unknownMembers(shape.unknownFields, laterKeysOf(shape.figure, version)));
}

QStringList gameMembers(const Scene& scene)
{
    QStringList all;
    if (scene.gravity != 0) {
        all.append(member(u"gravity"_s, scene.gravity));
    }
    if (scene.onHit != OnHit::Stop) {
        all.append(member(u"onHit"_s, QLatin1StringView(onHitKeywords.at(
                                          static_cast<std::size_t>(scene.onHit)))));
    }
    if (scene.lives != usualLives) {
        all.append(member(u"lives"_s, scene.lives));
    }
    return all;
}

Coord oldestVersionFor(const Scene& scene)
{
    int version = gameMembers(scene).isEmpty() ? 1 : 2;
    for (const Shape& shape : scene.shapes) {
        version = std::max({version, shape.figure.facts().sceneVersion,
                            shape.sprite || shape.role != ShapeRole::Plain ? 2 : 1});
    }
    return version;
}

} // namespace

QString colourText(quint32 colour)
{
    return u"#%1"_s.arg(colour, 6, 16, QChar(u'0'));
}

QByteArray sceneText(const Scene& scene)
{
    const Coord version = oldestVersionFor(scene);
    QStringList lines{member(u"format"_s, sceneFormat), member(u"version"_s, version)};
    if (!scene.title.isEmpty()) {
        lines.append(member(u"title"_s, scene.title));
    }
    const QStringList world{member(u"width"_s, scene.world.width),
                            member(u"height"_s, scene.world.height)};
    lines.append(u"\"world\": "_s + onOneLine(world + members(scene.world.unknownFields)));
    lines.append(member(u"touchingCounts"_s, QJsonValue(scene.rule == TouchRule::Counts)));
    const QStringList gameKeys{u"gravity"_s, u"onHit"_s, u"lives"_s};
    lines += gameMembers(scene) +
             unknownMembers(scene.unknownFields, version >= 2 ? gameKeys : QStringList());

    QStringList shapes;
    for (const Shape& shape : scene.shapes) {
        shapes.append(u"\n    "_s + shapeText(shape, version));
    }
    lines.append(u"\"shapes\": ["_s + shapes.join(u',') + u"\n  ]"_s);
    return (u"{\n  "_s + lines.join(u",\n  "_s) + u"\n}\n"_s).toUtf8();
}

Result<void> saveScene(const QString& path, const Scene& scene)
{
    const QByteArray text = sceneText(scene);
    if (text.size() > sceneFileLimit) {
        return aboutFile(path, phrase("File", "The file is larger than the limit of %1 MB.")
                                   .with(sceneFileLimit >> 20));
    }
    return writeAtomically(path, text);
}

} // namespace hitbox
