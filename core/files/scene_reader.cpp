#include "core/files/json_fields.h"
#include "core/files/json_text.h"
#include "core/files/scene_file.h"
#include "core/files/text_file.h"
#include "core/scene/field.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qsizetype warningLimit = 10;

std::optional<quint32> readColour(JsonFields& fields)
{
    const QString key = u"colour"_s;
    const auto text = fields.text(key);
    if (!text) {
        return std::nullopt;
    }
    const auto colour = colourOf(*text);
    if (!colour) {
        fields.refuse(key, phrase("SceneFile", "must look like \"#d9a441\", not %1.")
                               .with(oneLine(toJsonText(*text), 30)));
    }
    return colour;
}

Result<Shape> readShape(const QJsonValue& value, int number, QList<Text>& warnings)
{
    const Text place = phrase("SceneFile", "Shape %1").with(number);
    if (!value.isObject()) {
        return phrase("SceneFile", "Shape %1 must be between { and }.").with(number);
    }
    JsonFields fields(value.toObject(), place);
    Shape shape;
    fields.require(u"type"_s);
    const QString type = fields.text(u"type"_s).value_or(QString());
    if (const QString keyword = type.trimmed().toLower(); keyword == u"rectangle") {
        shape.figure = Rectangle{};
    } else if (keyword != u"circle") {
        fields.refuse(u"type"_s, phrase("SceneFile", "must be “circle” or “rectangle”, not %1.")
                                     .with(oneLine(toJsonText(type), 30)));
    }
    for (const Field field : fieldsOf(shape.figure)) {
        setValue(shape, field, fields.number(keyOf(field), rangeOf(field)));
    }
    for (const Field field : {Field::SpeedX, Field::SpeedY}) {
        setValue(shape, field, fields.number(keyOf(field), rangeOf(field), 0));
    }
    shape.name = fields.text(u"name"_s).value_or(QString());
    shape.colour = readColour(fields);
    if (!fields.problem().isEmpty()) {
        return fields.problem();
    }
    shape.unknownFields = fields.rest();
    warnings += fields.warnings();
    return shape;
}

/// Comes first: a newer file may have any other field in a form that this version refuses.
Text checkFormat(JsonFields& fields)
{
    const auto format = fields.text(u"format"_s);
    if (format && format->trimmed().compare(sceneFormat, Qt::CaseInsensitive) != 0) {
        return phrase("SceneFile", "This is not a scene: its format is “%1”.")
            .with(oneLine(*format, 40));
    }
    const Coord version = fields.number(u"version"_s, {1, coordLimit}, sceneVersion);
    if (version > sceneVersion) {
        return phrase(
                   "SceneFile",
                   "This scene has version %1, and this program reads up to version %2. Update Hitbox Lab to open it.")
            .with(version, sceneVersion);
    }
    return fields.problem();
}

void nameTheNameless(Scene& scene)
{
    for (int index = 0; index < scene.count(); ++index) {
        if (scene.shapes.at(index).label().isEmpty()) {
            scene.shapes[index].name = freeName(scene, scene.shapes.at(index).figure, index);
        }
    }
}

Result<SceneReading> readScene(const QJsonObject& object)
{
    JsonFields fields(object);
    if (const Text problem = checkFormat(fields); !problem.isEmpty()) {
        return problem;
    }
    Scene scene;
    scene.title = fields.text(u"title"_s).value_or(QString());
    const std::optional<bool> counts = fields.boolean(u"touchingCounts"_s);
    JsonFields world(fields.object(u"world"_s), symbols("“world”"));
    scene.world.width = world.number(u"width"_s, rangeOf(Field::Width), scene.world.width);
    scene.world.height = world.number(u"height"_s, rangeOf(Field::Height), scene.world.height);
    fields.require(u"shapes"_s);
    const QJsonArray shapes = fields.list(u"shapes"_s);
    for (const Text& problem : {fields.problem(), world.problem()}) {
        if (!problem.isEmpty()) {
            return problem;
        }
    }
    if (shapes.size() > shapeLimit) {
        return phrase("SceneFile", "The scene has %1 shapes, and the limit is %2.")
            .with(shapes.size(), shapeLimit);
    }

    QList<Text> warnings = fields.warnings() + world.warnings();
    for (const auto& value : shapes) {
        const auto shape = readShape(value, scene.count() + 1, warnings);
        if (!shape) {
            return shape.problem();
        }
        scene.shapes.append(*shape);
    }
    nameTheNameless(scene);
    scene.rule = usualRule(scene.shapes);
    if (counts) {
        scene.rule = *counts ? TouchRule::Counts : TouchRule::DoesNotCount;
    }
    scene.unknownFields = fields.rest();
    scene.world.unknownFields = world.rest();
    if (const qsizetype more = warnings.size() - warningLimit; more > 0) {
        warnings.resize(warningLimit);
        warnings.append(phrase("SceneFile", "Other unknown fields: %1.").with(more));
    }
    return SceneReading{scene, warnings};
}

} // namespace

std::optional<quint32> colourOf(const QString& text)
{
    static const QRegularExpression hex(u"^#[0-9a-fA-F]{6}$"_s);
    return hex.match(text.trimmed()).hasMatch()
               ? std::optional(text.trimmed().sliced(1).toUInt(nullptr, 16))
               : std::nullopt;
}

Result<SceneReading> parseScene(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    if (!text) {
        return text.problem();
    }
    const auto object = parseJsonObject(*text);
    return object ? readScene(*object) : object.problem();
}

Result<SceneReading> readSceneFile(const QString& path)
{
    const auto bytes = readBytes(path, sceneFileLimit);
    const auto reading = bytes ? parseScene(*bytes) : bytes.problem();
    if (!reading) {
        return aboutFile(path, reading.problem());
    }
    SceneReading located = *reading;
    for (Text& warning : located.warnings) {
        warning = aboutFile(path, warning);
    }
    return located;
}

} // namespace hitbox
