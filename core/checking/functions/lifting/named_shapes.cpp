#include "core/checking/functions/lifting/named_shapes.h"

#include "core/checking/functions/lifting/path.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

using Form = ShapeTerm::Form;

constexpr qsizetype mostSizes = 4;

/// Two objects of one class, or such as `box1` and `box2`, or `a.box` and `b.box`. If one has a
/// size, so has the other.
bool areAlike(const Body& a, const Body& b, const Values& values)
{
    static const QRegularExpression number(uR"(\d+$)"_s);
    static const QRegularExpression box(u"box|rect"_s, QRegularExpression::CaseInsensitiveOption);
    const QString first = parentOf(a.x);
    const QString second = parentOf(b.x);
    const QStringList classes = values.classesOf(first);
    return !first.isEmpty() && first != second &&
           ((!classes.isEmpty() && classes == values.classesOf(second)) ||
            spelled(first).remove(number) == spelled(second).remove(number) ||
            (a.x.endsWith(u']') && lastNameOf(first) == lastNameOf(second) &&
             lastNameOf(first).contains(box)));
}

/// A test that leaves out one rectangle's height still shows, on the other, what it is called.
QStringList withMissingSide(QStringList sizes, const Body& body, const QStringList& used)
{
    const auto isSide = [](const QString& path) {
        return QList{Role::Width, Role::Height}.contains(meaningOfPath(path).role);
    };
    if (sizes.size() != 1 || !isSide(sizes[0]) || parentOf(body.x).isEmpty() ||
        parentOf(sizes[0]) != parentOf(body.x)) {
        return sizes;
    }
    for (const QString& path : used) {
        if (isSide(path) && meaningOfPath(path).role != meaningOfPath(sizes[0]).role &&
            !parentOf(path).isEmpty()) {
            return sizes << parentOf(body.x) + u'.' + lastNameOf(path);
        }
    }
    return sizes;
}

/// The sizes that carry the body's name, or else those that carry no body's.
QStringList sizesFor(const Body& body, const Encounter& encounter, const QStringList& parameters)
{
    QStringList own;
    QStringList shared;
    const QStringList used = encounter.condition.inputs();
    QStringList paths = used + parameters;
    paths.removeDuplicates();
    for (const QString& path : std::as_const(paths)) {
        const PathMeaning meaning = meaningOfPath(path);
        const bool isUsed = used.contains(path);
        const bool isItsField = !parentOf(path).isEmpty() && parentOf(path) == parentOf(body.x) &&
                                meaning.role == Role::Unknown;
        const bool mayBeSize = meaning.isSize() || (isUsed && meaning.role == Role::Unknown);
        if (meaning.isSpeed || !mayBeSize) {
            continue;
        }
        const Body& other = body.x == encounter.mover.x ? encounter.fixed : encounter.mover;
        if (meaning.owner == body.owner || isItsField) {
            own.append(path);
        } else if (meaning.isSize() && (meaning.owner != other.owner || other.owner.isEmpty())) {
            shared.append(path);
        }
    }
    return own.isEmpty() ? shared.mid(0, mostSizes)
                         : withMissingSide(own.mid(0, mostSizes), body, used);
}

QList<NamedShape> shapesWith(const Body& body, const QStringList& sizes, const Values& values)
{
    using Source = NamedShape::Source;
    const Expression x = Expression::input(body.x);
    const Expression y = Expression::input(body.y);
    const auto roleOf = [](const QString& path) { return meaningOfPath(path).role; };
    const bool hasHeight = std::ranges::count(sizes, Role::Height, roleOf) > 0;
    const bool namesCorner = namesAnEdge(body.x);
    QList<NamedShape> boxes;
    QList<NamedShape> circles;
    for (const QString& first : sizes) {
        const Role role = roleOf(first);
        const Expression size = values.expanded(Expression::input(first));
        const bool isAnySize = role == Role::Size || role == Role::Unknown;
        for (const QString& second : sizes) {
            const bool isSquare = isAnySize && first == second && !hasHeight;
            const bool endsTuple = first.endsWith(u"[2]") && second.endsWith(u"[3]");
            // As in Dutch, where a breedte beside a lengte runs down.
            const bool areTwoSides =
                role == Role::Width && roleOf(second) == role && first != second && !hasHeight;
            if (isSquare || endsTuple || areTwoSides ||
                ((role == Role::Width || isAnySize) && roleOf(second) == Role::Height)) {
                const Expression height = values.expanded(Expression::input(second));
                boxes.append({{Form::Rectangle, x, y, size, height}, Source::NamedFromCorner});
                if (!namesCorner) {
                    boxes.append({ShapeTerm::around(Form::Rectangle, x, y, size, height),
                                  Source::NamedFromCentre});
                }
            }
        }
        if (role == Role::Radius || isAnySize) {
            circles.append({ShapeTerm::around(Form::Circle, x, y, size * 2, size * 2),
                            Source::NamedRadius, spelled(first)});
        }
        if (role == Role::Diameter || isAnySize || (role == Role::Width && !hasHeight)) {
            circles.append({ShapeTerm::around(Form::Circle, x, y, size, size),
                            Source::NamedDiameter, spelled(first)});
        }
    }
    return boxes + circles;
}

} // namespace

QList<NamedShape> namedShapesOf(const Body& body, const Encounter& encounter,
                                const QStringList& parameters, const Values& values)
{
    if (!body.isWhole()) {
        return {};
    }
    const ShapeTerm point{Form::Point, Expression::input(body.x), Expression::input(body.y)};
    const QStringList sizes = sizesFor(body, encounter, parameters);
    const bool hasOwnSize = std::ranges::any_of(
        sizes, [&](const QString& path) { return meaningOfPath(path).owner == body.owner; });
    const bool isBare = !hasOwnSize || body.owner.isEmpty();
    if ((isPointer(body.x) && isPointer(body.y)) ||
        (isBare && values.followsPointer(body.x) && values.followsPointer(body.y) &&
         parentOf(body.x).isEmpty())) {
        // The test may ask for the mouse, and mean the thing that is kept there.
        QStringList carried = sizes;
        carried.removeIf(
            [&](const QString& size) { return !values.followsPointer(parentOf(size) + u".x"_s); });
        return QList<NamedShape>{{point, NamedShape::Source::Pointer}} +
               shapesWith(body, carried, values);
    }
    const bool borrows = std::ranges::any_of(sizes, [&](const QString& path) {
        const QString owner = meaningOfPath(path).owner;
        return !owner.isEmpty() && owner != body.owner && parentOf(path) != parentOf(body.x);
    });
    QList<NamedShape> shapes = shapesWith(body, sizes, values);
    for (NamedShape& shape : shapes) {
        shape.isBorrowed = borrows;
    }
    const bool mustHaveSize = hasOwnSize || areAlike(encounter.fixed, encounter.mover, values);
    return shapes << NamedShape{point, mustHaveSize ? NamedShape::Source::Unseen
                                                    : NamedShape::Source::Sizeless};
}

} // namespace hitbox::lifting
