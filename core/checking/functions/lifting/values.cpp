#include "core/checking/functions/lifting/values.h"

#include "core/checking/functions/lifting/path.h"

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

constexpr int deepestDefinition = 6;
constexpr QStringView parameterMark = u".#";

/// pygame's names for the edges of a Rect, which many programs give their own objects too.
bool isEdgeName(const QString& name)
{
    return QStringList{u"left"_s, u"right"_s, u"top"_s, u"bottom"_s, u"centerx"_s, u"centery"_s}
        .contains(name);
}

} // namespace

Values::Values(const Program& program) : m_program(program)
{
    QStringList paths = program.assigned.keys();
    paths.sort(); // So that the same program always gives the same result.
    for (const QString& path : std::as_const(paths)) {
        for (const Expression& value : program.assigned[path]) {
            const QString object = value.name().section(parameterMark.toString(), 0, 0);
            if (value.name().contains(parameterMark) && parentOf(path) == object &&
                !m_fieldOfParameter.contains(value.name())) {
                m_fieldOfParameter[value.name()] = path.sliced(object.size());
            }
        }
    }
    nameCoordinates();
}

/// Two names that are always measured together are a position, whatever they are called.
void Values::nameCoordinates()
{
    const QList<std::pair<Expression, Expression>>& points = m_program.measured;
    QHash<QString, QSet<QString>> partners;
    for (const auto& [x, y] : points) {
        partners[x.name()].insert(y.name());
        partners[y.name()].insert(x.name());
    }
    const auto isPlainName = [&](const Expression& term) {
        return term.is(Op::Input) && parentOf(term.name()).isEmpty() &&
               partners[term.name()].size() == 1 && !meaningOfPath(term.name()).isSpeed;
    };
    const auto isOpen = [&](const Expression& term) {
        return !meaningOfPath(term.name()).isPlace() && !onlyValueOf(term.name(), 0);
    };
    const auto isNameless = [&](const Expression& term) {
        return meaningOfPath(term.name()).role == Role::Unknown && isOpen(term);
    };
    QHash<QString, QString> coordinates;
    for (const auto& [x, y] : points) {
        // A size beside a coordinate may be a slip, which must stay in sight.
        if (isPlainName(x) && isPlainName(y) && !(x == y) &&
            ((isOpen(x) && isOpen(y)) || (isNameless(x) && meaningOfPath(y.name()).isY()) ||
             (meaningOfPath(x.name()).isX() && isNameless(y)))) {
            const QString point = spelled(x.name()) + u", "_s + y.name();
            coordinates[x.name()] = point + u".x"_s;
            coordinates[y.name()] = point + u".y"_s;
        }
    }
    m_coordinates = coordinates;
    m_expanded.clear();
}

QStringList Values::classesOf(const QString& object) const
{
    if (const auto known = m_classes.constFind(object); known != m_classes.cend()) {
        return *known;
    }
    QStringList classes = m_program.classesAt(object);
    if (classes.isEmpty() && m_assumed.contains(object)) {
        classes.append(m_assumed[object]);
    }
    if (classes.isEmpty()) {
        const QString name = lastNameOf(object);
        for (auto each = m_program.baseOf.keyBegin(); each != m_program.baseOf.keyEnd(); ++each) {
            if (each->compare(name, Qt::CaseInsensitive) == 0) {
                classes.append(*each);
            }
        }
    }
    for (qsizetype index = 0; index < classes.size(); ++index) {
        const QString base = m_program.baseOf.value(classes[index]);
        if (m_program.baseOf.contains(base) && !classes.contains(base)) {
            classes.append(base);
        }
    }
    m_classes.insert(object, classes);
    return classes;
}

/// What is assigned to the path itself, and to that field of its object's classes.
QList<Expression> Values::valuesOf(const QString& path) const
{
    QList<Expression> values = m_program.assigned.value(anyItem(path));
    // An object that is made elsewhere comes with values that the lab does not see.
    const QString root = path.section(u'.', 0, 0).section(u'[', 0, 0);
    if (!values.isEmpty() && root.contains(u'@') && !root.startsWith(ownObjectOf({})) &&
        !m_program.assigned.contains(root)) {
        values.append(Expression());
    }
    for (QString object = parentOf(path); !object.isEmpty(); object = parentOf(object)) {
        for (const QString& className : classesOf(object)) {
            const QString self = ownObjectOf(className);
            for (const Expression& value :
                 self == object
                     ? QList<Expression>()
                     : m_program.assigned.value(anyItem(self + path.sliced(object.size())))) {
                values.append(withObject(value, self, object));
            }
        }
    }
    return values;
}

std::optional<Expression> Values::onlyValueOf(const QString& path, int depth) const
{
    std::optional<Expression> only;
    for (const Expression& each : valuesOf(path)) {
        if (each.inputs().contains(path)) {
            return std::nullopt;
        }
        const Expression value = expanded(each, depth + 1);
        const bool isNumber = !value.contains(Op::Unknown) && !value.contains(Op::Tuple) &&
                              !value.contains(Op::New) && !value.contains(Op::Box);
        if (!isNumber || (only && !(*only == value))) {
            return std::nullopt;
        }
        only = value;
    }
    return only;
}

/// A distance may start as some number, and then be worked out anew in each frame.
std::optional<Expression> Values::onlyFormulaOf(const QString& path) const
{
    QList<Expression> values = valuesOf(path);
    const qsizetype numbers =
        values.removeIf([](const Expression& value) { return value.is(Op::Number); });
    return numbers == 1 && values.size() == 1 && values[0].is(Op::Root) &&
                   !values[0].inputs().contains(path)
               ? std::optional(values[0])
               : std::nullopt;
}

Expression Values::expanded(const Expression& term, int depth) const
{
    if (depth > deepestDefinition) {
        return term;
    }
    return term.withInputs([&](const Expression& input) {
        if (!m_expanded.contains(input.name())) {
            m_expanded[input.name()] = input; // A definition that leads back here ends here.
            const Expression value = expandedInput(input, depth);
            m_expanded[input.name()] = value;
        }
        return m_expanded[input.name()];
    });
}

Expression Values::expandedInput(const Expression& input, int depth) const
{
    const QString& path = input.name();
    if (m_coordinates.contains(path)) {
        return Expression::input(m_coordinates[path]);
    }
    const QString object = parentOf(path);
    const std::optional<Expression> value = onlyValueOf(path, depth);
    const bool isPlace = meaningOfPath(path).isPlace();
    if (path.contains(parameterMark)) {
        if (value && value->constant() && !isPlace) {
            return *value;
        }
        for (const QString& className : classesOf(object)) {
            const QString field =
                m_fieldOfParameter.value(ownObjectOf(className) + path.sliced(object.size()));
            if (!field.isEmpty()) {
                return Expression::input(object + field);
            }
        }
        return input;
    }
    const QStringList places = value ? placesOf(*value) : QStringList();
    if (value && places.isEmpty() && !isPlace) {
        return *value;
    }
    const auto isOwn = [&](const QString& place) {
        return !place.contains(parameterMark) && !parentOf(place).isEmpty() &&
               isWithin(path, parentOf(place));
    };
    if (value && !places.isEmpty() && (!isPlace || std::ranges::all_of(places, isOwn))) {
        return *value;
    }
    if (value && value->is(Op::Input) && isPointer(value->name()) &&
        meaningOfPath(path).owner.isEmpty()) {
        return *value;
    }
    if (const auto formula = isPlace ? std::nullopt : onlyFormulaOf(path)) {
        return expanded(*formula, depth + 1);
    }
    // A pipe's own `top` and `bottom` are the lengths of its two parts.
    const bool isOwnNumber =
        std::ranges::any_of(valuesOf(path),
                            [](const Expression& each) { return placesOf(each).isEmpty(); }) &&
        lastNameOf(object) != u"rect" &&
        std::ranges::none_of(valuesOf(object),
                             [](const Expression& each) { return each.is(Op::Box); });
    if (!object.isEmpty() && !isOwnNumber && isEdgeName(lastNameOf(path)) && !path.endsWith(u']')) {
        return expanded(edgeOf(boxOf(Expression::input(object)), lastNameOf(path)), depth + 1);
    }
    return input;
}

std::optional<double> Values::fixedPlace(const QString& path) const
{
    const std::optional<Expression> value = onlyValueOf(path, 0);
    return value ? value->constant() : std::nullopt;
}

bool Values::followsPointer(const QString& path) const
{
    QList<Expression> values = valuesOf(path);
    values.removeIf([](const Expression& value) { return value.constant().has_value(); });
    return !values.isEmpty() && std::ranges::all_of(values, [](const Expression& value) {
        const QStringList places = placesOf(value);
        return places.size() == 1 && isPointer(places[0]) && value.inputs() == places;
    });
}

Expression withObject(const Expression& term, const QString& from, const QString& to)
{
    return term.withInputs([&](const Expression& input) {
        return isWithin(input.name(), from)
                   ? Expression::input(to + input.name().sliced(from.size()))
                   : input;
    });
}

QStringList placesOf(const Expression& term)
{
    QStringList paths = term.inputs();
    paths.removeIf([](const QString& path) { return !meaningOfPath(path).isPlace(); });
    return paths;
}

} // namespace hitbox::lifting
