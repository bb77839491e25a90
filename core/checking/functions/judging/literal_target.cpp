#include "core/checking/functions/judging/literal_target.h"

namespace hitbox::lifting {
namespace {

constexpr qsizetype mostStops = 60;

/// A literal place is one of the test's own numbers, or next to one.
void gatherStops(const Expression& term, QList<double>& stops)
{
    if (const auto number = term.constant();
        number && !stops.contains(*number) && stops.size() < mostStops) {
        stops << *number << *number - 1 << *number + 1;
    }
    for (const Expression& part : term.parts()) {
        gatherStops(part, stops);
    }
}

std::optional<QPointF> hitAmongOwnNumbers(const Expression& condition)
{
    QList<double> stops;
    gatherStops(condition, stops);
    for (const double x : std::as_const(stops)) {
        for (const double y : std::as_const(stops)) {
            if (condition.holdsAt({x, y})) {
                return QPointF(x, y);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<NamedShape> unseenTargetOf(const Encounter& encounter, const Values& values)
{
    using Form = ShapeTerm::Form;
    const ShapeTerm mover{Form::Point, Expression::input(encounter.mover.x),
                          Expression::input(encounter.mover.y)};
    const auto bare = arrange(encounter, {Form::Point, 0, 0}, mover, values, 0);
    const std::optional<QPointF> hit = bare ? hitAmongOwnNumbers(bare->condition) : std::nullopt;
    if (!bare || !hit) {
        return std::nullopt;
    }
    const auto saysYes = [&](QPointF at) { return bare->condition.holdsAt(at); };
    const auto reach = [&](QPointF direction) {
        return stepsWhile(saysYes, *hit, direction).value_or(0);
    };
    const auto [left, right, up, down] = sideDirections;
    const QRectF region(*hit - QPointF(reach(left), reach(up)),
                        *hit + QPointF(reach(right), reach(down)));
    if (std::min(region.width(), region.height()) >= fieldSize ||
        std::max(region.width(), region.height()) < 1) {
        return std::nullopt;
    }
    const Body& body = encounter.fixed;
    return NamedShape{{Form::Point,
                       body.x.isEmpty() ? region.center().x() : Expression::input(body.x),
                       body.y.isEmpty() ? region.center().y() : Expression::input(body.y)},
                      NamedShape::Source::Unseen};
}

} // namespace hitbox::lifting
