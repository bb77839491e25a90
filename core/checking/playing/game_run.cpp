#include "core/checking/playing/game_run.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr qsizetype mostShapesInFrame = 2000;
constexpr double furthest = coordLimit / 2.0;

double boundedNumber(const QJsonValue& value)
{
    return std::clamp(value.toDouble(), -furthest, furthest);
}

QList<DrawnShape> shapesOf(const QJsonArray& json)
{
    QList<DrawnShape> shapes;
    QHash<int, int> turns;
    for (qsizetype index = 0; index < std::min(json.size(), mostShapesInFrame); ++index) {
        const QJsonArray shape = json[index].toArray();
        const int site = std::max(0, shape[0].toInt());
        shapes.append({{site, turns[site]++},
                       shape[1].toInt() == 1,
                       QRectF(boundedNumber(shape[2]), boundedNumber(shape[3]),
                              boundedNumber(shape[4]), boundedNumber(shape[5]))
                           .normalized()});
    }
    return shapes;
}

TestMade testOf(const QJsonArray& json)
{
    TestMade made{json[0].toInt(), json[1].toBool()};
    for (const auto& value : json[2].toArray()) {
        TestMade::Value& read =
            made.values.emplace_back(TestMade::Value{.isMissing = value.isString()});
        for (const auto& number : value.isDouble() ? QJsonArray{value} : value.toArray()) {
            read.numbers.append(boundedNumber(number));
        }
    }
    return made;
}

} // namespace

GameRun::GameRun(const WiredGame& game, const std::atomic_bool& cancelled, ForcedAnswer forced)
    : m_engine(game.project.dialect(), cancelled)
{
    QJsonArray scripts;
    qsizetype lines = 0;
    for (const SourceFile& script : game.scripts) {
        scripts.append(QJsonObject{
            {u"module"_s, script.module()}, {u"source"_s, script.text}, {u"linesBefore"_s, lines}});
        lines += script.text.count(u'\n') + 1;
    }
    QJsonObject pictures;
    for (const auto& [name, size] : game.project.pictures.asKeyValueRange()) {
        pictures[name] = QJsonArray{size.width(), size.height()};
    }
    m_firstRequest = {

        {u"play"_s, QJsonObject{{u"scripts"_s, scripts},
                                {u"pictures"_s, pictures},
                                {u"force"_s, QJsonArray{forced.test, forced.turn, forced.fromFrame,
                                                        forced.answer}}}}};
}

QList<GameFrame> GameRun::play(const QList<GameInput>& inputs)
{
    if (m_end || inputs.isEmpty()) {
        return {};
    }
    QJsonArray given;
    for (const GameInput& input : inputs) {
        given.append(QJsonObject{{u"x"_s, input.mouse.x()},
                                 {u"y"_s, input.mouse.y()},
                                 {u"down"_s, input.isPressed},
                                 {u"keys"_s, QJsonArray::fromStringList(input.keys)}});
    }
    QJsonObject request = std::exchange(m_firstRequest, {});
    request[u"inputs"] = given;
    const EngineReply reply = m_engine.ask(request, 3 * workPerSecond);
    QJsonArray played;
    for (const QJsonValue& part : reply.parts) {
        if (part[u"guessed"].toBool()) {
            m_guessed = true;
        } else {
            played.append(part);
        }
    }

    QList<GameFrame> frames;
    for (qsizetype index = 0; index < std::min(played.size(), inputs.size()); ++index) {
        const QJsonObject json = played[index].toObject();
        if (json[u"draws"].toBool()) {
            m_onScreen = shapesOf(json[u"shapes"].toArray());
        }
        const QJsonArray size = json[u"size"].toArray();
        GameFrame& frame = frames.emplace_back(GameFrame{
            .input = inputs[index],
            .shapes = m_onScreen,
            .printed = json[u"printed"].toString(),
            .touches = json[u"touches"].toString(),
            .stopped = json[u"stopped"].toBool(),
            .size = QSizeF(boundedNumber(size[0]), boundedNumber(size[1])).expandedTo({1, 1}),
            .framesPerSecond = std::clamp(qRound(boundedNumber(json[u"rate"])), 1, 60)});
        frame.shapes.append(
            {{DrawnShape::mouseSite, 0}, false, QRectF(frame.input.mouse, QSizeF(0, 0))});
        for (const auto& test : json[u"tests"].toArray()) {
            frame.tests.append(testOf(test.toArray()));
        }
    }
    if (frames.size() < inputs.size()) {
        m_end = GameEnd{reply.error};
    }
    return frames;
}

} // namespace hitbox
