#include "core/checking/tutor/reading_binding.h"

#include "core/checking/functions/lifting/path.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::lifting {
namespace {

/// `steps` are the fields and items that are still to be taken from what has this role.
std::optional<Expression> termOf(const Reading& reading, Role role, int shape,
                                 const QStringList& steps)
{
    const auto number = [shape](int index) { return Expression::variable(4 * shape + index); };
    const std::array<Expression, 9> numbers{number(0),
                                            number(1),
                                            number(2),
                                            number(3),
                                            number(2) / 2,
                                            number(0) + number(2),
                                            number(1) + number(3),
                                            number(0) + number(2) / 2,
                                            number(1) + number(3) / 2};
    const Role plain = role == Role::Diameter || role == Role::Size ? Role::Width : role;
    if (plain < Role::Position || steps.isEmpty()) {
        return plain < Role::Position && steps.isEmpty()
                   ? std::optional(numbers.at(static_cast<std::size_t>(plain)))
                   : std::nullopt;
    }
    if (role == Role::Whole) {
        qsizetype item = 0;
        for (const Slot& slot : reading.inputs) {
            if (slot.isOfBothShapes() &&
                steps[0] ==
                    (slot.place == Slot::Place::Item ? QString::number(item++) : slot.name)) {
                return termOf(reading, slot.role, shape, steps.sliced(1));
            }
        }
        return std::nullopt;
    }
    static const QHash<Role, std::pair<Role, Role>> pairs{
        {Role::Position, {Role::X, Role::Y}},
        {Role::FarCorner, {Role::Right, Role::Bottom}},
        {Role::Sizes, {Role::Width, Role::Height}},
        {Role::Centre, {Role::CentreX, Role::CentreY}}};
    const bool isFirst = QStringList{u"0"_s, u"x"_s, u"w"_s, u"width"_s}.contains(steps[0]);
    return pairs.contains(role) ? termOf(reading, isFirst ? pairs[role].first : pairs[role].second,
                                         shape, steps.sliced(1))
                                : std::nullopt;
}

} // namespace

Expression givenUnder(const Reading& reading, const Expression& input)
{
    static const QRegularExpression separator(uR"([.\[\]]+)"_s);
    const QStringList steps = spelled(input.name()).split(separator, Qt::SkipEmptyParts);
    const bool isOwn = input.name().startsWith(ownObjectOf({}));
    for (const Slot& slot : steps.isEmpty() ? QList<Slot>() : reading.inputs) {
        std::optional<Expression> term;
        if (isOwn && slot.place == Slot::Place::Self) {
            term = termOf(reading, Role::Whole, slot.shape, steps.sliced(1));
        } else if (isOwn && slot.place == Slot::Place::Own && steps.value(1) == slot.name) {
            term = termOf(reading, slot.role, slot.shape, steps.sliced(2));
        } else if (!isOwn && slot.place <= Slot::Place::Global && steps[0] == slot.name) {
            term = termOf(reading, slot.role, slot.shape, steps.sliced(1));
        }
        if (term) {
            return *term;
        }
    }
    return input;
}

QStringList pathsGivenUnder(const Reading& reading)
{
    const QString self = ownObjectOf(reading.routine.className);
    QStringList paths;
    for (const Slot& whole : reading.inputs) {
        if (whole.isOfBothShapes()) {
            continue;
        }
        const QString own = whole.place == Slot::Place::Own ? self + u'.' + whole.name : whole.name;
        const QString root = whole.place == Slot::Place::Self ? self : own;
        paths.append(root);
        qsizetype item = 0;
        for (const Slot& part : reading.inputs) {
            if (part.place == Slot::Place::Item) {
                paths.append(u"%1[%2]"_s.arg(root).arg(item++));
            } else if (part.place == Slot::Place::Field) {
                paths.append(reading.form == ShapeForm::Dict ? QString() : root + u'.' + part.name);
            }
        }
    }
    return paths;
}

} // namespace hitbox::lifting
