#include "core/checking/conventions.h"

namespace hitbox {
namespace {

Reading withRoles(Reading reading, const QMap<Role, Role>& changes)
{
    for (Slot& slot : reading.inputs) {
        slot.role = changes.value(slot.role, slot.role);
    }
    return reading;
}

/// The last name in the call's third argument, if that is no more than `d` or `this.d`.
QString thirdArgument(const SourceOutline& outline, qsizetype open)
{
    QString name;
    int commas = 0;
    for (qsizetype index = open + 1, close = outline.closing(open); index < close; ++index) {
        const Token& token = outline.at(index);
        if (token.is(u",") && token.depth == outline.at(open).depth + 1) {
            ++commas;
        } else if (commas == 2 && token.isName()) {
            name = token.text;
        } else if (commas == 2 && !token.is(u".")) {
            return {};
        }
    }
    return name;
}

/// Whether the sketch hands a value of this role to p5.js as a circle's diameter.
bool isDrawnAsDiameter(const SourceOutline& outline, const Reading& reading, Role role)
{
    if (outline.isPython() || outline.source().contains(u"ellipseMode(RADIUS)")) {
        return false;
    }
    QStringList drawn;
    for (qsizetype index = 0; index < outline.size(); ++index) {
        if (outline.at(index).isAnyOf({u"circle", u"ellipse"}) && outline.at(index + 1).is(u"(")) {
            drawn.append(thirdArgument(outline, index + 1));
        }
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
    QList<Reading> all{outline.source().contains(u"rectMode(CENTER)") ? byCentres : reading};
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
