#include "core/checking/usage.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using Place = Slot::Place;

bool isPlacing(Role role)
{
    return role == Role::X || role == Role::CentreX || role == Role::Position ||
           role == Role::Whole || role == Role::List;
}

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
    return true;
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
        }
        all += positionalReadings(!all.isEmpty());
        if (all.isEmpty()) {
            m_base.tentative = true;
            if (!named) {
                std::ranges::for_each(m_base.inputs, [](Slot& slot) { slot.shape = 0; });
            }
            return {m_base};
        }
        return withSizesSettled(all);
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
                role = role == Role::Position || required == 4 ? Role::Position : Role::Whole;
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

    /// Whether the source itself gives objects this field or method.
    bool isDefined(const QString& field) const
    {
        for (qsizetype index = 0; index < m_outline.size(); ++index) {
            if (m_outline.at(index).is(field) && m_outline.at(index + 1).is(u"=") &&
                (m_outline.at(index - 1).is(u".") || m_outline.at(index).depth == 1)) {
                return true;
            }
        }
        return std::ranges::any_of(m_outline.routines(),
                                   [&](const Routine& routine) { return routine.name == field; });
    }

    void addFields()
    {
        const bool tuples = m_wishes.form == ArgumentForm::SizeTuples ||
                            m_wishes.form == ArgumentForm::CornerTuples;
        QList<Slot> fields;
        for (const QString& name : m_usage.fields()) {
            const auto [role, owner] = meaningOf(name);
            const bool method = std::ranges::any_of(
                m_outline.routines(), [&](const Routine& routine) { return routine.name == name; });
            if (role != Role::Unknown && !method && (owner.isEmpty() || owner == u"1")) {
                fields.append({Place::Field, name, role});
            } else if (owner == u"2" && (role == Role::X || role == Role::Y)) {
                fields.append({Place::Field, name, role == Role::X ? Role::Right : Role::Bottom});
            } else if (!isDefined(name) &&
                       !u" length dist sub mag magSq copy add append remove push splice get "_s
                            .contains(u' ' + name + u' ')) {
                fields.append({Place::Field, name, Role::Unknown});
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
        chooseShapeClass();
    }

    /// Of two classes, the other shape is more likely of the one that the method is not in.
    void chooseShapeClass()
    {
        for (const Routine& routine : m_outline.routines()) {
            const bool constructs = routine.name == u"__init__" || routine.name == u"constructor";
            if (constructs && routine.parameters.size() >= 2 &&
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
        if (has(Role::Height) || has(Role::Right) || has(Role::Bottom) ||
            (has(Role::Width) && !has(Role::Radius) && roles.size() != 6)) {
            return PairKind::Rectangles;
        }
        const bool round = has(Role::Radius) || has(Role::Diameter) ||
                           m_usage.mentions({u"**", u"sqrt", u"hypot", u"dist", u"pow", u"sq"});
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
            return {withItems({X, Y, size}), withItems({Position, size})};
        }
        const Reading corners = withItems({X, Y, Right, Bottom});
        const Reading sizes = withItems({X, Y, Width, Height});
        const auto isSize = [](Role role) { return role == Width || role == Height; };
        const bool sizeNames = named.size() == 4 && !isSize(named[0]) && named[0] != Unknown &&
                               isSize(named[2]) && isSize(named[3]);
        if (m_wishes.form == ArgumentForm::CornerTuples) {
            return {corners};
        }
        if (m_wishes.form == ArgumentForm::SizeTuples || sizeNames) {
            return {sizes};
        }
        QList<Reading> all = m_usage.addsItems() ? QList{sizes, corners} : QList{corners, sizes};
        all.append(withItems({X, Right, Y, Bottom}));
        all.append(withItems({X, Bottom, Right, Y}));
        std::for_each(all.begin() + 1, all.end(),
                      [](Reading& reading) { reading.tentative = true; });
        return all;
    }

    /// For plain numbers whose names say too little: the usual orders.
    QList<Reading> positionalReadings(bool haveBetter) const
    {
        using enum Role;
        const qsizetype count = m_base.routine.parameters.size();
        const bool circles = count == 6 && m_wishes.kind != PairKind::Rectangles;
        if (haveBetter || (!circles && count != 8)) {
            return {};
        }
        QList<Reading> all;
        const QList<QList<Role>> orders =
            circles ? QList<QList<Role>>{{X, Y, Radius, X, Y, Radius},
                                         {X, Y, X, Y, Radius, Radius},
                                         {X, X, Y, Y, Radius, Radius}}
                    : QList<QList<Role>>{{X, Y, Width, Height, X, Y, Width, Height},
                                         {X, Y, Right, Bottom, X, Y, Right, Bottom},
                                         {X, Y, X, Y, Width, Height, Width, Height}};
        for (const QList<Role>& order : orders) {
            Reading reading = m_base;
            reading.kind = circles ? PairKind::Circles : PairKind::Rectangles;
            reading.tentative = m_wishes.form != ArgumentForm::Numbers || !all.isEmpty();
            reading.inputs.clear();
            for (qsizetype index = 0; index < count; ++index) {
                reading.inputs.append(
                    {Place::Parameter, reading.routine.parameters[index].name, order[index]});
            }
            assignInOrder(reading.inputs, 1);
            all.append(reading);
        }
        return all;
    }

    static Reading withRoles(Reading reading, const QMap<Role, Role>& changes)
    {
        for (Slot& slot : reading.inputs) {
            slot.role = changes.value(slot.role, slot.role);
        }
        return reading;
    }

    /// What a size means can depend on the kind of shape, and on the names beside it.
    QList<Reading> withSizesSettled(const QList<Reading>& readings) const
    {
        using enum Role;
        QList<Reading> all;
        for (Reading reading : readings) {
            const auto count = [&](Role role) {
                return std::ranges::count(reading.inputs, role, &Slot::role);
            };
            if (reading.kind == PairKind::Circles) {
                all.append(withRoles(
                    reading, {{CentreX, X}, {CentreY, Y}, {Size, Diameter}, {Width, Diameter}}));
                if (count(Size) > 0) {
                    all.append(withRoles(reading, {{CentreX, X}, {CentreY, Y}, {Size, Radius}}));
                }
                continue;
            }
            const bool lengths = std::ranges::any_of(
                reading.inputs, [](const Slot& slot) { return isLengthName(slot.name); });
            const bool twoWidths = lengths && count(Height) == 0;
            for (Slot& slot : reading.inputs) {
                slot.role = twoWidths && slot.role == Width && !isLengthName(slot.name) ? Height
                                                                                        : slot.role;
            }
            const QMap<Role, Role> toCentres{{X, CentreX}, {Y, CentreY}};
            const bool centreMode = m_outline.source().contains(u"rectMode(CENTER)");
            all.append(centreMode ? withRoles(reading, toCentres) : reading);
            if (twoWidths) {
                all.append(withRoles(reading, {{Width, Height}, {Height, Width}}));
            }
            if (std::ranges::any_of(reading.inputs, [](const Slot& slot) {
                    return slot.name.startsWith(u"cx") || slot.name.startsWith(u"mx");
                })) {
                all.append(withRoles(reading, toCentres));
            }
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
