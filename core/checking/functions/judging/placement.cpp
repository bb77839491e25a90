#include "core/checking/functions/judging/placement.h"

#include "core/checking/functions/lifting/path.h"

#include <cmath>
#include <numbers>

namespace hitbox::lifting {
namespace {

using Form = ShapeTerm::Form;

constexpr double tolerance = 1.01;
constexpr double farAway = 4096;

QPointF rounded(QPointF point)
{
    return {std::round(point.x()), std::round(point.y())};
}

/// Whole positions along one axis: all over, and on both sides of every place where edges meet.
QList<double> stopsAlong(double fixedFrom, double fixedSize, double moverFrom, double moverSize)
{
    constexpr int evenSteps = 16;
    const double first = fixedFrom - moverFrom - moverSize;
    const double length = fixedSize + moverSize;
    QList<double> stops{first + length / 2, 0, first - farAway, first + farAway};
    for (const double edge : {first, first + moverSize, first + fixedSize, first + length}) {
        stops << edge - 2 << edge << edge + 2;
    }
    for (int step = -evenSteps / 4; step <= evenSteps + evenSteps / 4; ++step) {
        stops.append(first + length * step / evenSteps);
    }
    for (double& stop : stops) {
        stop = std::round(stop);
    }
    return stops;
}

QList<QPointF> positionsAround(const Placement& arranged)
{
    const QRectF& a = arranged.fixed.box;
    const QRectF& b = arranged.mover.box;
    const QList<double> ys = stopsAlong(a.y(), a.height(), b.y(), b.height());
    QList<QPointF> positions;
    for (const double x : stopsAlong(a.x(), a.width(), b.x(), b.width())) {
        for (const double y : ys) {
            positions.append({x, y});
        }
    }
    return positions;
}

/// Just over a pixel inside and outside the middle of each side, and just inside each corner.
QList<QPointF> positionsAtRim(const Placement& arranged)
{
    constexpr double overPixel = 1.6;
    constexpr double hair = 0.01;
    const QRectF all = arranged.reach();
    QList<QPointF> positions;
    for (const double side : {-1, 1}) {
        for (const double other : {-1, 1}) {
            const double x = side * all.width() / 2;
            const double y = side * all.height() / 2;
            positions << all.center() + QPointF(x + other * overPixel, 0)
                      << all.center() + QPointF(0, y + other * overPixel)
                      << all.center() + QPointF(x - side * hair, other * (all.height() / 2 - hair));
        }
    }
    return positions;
}

/// Whether a body can be seen there is not known, but games do keep their shapes on the screen.
bool isOffScreen(const Placement& arranged, QPointF position)
{
    return arranged.fixed.box.center().manhattanLength() < arranged.reach().width() &&
           (position.x() < 0 || position.y() < 0);
}

/// Numbers for the inputs of one test.
class Valuation {
public:
    Valuation(const Encounter& encounter, const Values& values, int variant)
        : m_encounter(encounter), m_values(values), m_variant(static_cast<std::size_t>(variant)),
          m_open(encounter.condition.inputs())
    {
        m_open.removeIf([](const QString& path) { return meaningOfPath(path).isPlace(); });
    }

    QHash<QString, Expression> given;

    Expression operator()(const Expression& input) { return given[input.name()] = valueOf(input); }

private:
    Expression valueOf(const Expression& input)
    {
        // The second place catches code that goes wrong only where a coordinate is 0.
        constexpr std::array<QPointF, placementCount> places{QPointF(200, 170), QPointF(0, 0),
                                                             QPointF(337, 491)};
        constexpr std::array sizes{60, 36, 44, 24, 80, 30, 52, 18, 70, 12, 92};
        const QString& path = input.name();
        const PathMeaning meaning = meaningOfPath(path);
        if (m_encounter.mover.has(path)) {
            return Expression::variable(path == m_encounter.mover.x ? 0 : 1);
        }
        if (meaning.isPlace()) {
            const QPointF place = places.at(m_variant);
            return m_values.fixedPlace(path).value_or(meaning.isX() ? place.x() : place.y());
        }
        if (meaning.isSpeed) {
            return 0;
        }
        if (!m_open.contains(path)) {
            m_open.append(path);
        }
        const auto index = static_cast<std::size_t>(m_open.indexOf(path));
        return sizes.at((index * (m_variant + 1) + 3 * m_variant) % sizes.size());
    }

    const Encounter& m_encounter;
    const Values& m_values;
    std::size_t m_variant;
    QStringList m_open;
};

QRectF boxAt(const ShapeTerm& outline, QPointF mover)
{
    return QRectF(outline.left.valueAt(mover), outline.top.valueAt(mover),
                  outline.width.valueAt(mover), outline.height.valueAt(mover))
        .normalized();
}

} // namespace

QRectF Placement::reach() const
{
    return {fixed.box.topLeft() - mover.box.bottomRight(),
            fixed.box.bottomRight() - mover.box.topLeft()};
}

QList<QPointF> Placement::positionsToTry() const
{
    return positionsAround(*this);
}

double Placement::gapAt(QPointF position) const
{
    // The positions that collide form a box whose corners are rounded by the radii.
    double radius = 0;
    for (const Placed& shape : {fixed, mover}) {
        radius += shape.form == Form::Circle ? shape.box.width() / 2 : 0;
    }
    const QRectF all = reach();
    const double x = std::abs(position.x() - all.center().x()) - all.width() / 2 + radius;
    const double y = std::abs(position.y() - all.center().y()) - all.height() / 2 + radius;
    return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) - radius;
}

std::optional<QPointF> Placement::disagreement(bool clearest) const
{
    constexpr double clearGap = 12;
    const bool isRound = fixed.form == Form::Circle || mover.form == Form::Circle;
    // Past a corner, a pixel on each axis is a little more than a pixel.
    const double allowed = isRound ? tolerance : tolerance * std::numbers::sqrt2;
    std::optional<QPointF> best;
    double bestScore = 0;
    // At whole positions alone, a small ball cannot be told from a point or a square.
    const QList<QPointF> positions =
        positionsToTry() + (isRound ? positionsAtRim(*this) : QList<QPointF>());
    for (const QPointF position : positions) {
        const double gap = gapAt(position);
        if (std::abs(gap) <= allowed || condition.holdsAt(position) == (gap < 0) ||
            isOffScreen(*this, position)) {
            continue;
        }
        if (!clearest) {
            return position;
        }
        // A scene has whole positions, so one of those must show it too.
        const double wholeGap = gapAt(rounded(position));
        if (wholeGap == 0 || condition.holdsAt(rounded(position)) == (wholeGap < 0)) {
            continue;
        }
        const double score = std::abs(std::abs(gap) - clearGap);
        if (!best || score < bestScore) {
            best = position;
            bestScore = score;
        }
    }
    return best;
}

std::optional<QPointF> Placement::anyHit() const
{
    constexpr int rings = 60;
    const QPointF middle = rounded(reach().center());
    for (int ring = 0; ring <= rings; ++ring) {
        const int away = ring * (1 + ring / 12); // Finely nearby, and coarsely far out.
        for (int along = -4; along <= 4; ++along) {
            const double side = std::round(away * along / 4.0);
            for (const QPointF offset : {QPointF(side, away), QPointF(side, -away),
                                         QPointF(away, side), QPointF(-away, side)}) {
                if (condition.holdsAt(middle + offset)) {
                    return middle + offset;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<double> stepsWhile(const std::function<bool(QPointF)>& holds, QPointF from,
                                 QPointF step)
{
    constexpr int mostSteps = 1500;
    // Strides grow with the distance, and the last one is then walked step by step.
    constexpr int stepsPerGrowth = 16;
    for (int steps = 0, stride = 1; steps < mostSteps; steps += stride) {
        stride = 1 + steps / stepsPerGrowth;
        if (!holds(from + step * (steps + stride))) {
            while (stride-- > 1 && holds(from + step * (steps + 1))) {
                ++steps;
            }
            return steps;
        }
    }
    return std::nullopt;
}

std::optional<Placement> arrange(const Encounter& encounter, const ShapeTerm& fixed,
                                 const ShapeTerm& mover, const Values& values, int variant)
{
    Valuation valuation(encounter, values, variant);
    const ShapeTerm placed = fixed.withInputs(std::ref(valuation));
    const ShapeTerm moving = mover.withInputs(std::ref(valuation));
    const Placement arranged{encounter.condition.withInputs(std::ref(valuation)),
                             {fixed.form, boxAt(placed, {})},
                             {mover.form, boxAt(moving, {})},
                             valuation.given};
    const QPointF step(1, 1);
    const auto isSound = [](const Placement::Placed& shape) {
        const QRectF& box = shape.box;
        return box.topLeft().manhattanLength() + box.width() + box.height() < 4 * farAway &&
               (shape.form == Form::Point || std::min(box.width(), box.height()) >= 1);
    };
    const bool follows = boxAt(moving, step).topLeft() - arranged.mover.box.topLeft() == step;
    return follows && isSound(arranged.fixed) && isSound(arranged.mover) ? std::optional(arranged)
                                                                         : std::nullopt;
}

} // namespace hitbox::lifting
