#include "core/checking/line_judge.h"

#include "core/checking/functions/judging/probes.h"
#include "core/checking/functions/lifting/path.h"
#include "core/checking/functions/lifting/program.h"
#include "core/checking/functions/syntax/parser.h"
#include "core/engine/causes.h"
#include "core/mistakes/mistake.h"
#include "core/scene/field.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// In the order of the function's parameters.
lifting::Numbers parametersAt(const Pair& pair)
{
    lifting::Numbers numbers{};
    std::size_t index = 0;
    for (const Shape* shape : {&pair.first, &pair.second}) {
        for (const Field field : fieldsOf(shape->figure)) {
            numbers.at(index++) = static_cast<double>(valueOf(*shape, field));
        }
    }
    return numbers;
}

/// Each line gives a name its value, and a last one returns something that the lifter takes up.
WrittenFunction withEveryLineNamed(WrittenFunction function)
{
    for (WrittenLine& line : function.lines) {
        line.name = line.name.isEmpty() ? u"returnedValue"_s : line.name;
    }
    function.lines.append({{}, function.parameters().first(2).join(u" < "_s)});
    return function;
}

/// A figure of the same kind as `kind`, where a probe has `figure`.
AnyFigure likeKind(const AnyFigure& kind, const Figure& figure)
{
    const Rectangle box = bounds(figure);
    if (std::holds_alternative<Circle>(kind)) {
        return Circle{position(figure), std::max<Coord>(1, box.width / 2)};
    }
    return std::holds_alternative<Point>(kind) ? AnyFigure(position(figure)) : AnyFigure(box);
}

/// First the scene itself, then its second shape further and further off, and then other sizes.
QList<Scene> scenesToTry(const Scene& start)
{
    constexpr Coord mostColumns = 60;
    const Coord step = std::max(start.world.width, start.world.height) / mostColumns + 1;
    const AnyFigure second = start.shapes[1].figure;
    const Rectangle box = bounds(second);
    QList<AnyFigure> places{second};
    for (Coord y = 0; y + box.height <= start.world.height; y += step) {
        for (Coord x = 0; x + box.width <= start.world.width; x += step) {
            places.append(movedBy(second, {x - box.x, y - box.y}));
        }
    }
    std::ranges::stable_sort(places, {}, [&](const AnyFigure& place) {
        return distanceSquared(position(place), position(second));
    });
    QList<Scene> scenes;
    for (const AnyFigure& place : std::as_const(places)) {
        scenes.emplaceBack(start).shapes[1].figure = place;
    }
    const bool isRound = std::holds_alternative<Circle>(start.shapes[0].figure);
    QList<Probe> probes = probesFor({.kind = isRound ? PairKind::Circles : PairKind::Rectangles});
    std::ranges::stable_sort(probes, {}, awkwardness);
    for (const Probe& probe : std::as_const(probes)) {
        Scene& scene = scenes.emplaceBack(start);
        scene.shapes[0].figure = likeKind(start.shapes[0].figure, probe.a);
        scene.shapes[1].figure = likeKind(second, probe.b);
    }
    return scenes;
}

/// Whether the model's answer would turn on a hair's breadth: there the rule for touching decides.
bool isOnTheEdge(const LineValue& model, const Pair& pair)
{
    const Rectangle a = bounds(pair.first.figure);
    const Rectangle b = bounds(pair.second.figure);
    const bool hasEdges = !std::holds_alternative<Circle>(pair.first.figure);
    return model.isYesOrNo &&
           (relation(pair.first.figure, pair.second.figure) == Relation::Touching ||
            (hasEdges && Probe{a, b}.isEdgeToEdge()));
}

} // namespace

bool LineValue::holdsAt(const Pair& pair) const
{
    const double value = at(pair);
    return value != 0 && !std::isnan(value);
}

Result<QList<LineValue>> valuesOf(const WrittenFunction& function,
                                  const std::atomic_bool& cancelled)
{
    if (const auto there = requireEngine(); !there) {
        return there.problem();
    }
    const WrittenFunction named = withEveryLineNamed(function);
    const QString source = named.source();
    Engine engine(function.dialect, cancelled);
    if (const auto error = syntaxErrorIn(engine, source)) {
        return causeOf(*error, source.section(u'\n', error->line - 1, error->line - 1),
                       function.dialect);
    }
    const Node tree = syntaxTree(engine, source);
    if (tree.has([](const Node& node) { return node.is(Node::Kind::Binary, {u"^"}); })) {
        return symbols("%1. %2", entryOf(Mistake::CaretPower).name,
                       entryOf(Mistake::CaretPower).hint);
    }
    const lifting::Program program = lifting::liftProgram(tree, function.dialect);
    const auto site = std::ranges::find_if(program.sites, &lifting::Site::isReturned);
    const Text beyondTheLab = phrase(
        "Write",
        "The lab cannot work this out. Use the function's own names, numbers, + - * / and sqrt.");
    if (site == program.sites.end()) {
        return beyondTheLab;
    }
    QList<LineValue> values;
    for (const WrittenLine& line : named.lines.first(function.lines.size())) {
        const lifting::Expression value =
            program.assigned.value(u"%1@%2"_s.arg(line.name).arg(site->line))
                .value(0)
                .withInputs([&](const lifting::Expression& input) {
                    const qsizetype index = site->parameters.indexOf(input.name());
                    return index < 0 ? input
                                     : lifting::Expression::variable(static_cast<int>(index));
                });
        if (const QStringList unknown = value.inputs(); !unknown.isEmpty()) {
            return phrase("Write", "The function has no “%1”. Use the names in the lines above.")
                .with(oneLine(lifting::lastNameOf(unknown.first()), 40));
        }
        if (value.contains(lifting::Op::Unknown)) {
            return beyondTheLab;
        }
        values.append({value.isYesOrNo(),
                       [value](const Pair& pair) { return value.valueFor(parametersAt(pair)); }});
    }
    return values;
}

std::optional<LineFault> faultOfLine(const WrittenLine& line, const LineValue& typed,
                                     const LineValue& model, const Scene& scene, bool strict)
{
    const bool mayBeNegative = line.name == u"dx" || line.name == u"dy"; // It is squared later.
    std::optional<LineFault> atTheEdge;
    for (const Scene& each : scenesToTry(scene)) {
        const Pair pair = pairAt(each, {0, 1});
        const double error = mayBeNegative ? std::abs(typed.at(pair)) - std::abs(model.at(pair))
                                           : typed.at(pair) - model.at(pair);
        if (std::abs(error) < 1e-6) {
            continue;
        }
        if (!isOnTheEdge(model, pair)) {
            return LineFault{each};
        }
        if (strict && !atTheEdge) {
            atTheEdge = LineFault{each, true};
        }
    }
    return atTheEdge;
}

} // namespace hitbox
