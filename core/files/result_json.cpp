#include "core/files/result_json.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QString keywordOf(Relation relation)
{
    switch (relation) {
    case Relation::Apart:
        return u"apart"_s;
    case Relation::Touching:
        return u"touching"_s;
    case Relation::Overlapping:
        break;
    }
    return u"overlapping"_s;
}

QJsonValue json(Coord value)
{
    return static_cast<qint64>(value);
}

} // namespace

QJsonObject explainJson(const QString& path, const Pair& pair)
{
    const Figure& a = pair.first.figure;
    const Figure& b = pair.second.figure;
    const Relation how = relation(a, b);
    QJsonObject result{{u"file"_s, path},
                       {u"relation"_s, keywordOf(how)},
                       {u"collides"_s, collides(how, pair.rule)},
                       {u"touchingCounts"_s, pair.touchingCounts()}};
    switch (pair.kind()) {
    case PairKind::Circles:
        result[u"distanceSquared"] = json(distanceSquared(position(a), position(b)));
        result[u"radiusSum"] = json(std::get<Circle>(a).radius + std::get<Circle>(b).radius);
        break;
    case PairKind::Rectangles: {
        QJsonArray conditions;
        for (const bool answer : fourQuestions(bounds(a), bounds(b), pair.rule)) {
            conditions.append(answer);
        }
        result[u"conditions"] = conditions;
        break;
    }
    case PairKind::CircleAndRectangle: {
        const Point nearest = nearestPoint(bounds(b), position(a));
        result[u"nearestPoint"] = QJsonObject{{u"x"_s, json(nearest.x)}, {u"y"_s, json(nearest.y)}};
        result[u"distanceSquared"] = json(distanceSquared(position(a), nearest));
        result[u"radius"] = json(std::get<Circle>(a).radius);
        break;
    }
    }
    return result;
}

QJsonObject runJson(const QString& path, const RunResult& result)
{
    const auto frame = [](std::optional<Coord> value) {
        return value ? json(*value) : QJsonValue();
    };
    return {{u"file"_s, path},
            {u"firstHit"_s, frame(result.firstHit)},
            {u"passedThrough"_s, frame(result.passedThrough)}};
}

} // namespace hitbox
