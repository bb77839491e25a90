#include "core/checking/functions/syntax/conventions.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Reading withRoles(Reading reading, const QMap<Role, Role>& changes)
{
    for (Slot& slot : reading.inputs) {
        slot.role = changes.value(slot.role, slot.role);
    }
    return reading;
}

/// Whether the sketch ever sets this mode of p5.js, as in `rectMode(CENTER)`.
bool setsMode(const SourceOutline& outline, const QString& setter, QStringView mode)
{
    return std::ranges::any_of(outline.callsOf(setter), [&](const Node& call) {
        return call.children.value(1).name() == mode;
    });
}

/// Whether the sketch hands a value of this role to p5.js as a circle's diameter.
bool isDrawnAsDiameter(const SourceOutline& outline, const Reading& reading, Role role)
{
    if (outline.isPython() || setsMode(outline, u"ellipseMode"_s, u"RADIUS")) {
        return false;
    }
    constexpr qsizetype sizeArgument = 3; // After the function itself, x and y.
    QStringList drawn;
    for (const Node& call : outline.callsOf(u"circle"_s) + outline.callsOf(u"ellipse"_s)) {
        drawn.append(call.children.value(sizeArgument).name());
    }
    return std::ranges::any_of(reading.inputs, [&](const Slot& slot) {
        return slot.role == role && drawn.contains(slot.name);
    });
}

QList<Reading> asCircles(const SourceOutline& outline, Reading reading)
{
    using enum Role;
    for (Slot& slot : reading.inputs) {
        slot.role = roleInCircle(slot.role);
    }
    QList<Reading> all{withRoles(reading, {{Size, Diameter}})};
    if (std::ranges::count(reading.inputs, Size, &Slot::role) > 0 &&
        !isDrawnAsDiameter(outline, reading, Size)) {
        all.append(withRoles(reading, {{Size, Radius}}));
    }
    if (isDrawnAsDiameter(outline, reading, Radius)) {
        all.append(withRoles(reading, {{Size, Diameter}, {Radius, Diameter}}));
    }
    return all;
}

QList<Reading> asRectangles(const SourceOutline& outline, Reading reading)
{
    using enum Role;
    const auto anyName = [&](const auto& test) {
        return std::ranges::any_of(std::as_const(reading.inputs), test, &Slot::name);
    };
    const bool twoWidths =
        anyName(isLengthName) && std::ranges::count(reading.inputs, Height, &Slot::role) == 0;
    for (Slot& slot : reading.inputs) {
        if (twoWidths && slot.role == Width && !isLengthName(slot.name)) {
            slot.role = Height;
        }
    }
    const bool sidesAAndB = std::ranges::all_of(reading.inputs, [](const Slot& slot) {
        return (slot.role != Width && slot.role != Height) || isVagueName(slot.name);
    });
    const Reading byCentres = withRoles(reading, {{X, CentreX}, {Y, CentreY}, {Position, Centre}});
    QList<Reading> all{setsMode(outline, u"rectMode"_s, u"CENTER") ? byCentres : reading};
    if (twoWidths || (sidesAAndB && anyName(isVagueName))) {
        all.append(withRoles(reading, {{Width, Height}, {Height, Width}}));
    }
    if (anyName(
            [](const QString& name) { return name.startsWith(u"cx") || name.startsWith(u"mx"); })) {
        all.append(byCentres);
    }
    return all;
}

} // namespace

Role roleInCircle(Role role)
{
    using enum Role;
    static const QMap<Role, Role> changes{
        {CentreX, X}, {CentreY, Y}, {Centre, Position}, {Width, Diameter}};
    return changes.value(role, role);
}

QList<Reading> underEachConvention(const SourceOutline& outline, const Reading& reading)
{
    QList<Reading> plain = reading.kind == PairKind::Circles ? asCircles(outline, reading)
                                                             : asRectangles(outline, reading);
    if (reading.reply != Reply::Returns || !asksWhetherApart(reading.routine.name)) {
        return plain;
    }
    QList<Reading> inverted = plain;
    for (Reading& each : inverted) {
        each.trueMeansHit = false;
    }
    return inverted + plain;
}

} // namespace hitbox
