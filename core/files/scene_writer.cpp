#include "core/files/json_text.h"
#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/scene/field.h"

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

QString onOneLine(const QStringList& members)
{
    return u'{' + members.join(u", "_s) + u'}';
}

QString shapeText(const Shape& shape)
{
    QStringList all{member(u"type"_s, isCircle(shape.figure) ? u"circle"_s : u"rectangle"_s),
                    member(u"name"_s, shape.name)};
    QList<Field> fields = fieldsOf(shape.figure);
    if (shape.speed != Point{}) {
        fields += {Field::SpeedX, Field::SpeedY};
    }
    for (const Field field : std::as_const(fields)) {
        all.append(member(keyOf(field), valueOf(shape, field)));
    }
    if (shape.colour) {
        all.append(member(u"colour"_s, colourText(*shape.colour)));
    }
    return onOneLine(all + members(shape.unknownFields));
}

} // namespace

QString colourText(quint32 colour)
{
    return u"#%1"_s.arg(colour, 6, 16, QChar(u'0'));
}

QByteArray sceneText(const Scene& scene)
{
    QStringList lines{member(u"format"_s, sceneFormat), member(u"version"_s, Coord{sceneVersion})};
    if (!scene.title.isEmpty()) {
        lines.append(member(u"title"_s, scene.title));
    }
    const QStringList world{member(u"width"_s, scene.world.width),
                            member(u"height"_s, scene.world.height)};
    lines.append(u"\"world\": "_s + onOneLine(world + members(scene.world.unknownFields)));
    lines.append(member(u"touchingCounts"_s, QJsonValue(scene.rule == TouchRule::Counts)));
    lines += members(scene.unknownFields);

    QStringList shapes;
    for (const Shape& shape : scene.shapes) {
        shapes.append(u"\n    "_s + shapeText(shape));
    }
    lines.append(u"\"shapes\": ["_s + shapes.join(u',') + u"\n  ]"_s);
    return (u"{\n  "_s + lines.join(u",\n  "_s) + u"\n}\n"_s).toUtf8();
}

Text writeSceneFile(const QString& path, const Scene& scene)
{
    const QByteArray text = sceneText(scene);
    if (text.size() > sceneFileLimit) {
        return aboutFile(path, phrase("File", "The file is larger than the limit of %1 MB.")
                                   .with(sceneFileLimit >> 20));
    }
    return writeAtomically(path, text);
}

} // namespace hitbox
