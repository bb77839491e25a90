#include "core/checking/functions/syntax/conventions.h"
#include "core/checking/functions/syntax/usage.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using Place = Slot::Place;

bool isShape(const Slot& slot)
{
    return slot.role == Role::Whole || slot.role == Role::List;
}

QString ownerOf(const Slot& slot)
{
    return isShape(slot) ? u'=' + slot.name : meaningOf(slot.name).owner;
}

QStringList ownersOf(const QList<Slot>& inputs)
{
    QStringList owners;
    for (const Slot& slot : inputs) {
        if (isPlacing(slot.role)) {
            owners.append(ownerOf(slot));
        }
    }
    owners.removeDuplicates();
    return owners;
}

/// For x1, y1, x2, y2, x3, y3, x4, y4 and the like: by the order in which each role comes.
void assignInOrder(QList<Slot>& inputs, int perShape)
{
    QMap<Role, int> seen;
    for (Slot& slot : inputs) {
        const int count = seen[slot.role]++;
        const bool coordinate = slot.role == Role::X || slot.role == Role::Y;
        slot.shape = std::min(1, coordinate ? count / perShape : count);
        if (coordinate && count % perShape == 1) {
            slot.role = slot.role == Role::X ? Role::Right : Role::Bottom;
        }
    }
}

/// Which shape each input belongs to. False if the names do not tell.
bool assignShapes(QList<Slot>& inputs)
{
    QStringList owners = ownersOf(inputs);
    const bool parameters = std::ranges::all_of(
        inputs, [](const Slot& slot) { return slot.place == Place::Parameter; });
    if (parameters && std::ranges::count(inputs, Role::X, &Slot::role) == 4) {
        assignInOrder(inputs, 2);
        return true;
    }
    if (owners.size() != 2) {
        return false;
    }
    if (owners == QStringList{u"2"_s, u"1"_s}) {
        std::swap(owners[0], owners[1]);
    }
    QList<Slot*> strays;
    for (Slot& slot : inputs) {
        slot.shape = static_cast<int>(owners.indexOf(ownerOf(slot)));
        if (slot.shape < 0) {
            strays.append(&slot);
        }
    }
    for (Slot* stray : std::as_const(strays)) {
        const bool firstHasOne = std::ranges::any_of(std::as_const(inputs), [&](const Slot& slot) {
            return slot.shape == 0 && (slot.role == stray->role || isShape(slot));
        });
        stray->shape = firstHasOne ? 1 : 0;
    }
    // With more than two positions, some of them are really sizes or far corners.
    return std::ranges::count(inputs, Role::Position, &Slot::role) <= 2;
}

QList<Reading> withGuessesFrom(qsizetype first, QList<Reading> readings)
{
    std::for_each(readings.begin() + first, readings.end(),
                  [](Reading& reading) { reading.tentative = true; });
    return readings;
}

class Inference {
public:
    Inference(const SourceOutline& outline, const Routine& routine, const Wishes& wishes)
        : m_outline(outline), m_wishes(wishes), m_usage(outline, routine),
          m_base{.routine = routine}
    {
    }

    QList<Reading> readings()
    {
        addParameters();
        addOutsiders();
        const bool named = assignShapes(m_base.inputs);
        const bool unnamed = std::ranges::any_of(
            m_base.inputs, [](const Slot& slot) { return slot.role == Role::Unknown; });
        m_base.tentative = m_base.routine.parameters.isEmpty() && !m_base.routine.name.isEmpty() &&
                           !isCollisionName(m_base.routine.name);
        m_usage.findReply(m_base);
        if (std::ranges::any_of(m_base.inputs, isShape)) {
            addFields();
        }
        m_base.kind = m_wishes.kind.value_or(kind());

        QList<Reading> all;
        if (named && m_base.form == ShapeForm::Tuple) {
            all = tupleReadings();
        } else if (named && !unnamed) {
            all = {m_base};
        } else {
            all = positionalReadings();
        }
        if (all.isEmpty()) {
            m_base.tentative = true;
            if (!named) {
                std::ranges::for_each(m_base.inputs, [](Slot& slot) { slot.shape = 0; });
            }
            return {m_base};
        }
        QList<Reading> settled;
        for (const Reading& reading : std::as_const(all)) {
            settled += underEachConvention(m_outline, reading);
        }
        return settled;
    }

private:
    void addParameters()
    {
        const QList<Parameter>& parameters = m_base.routine.parameters;
        const auto required = std::ranges::count(parameters, false, &Parameter::optional);
        const bool anyX = std::ranges::any_of(
            parameters, [](const Parameter& each) { return meaningOf(each.name).role == Role::X; });
        const bool anyCompound = std::ranges::any_of(
            parameters, [this](const Parameter& each) { return m_usage.isCompound(each.name); });
        for (const Parameter& parameter : parameters) {
            Role role = meaningOf(parameter.name).role;
            if (required <= 2 && !parameter.optional &&
                (anyCompound || !anyX || m_wishes.passesTwoShapes())) {
                role = Role::Whole;
            } else if (m_usage.isCompound(parameter.name)) {
                role = roleOfPair(parameter.name)
                           .value_or(required == 4 ? Role::Position : Role::Whole);
            } else if (parameter.optional && role == Role::Unknown) {
                break; // It keeps its default.
            }
            m_base.inputs.append({Place::Parameter, parameter.name, role});
        }
    }

    void addOutsiders()
    {
        QList<Slot> outsiders = m_usage.outsiders();
        const bool sized = std::ranges::any_of(m_base.inputs, [](const Slot& slot) {
            return slot.role != Role::X && slot.role != Role::Y;
        });
        if (ownersOf(m_base.inputs).size() >= 2) {
            // The parameters place both shapes; their sizes may still come from outside.
            outsiders.removeIf([&](const Slot& slot) {
                return sized || isPlacing(slot.role) || slot.role == Role::Y;
            });
        }
        const auto isOwnField = [](const Slot& slot) {
            return slot.place == Place::Own && !isShape(slot) &&
                   meaningOf(slot.name).owner.isEmpty();
        };
        const bool selfIsShape = std::ranges::any_of(
            outsiders, [&](const Slot& slot) { return isOwnField(slot) && isPlacing(slot.role); });
        if (selfIsShape ||
            (!m_base.routine.self.isEmpty() && m_base.inputs.size() == 1 && outsiders.isEmpty())) {

            outsiders.removeIf(isOwnField);
            m_base.inputs.prepend({Place::Self, m_base.routine.self, Role::Whole});
        }
        const bool shapesGiven = std::ranges::count_if(m_base.inputs, isShape) == 2;
        for (const Slot& slot : std::as_const(outsiders)) {
            if (!shapesGiven) {
                m_base.inputs.append(slot);
            }
        }
    }

    /// Nothing for a field that the shapes need not be given.
    std::optional<Role> roleOfField(const QString& name) const
    {
        using enum Role;
        if (const auto pair = roleOfPair(name); pair && m_usage.isPair(name)) {
            return pair;
        }
        const auto [role, owner] = meaningOf(name);
        const bool coordinate = role == X || role == Y;
        if (role != Unknown && (owner.isEmpty() || owner == u"1")) {
            return role;
        }
        if (coordinate && owner == u"2") {
            return role == X ? Right : Bottom;
        }
        if (coordinate && (owner == u"c" || owner == u"m")) {
            return role == X ? CentreX : CentreY;
        }
        const bool builtIn =
            u" length dist dot sub mag magSq copy add mult div append remove push splice get "_s
                .contains(u' ' + name + u' ');
        return builtIn || m_outline.definesField(name) ? std::nullopt : std::optional(Unknown);
    }

    void addFields()
    {
        const bool tuples = m_wishes.form == ArgumentForm::SizeTuples ||
                            m_wishes.form == ArgumentForm::CornerTuples;
        QList<Slot> fields;
        for (const QString& name : m_usage.fields()) {
            const auto method =
                std::ranges::find_if(m_outline.routines(), [&](const Routine& each) {
                    return each.name == name && !each.className.isEmpty();
                });
            if (method != m_outline.routines().end()) {
                m_base.shapeClass = method->className;
            } else if (const auto role = roleOfField(name)) {
                fields.append({Place::Field, name, *role});
            }
        }
        const bool objects = std::ranges::any_of(
            fields, [](const Slot& slot) { return slot.role != Role::Unknown; });
        if (tuples || (!objects && m_wishes.form != ArgumentForm::Objects &&
                       (fields.isEmpty() || !m_usage.itemNames().isEmpty()))) {
            m_base.form = ShapeForm::Tuple;
            return;
        }
        m_base.form = m_usage.usesKeys() ? ShapeForm::Dict : ShapeForm::Object;
        m_base.inputs += fields;
        m_base.tentative = m_base.tentative || !objects ||
                           std::ranges::count(fields, Role::Unknown, &Slot::role) > 0;
        if (m_base.shapeClass.isEmpty() || m_base.shapeClass == m_base.routine.className) {
            chooseShapeClass();
        }
    }

    /// Of two classes, the other shape is more likely of the one that the method is not in.
    void chooseShapeClass()
    {
        for (const Routine& routine : m_outline.routines()) {
            if (routine.isConstructor() && routine.parameters.size() >= 2 &&
                (m_base.shapeClass.isEmpty() || routine.className != m_base.routine.className)) {
                m_base.shapeClass = routine.className;
            }
        }
    }

    PairKind kind() const
    {
        QList<Role> roles;
        std::ranges::transform(m_base.inputs, std::back_inserter(roles), &Slot::role);
        if (m_base.form == ShapeForm::Tuple && m_usage.itemNames().size() >= 3) {
            return m_usage.itemNames().size() == 3 &&
                           m_usage.mentions(
                               {u"**", u"*", u"^", u"sqrt", u"hypot", u"dist", u"pow", u"abs"})
                       ? PairKind::Circles
                       : PairKind::Rectangles;
        }
        const auto has = [&](Role role) { return roles.contains(role); };
        if (has(Role::Height) || has(Role::Right) || has(Role::Bottom) || has(Role::Sizes) ||
            has(Role::FarCorner) || (has(Role::Width) && !has(Role::Radius) && roles.size() != 6)) {
            return PairKind::Rectangles;
        }
        const bool round = has(Role::Radius) || has(Role::Diameter) || m_usage.measuresDistance();
        return round ? PairKind::Circles : PairKind::Rectangles;
    }

    Reading withItems(const QList<Role>& roles) const
    {
        Reading reading = m_base;
        for (const Role role : roles) {
            reading.inputs.append(
                {Place::Item, u"[%1]"_s.arg(reading.inputs.size() - m_base.inputs.size()), role});
        }
        return reading;
    }

    QList<Reading> tupleReadings() const
    {
        using enum Role;
        QList<Role> named;
        for (const QString& name : m_usage.itemNames()) {
            named.append(meaningOf(name).role);
        }
        if (m_base.kind == PairKind::Circles) {
            const Role size = named.value(2, Unknown) == Diameter || named.value(2, Unknown) == Size
                                  ? named[2]
                                  : Radius;
            const Reading flat = withItems({X, Y, size});
            const Reading nested = withItems({Position, size});
            return m_usage.nestsItems() ? QList{nested, flat} : QList{flat, nested};
        }
        const Reading corners = withItems({X, Y, Right, Bottom});
        const Reading sizes = withItems({X, Y, Width, Height});
        const auto isSize = [](Role role) { return role == Width || role == Height; };
        const bool sizeNames = named.size() == 4 && !isSize(named[0]) && named[0] != Unknown &&
                               isSize(named[2]) && isSize(named[3]);
        if (m_wishes.form == ArgumentForm::CornerTuples) {
            return {corners};
        }
        if (m_wishes.form != ArgumentForm::SizeTuples && m_usage.nestsItems()) {
            return withGuessesFrom(sizeNames ? 1 : 0, {withItems({Position, Sizes}),
                                                       withItems({Position, FarCorner})});
        }
        if (m_wishes.form == ArgumentForm::SizeTuples || sizeNames) {
            return {sizes};
        }
        QList<Reading> all = m_usage.addsItems() ? QList{sizes, corners} : QList{corners, sizes};
        all.append(withItems({X, Right, Y, Bottom}));
        all.append(withItems({X, Bottom, Right, Y}));
        if (!m_wishes.kind && named.size() < 4 && m_usage.measuresDistance()) {
            all.append(withItems({X, Y, Radius}));
            all.last().kind = PairKind::Circles;
        }
        return withGuessesFrom(1, all);
    }

    /// The usual orders of as many parameters as the routine has.
    QList<QList<Role>> usualOrders() const
    {
        using enum Role;
        const QList<Parameter>& parameters = m_base.routine.parameters;
        const auto pairs = std::ranges::count_if(
            parameters, [this](const Parameter& each) { return m_usage.isPair(each.name); });
        if (parameters.size() == 8) {
            return {{X, Y, Width, Height, X, Y, Width, Height},
                    {X, Y, Right, Bottom, X, Y, Right, Bottom},
                    {X, Y, X, Y, Width, Height, Width, Height}};
        }
        if (parameters.size() == 4 && pairs == 4) {
            return {{Position, FarCorner, Position, FarCorner},
                    {Position, Sizes, Position, Sizes},
                    {Position, Position, Sizes, Sizes}};
        }
        if (m_wishes.kind == PairKind::Rectangles) {
            return {};
        }
        if (parameters.size() == 6) {
            return {{X, Y, Radius, X, Y, Radius},
                    {X, Y, X, Y, Radius, Radius},
                    {X, X, Y, Y, Radius, Radius}};
        }
        if (parameters.size() == 4 && (pairs == 2 || m_usage.mentions({u"dist"}))) {
            return {{Position, Radius, Position, Radius}, {Position, Position, Radius, Radius}};
        }
        return {};
    }

    /// For parameters whose names say too little.
    QList<Reading> positionalReadings() const
    {
        QList<Reading> all;
        for (const QList<Role>& order : usualOrders()) {
            Reading reading = m_base;
            reading.kind = order.contains(Role::Radius) ? PairKind::Circles : PairKind::Rectangles;
            reading.tentative = m_wishes.form != ArgumentForm::Numbers || !all.isEmpty();
            reading.inputs.clear();
            for (qsizetype index = 0; index < order.size(); ++index) {
                reading.inputs.append(
                    {Place::Parameter, reading.routine.parameters[index].name, order[index]});
            }
            assignInOrder(reading.inputs, 1);
            all.append(reading);
        }
        return all;
    }

    const SourceOutline& m_outline;
    const Wishes& m_wishes;
    Usage m_usage;
    Reading m_base;
};

} // namespace

QList<Reading> readingsOf(const SourceOutline& outline, const Routine& routine,
                          const Wishes& wishes)
{
    return Inference(outline, routine, wishes).readings();
}

} // namespace hitbox
