#include "core/checking/games/running/frame.h"

#include <QJsonArray>

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

double numberIn(const QJsonValue& json)
{
    return json.toDouble(std::numeric_limits<double>::quiet_NaN());
}

TestedShape shapeOf(const QJsonArray& json)
{
    const QString kind = json.at(0).toString();
    const QPointF at(numberIn(json.at(1)), numberIn(json.at(2)));
    if (kind == u"rect") {
        return {TestedShape::Kind::Rectangle,
                {at, QSizeF(numberIn(json.at(3)), numberIn(json.at(4)))}};
    }
    if (kind == u"circle") {
        const double diameter = numberIn(json.at(3));
        return {TestedShape::Kind::Circle,
                {at - QPointF(diameter, diameter) / 2, QSizeF(diameter, diameter)}};
    }
    if (kind == u"point") {
        return {TestedShape::Kind::Point, {at, QSizeF(0, 0)}};
    }
    // Of any other shape it only matters which things its numbers follow.
    QPointF sum;
    for (qsizetype index = 1; index < json.size(); ++index) {
        (index % 2 == 1 ? sum.rx() : sum.ry()) +=
            numberIn(json.at(index)) * static_cast<double>(index);
    }
    return {TestedShape::Kind::Other, {sum, QSizeF(0, 0)}};
}

Record recordOf(const QJsonArray& json)
{
    Record record{.site = json.at(0).toInt()};
    if (record.isWatch()) {
        for (std::size_t index = 0; index < record.values.size(); ++index) {
            record.values.at(index) = numberIn(json.at(static_cast<qsizetype>(index) + 1));
        }
        return record;
    }
    record.callStack = json.at(1).toInt();
    record.answer = json.at(4).toBool();
    if (json.at(2).isArray()) {
        record.shapes = {shapeOf(json.at(2).toArray()), shapeOf(json.at(3).toArray())};
        const auto& [first, second] = record.shapes;
        record.values = {first.box.x(), first.box.y(), second.box.x(), second.box.y()};
    } else if (json.at(3).isNull()) {
        record.start = std::max(0, json.at(2).toInt());
    } else {
        record.values = {numberIn(json.at(2)), numberIn(json.at(3))};
    }
    return record;
}

QList<Draw> buttonsOf(const QJsonArray& json)
{
    QList<Draw> draws;
    for (const QJsonValue button : json) {
        const QRectF box(button[0].toDouble(), button[1].toDouble(), button[2].toDouble(),
                         button[3].toDouble());
        const QString label = button[4].toString().left(40);
        QRectF words(0, 0, std::min(box.width() - 4, 7.0 * static_cast<double>(label.size())), 13);
        words.moveCenter(box.center());
        draws.append(
            {.fill = QColor(239, 239, 239), .stroke = Qt::darkGray, .box = box, .cornerRadius = 3});
        draws.append({.kind = Draw::Kind::Text, .fill = Qt::black, .box = words, .text = label});
    }
    return draws;
}

} // namespace

QJsonObject Step::toJson() const
{
    QJsonArray given;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Mouse) {
            given.append(QJsonArray{u"mouse"_s, event.position.x(), event.position.y()});
        } else if (event.kind == Event::Kind::Key) {
            given.append(QJsonArray{u"key"_s, event.key, event.isDown});
        } else {
            given.append(QJsonArray{u"button"_s, event.button, event.isDown});
        }
    }
    QJsonArray values;
    for (const auto& [index, value] : put) {
        values.append(QJsonArray{index, value});
    }
    QJsonArray watched;
    std::ranges::copy(watch, std::back_inserter(watched));
    QJsonObject json{{u"events"_s, given},  {u"put"_s, values},
                     {u"watch"_s, watched}, {u"flip"_s, flip.value_or(-1)},
                     {u"trace"_s, trace},   {u"cover"_s, cover},
                     {u"read"_s, read},     {u"blind"_s, blind}};
    if (!set.isEmpty()) {
        QJsonObject byPath;
        for (const auto& [path, value] : set.asKeyValueRange()) {
            byPath[path] = value;
        }
        json[u"set"] = byPath;
    }
    return json;
}

QList<Variable> Variable::fromJson(const QJsonValue& json)
{
    QList<Variable> variables;
    const QJsonArray all = json.toArray();
    for (const QJsonValue each : all) {
        variables.append({each[0].toString(),
                          each[1].isDouble() ? std::optional(each[1].toDouble()) : std::nullopt,
                          each[1].toString(), each[2].toString()});
    }
    return variables;
}

bool Record::hasNan() const
{
    const auto isNan = [](double value) { return std::isnan(value); };
    return std::ranges::any_of(values, isNan) || isNan(shapes[0].box.height()) ||
           isNan(shapes[1].box.height());
}

QSet<int> Frame::sitesRun() const
{
    QSet<int> sites;
    for (const int covered : cover) {
        sites.insert(covered / 2);
    }
    return sites;
}

Frame Frame::fromJson(const QJsonObject& json)
{
    Frame frame{.size = QSize(json[u"size"][0].toInt(), json[u"size"][1].toInt())
                            .boundedTo({largestScreen, largestScreen}),
                .milliseconds = json[u"milliseconds"].toDouble(),
                .hasStopped = json[u"stopped"].toBool(),
                .sounds = json[u"sounds"].toInt(),
                .printed = json[u"printed"].toString(),
                .buttons = buttonsOf(json[u"buttons"].toArray()),
                .variables = Variable::fromJson(json[u"variables"])};
    QHash<std::pair<int, int>, int> turns;
    const QJsonArray trace = json[u"trace"].toArray();
    frame.trace.reserve(trace.size());
    for (const QJsonValue each : trace) {
        Record& record = frame.trace.emplace_back(recordOf(each.toArray()));
        record.turn = turns[{record.site, record.callStack}]++;
    }
    for (const auto& each : json[u"cover"].toArray()) {
        frame.cover.insert(each.toInt());
    }
    return frame;
}

} // namespace hitbox::games
