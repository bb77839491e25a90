#include "core/learning/step_scene_reader.h"

#include "core/files/picture_file.h"
#include "core/files/scene_file.h"
#include "core/files/scene_keywords.h"
#include "core/files/text_file.h"
#include "core/learning/lesson.h"
#include "core/learning/lesson_keywords.h"
#include "core/scene/corners.h"
#include "core/scene/field.h"
#include "core/scene/sprites.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QStringList numberWords(const QString& typed)
{
    // A comma with no space after it may be a decimal comma, so it separates nothing.
    static const QRegularExpression separator(u"[,;]?\\s+|;"_s);
    return typed.split(separator, Qt::SkipEmptyParts);
}

Result<QList<Coord>> readNumbers(const QString& typed, const QList<Field>& fields)
{
    const QStringList words = numberWords(typed);
    QList<Coord> numbers;
    QStringList names;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        names.append(nameOf(fields[index]).toString());
        if (words.size() == fields.size()) {
            const auto number = readWholeNumber(words[index], rangeOf(fields[index]));
            if (!number) {
                return number.problem();
            }
            numbers.append(*number);
        }
    }
    if (numbers.isEmpty()) {
        return phrase("Lesson", "Give %1 numbers with spaces between them: %2.")
            .with(fields.size(), names.join(u", "_s));
    }
    return numbers;
}

Result<void> setNumbers(Shape& shape, const QString& typed, const QList<Field>& fields)
{
    const auto numbers = readNumbers(typed, fields);
    for (qsizetype index = 0; numbers && index < fields.size(); ++index) {
        setValue(shape, fields[index], numbers->at(index));
    }
    return numbers;
}

Result<void> setFigure(Shape& shape, const QString& typed)
{
    if (!std::holds_alternative<Polygon>(shape.figure)) {
        const auto numbered = setNumbers(shape, typed, fieldsOf(shape.figure));
        return numbered ? checkEnds(shape.figure) : numbered;
    }
    const QStringList words = numberWords(typed);
    std::vector<Point> corners;
    for (qsizetype index = 0; index < words.size(); index += 2) {
        const auto corner = readNumbers(words.mid(index, 2).join(u' '), {Field::X, Field::Y});
        if (!corner) {
            return phrase("Lesson", "Corner %1: %2").with(index / 2 + 1, corner.problem());
        }
        corners.push_back({corner->at(0), corner->at(1)});
    }
    const auto polygon = polygonThrough(corners);
    shape.figure = polygon ? *polygon : Polygon();
    return polygon;
}

/// With room to drag the shapes around each other.
World worldAround(const QList<Shape>& shapes)
{
    const auto roomy = [](Coord reach) {
        return std::min((reach * 3 / 2 + 9) / 10 * 10, coordLimit);
    };
    World world{10, 10};
    for (const Shape& shape : shapes) {
        const Rectangle box = bounds(shape.figure);
        world = {std::max(world.width, roomy(box.x + box.width)),
                 std::max(world.height, roomy(box.y + box.height))};
    }
    return world;
}

/// These words are those of a scene file, and the same in every language.
template <typename Value>
Result<void> readWordOf(Value& value, const auto& keywords, const QString& typed)
{
    QStringList words;
    for (const char* word : keywords) {
        words.append(QString::fromLatin1(word));
    }
    const qsizetype index = words.indexOf(typed.toLower());
    value = static_cast<Value>(std::max<qsizetype>(0, index));
    return require(index >= 0, phrase("Lesson", "Choose from: %1.").with(words.join(u", "_s)));
}

const AnyFigure* kindCalled(const QString& key)
{
    const auto kind = std::ranges::find_if(
        oneOfEachKind(), [&](const AnyFigure& each) { return each.facts().word.matches(key); });
    return kind == oneOfEachKind().end() ? nullptr : &*kind;
}

} // namespace

struct StepSceneReader::Entry {
    Keyword keyword;
    Result<void> (StepSceneReader::*read)(const QString&);
    bool once; ///< In a step.
};

const StepSceneReader::Entry* StepSceneReader::entryFor(const QString& key)
{
    static constexpr auto entries = std::to_array<Entry>({
        {keyword::scene, &StepSceneReader::readSceneLine, true},
        {keyword::world, &StepSceneReader::readWorld, true},
        {keyword::rule, &StepSceneReader::readRule, true},
        {keyword::ruleAsOnTheSwitch, &StepSceneReader::readRule, true},
        {keyword::gravity, &StepSceneReader::readGravity, true},
        {keyword::onHit, &StepSceneReader::readOnHit, true},
        {keyword::name, &StepSceneReader::readName, false},
        {keyword::role, &StepSceneReader::readRole, false},
        {keyword::colour, &StepSceneReader::readFill, false},
        {keyword::speed, &StepSceneReader::readSpeed, false},
        {keyword::picture, &StepSceneReader::readPicture, false},
        {keyword::angle, &StepSceneReader::readAngle, false},
    });
    const auto* entry =
        std::ranges::find_if(entries, [&](const Entry& each) { return each.keyword.matches(key); });
    return entry == entries.end() ? nullptr : entry;
}

Text secondTimeOf(const QString& key)
{
    return phrase("Lesson", "“%1” stands here for the second time.").with(key);
}

bool StepSceneReader::knows(const QString& key)
{
    return entryFor(key) || kindCalled(key);
}

void StepSceneReader::beginStep()
{
    m_seen.clear();
    m_ownShapes = false;
}

Result<void> StepSceneReader::read(const QString& key, const QString& value)
{
    const Entry* entry = entryFor(key);
    if (!entry) {
        return readFigure(*kindCalled(key), value);
    }
    if (entry->once && m_seen.contains(entry->keyword.english)) {
        return secondTimeOf(key);
    }
    m_seen.append(entry->keyword.english);
    return (this->*entry->read)(value);
}

Result<void> StepSceneReader::readGravity(const QString& value)
{
    const auto gravity = readWholeNumber(value, {});
    m_scene.gravity = gravity ? *gravity : 0;
    return gravity;
}

Result<void> StepSceneReader::readOnHit(const QString& value)
{
    return readWordOf(m_scene.onHit, onHitKeywords, value);
}

Result<void> StepSceneReader::readRole(const QString& value)
{
    return withLastShape([&](Shape& shape) {
        const auto read = readWordOf(shape.role, roleKeywords, value);
        return shape.role == ShapeRole::Laser && !std::holds_alternative<Segment>(shape.figure)
                   ? phrase("Lesson", "Only a segment can be a laser.")
                   : read;
    });
}

Result<void> StepSceneReader::readSceneLine(const QString& value)
{
    // Windows copies a path with quotes around it.
    const QString path = QString(value).remove(u'"').replace(u'\\', u'/');
    if (path.startsWith(u"//")) { // Merely opening it would log in to another computer.
        return phrase("Lesson", "Put the scene file in the folder of the lesson.");
    }
    const QFileInfo file(m_folder, path);
    const auto reading = file.exists() && !file.isFile()
                             ? aboutFile(path, phrase("Lesson", "This is not a scene file."))
                             : readSceneFile(file.filePath());
    if (!reading) {
        return reading.problem();
    }
    const Scene before = std::exchange(m_scene, reading->scene);
    m_worldStated = m_seen.contains(keyword::world.english);
    m_scene.world = m_worldStated ? before.world : reading->scene.world;
    settleRule(before.rule, reading->scene.rule);
    m_ownShapes = true;
    return checkShapeCount();
}

Result<void> StepSceneReader::readWorld(const QString& value)
{
    const auto size = readNumbers(value, {Field::Width, Field::Height});
    if (size) {
        m_scene.world = {size->at(0), size->at(1)};
        m_worldStated = true;
    }
    return size;
}

Result<void> StepSceneReader::readRule(const QString& value)
{
    const bool counts = keyword::yes.matches(value);
    m_scene.rule = counts ? TouchRule::Counts : TouchRule::DoesNotCount;
    return require(counts || keyword::no.matches(value),
                   phrase("Lesson", "Write “%1” or “%2” here.")
                       .with(keyword::yes.spelling(), keyword::no.spelling()));
}

Result<void> StepSceneReader::readFigure(const AnyFigure& kind, const QString& value)
{
    Scene& scene = m_scene;
    if (!std::exchange(m_ownShapes, true)) {
        scene.shapes.clear();
        scene.gravity = m_seen.contains(keyword::gravity.english) ? scene.gravity : 0;
        scene.onHit = m_seen.contains(keyword::onHit.english) ? scene.onHit : OnHit::Stop;
    }
    scene.shapes.append({freeName(scene, kind, scene.count()), kind});
    if (scene.count() <= 2) {
        settleRule(scene.rule, usualRule(scene.shapes));
    }
    const auto numbered = setFigure(scene.shapes.last(), value);
    if (!m_worldStated && !m_seen.contains(keyword::scene.english)) {
        scene.world = worldAround(scene.shapes);
    }
    return numbered ? checkShapeCount() : numbered;
}

/// A line that states the rule holds wherever in the step it stands.
void StepSceneReader::settleRule(TouchRule stated, TouchRule otherwise)
{
    m_scene.rule = m_seen.contains(keyword::rule.english) ? stated : otherwise;
}

/// Said at once, so that a huge file is not read to its end first.
Result<void> StepSceneReader::checkShapeCount()
{
    return require(m_scene.count() <= shapesPerStep,
                   phrase("Lesson", "A step can have at most %1 shapes.").with(shapesPerStep));
}

Result<void> StepSceneReader::withLastShape(const std::function<Result<void>(Shape&)>& change)
{
    return m_ownShapes && m_scene.count() > 0
               ? change(m_scene.shapes.last())
               : phrase("Lesson", "This line belongs under a shape.");
}

Result<void> StepSceneReader::readName(const QString& value)
{
    return withLastShape([&](Shape& shape) {
        shape.name = oneLine(value, wordingLimit);
        return require(!shape.name.isEmpty(), phrase("Dialog", "Type a name."));
    });
}

Result<void> StepSceneReader::readFill(const QString& value)
{
    return withLastShape([&](Shape& shape) {
        shape.colour = colourOf(value);
        return require(shape.colour.has_value(),
                       phrase("Lesson", "Write a colour such as #d9a441."));
    });
}

Result<void> StepSceneReader::readSpeed(const QString& value)
{
    return withLastShape(
        [&](Shape& shape) { return setNumbers(shape, value, {Field::SpeedX, Field::SpeedY}); });
}

Result<void> StepSceneReader::readAngle(const QString& value)
{
    return withLastShape([&](Shape& shape) -> Result<void> {
        const auto angle = readWholeNumber(value, {});
        const auto figure = angle ? turnedTo(shape.figure, *angle) : angle.problem();
        shape.figure = figure ? *figure : shape.figure;
        return figure && shape.sprite
                   ? phrase("Corners", "A shape with a picture cannot be turned.")
                   : Result<void>(figure);
    });
}

/// The name of one of the lab's pictures, or a PNG in base64, and then its offset.
Result<void> StepSceneReader::readPicture(const QString& value)
{
    return withLastShape([&](Shape& shape) -> Result<void> {
        const QString name = value.section(u' ', 0, 0);
        const auto stock = std::ranges::find(stockPictures(), name.toLower(), &StockPicture::id);
        const auto picture = stock != stockPictures().end()
                                 ? stock->load()
                                 : decodePicture(QByteArray::fromBase64(name.toLatin1()));
        const auto offset = readNumbers(value.section(u' ', 1), {Field::X, Field::Y});
        if (!picture || !offset) {
            return picture ? offset.problem() : picture.problem();
        }
        shape.sprite = Sprite{*picture, {offset->at(0), offset->at(1)}};
        return require(takesAPicture(shape.figure),
                       phrase("Lesson", "A picture belongs under a circle or a rectangle."));
    });
}

} // namespace hitbox
