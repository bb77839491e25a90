#include "core/checking/reading.h"

namespace hitbox {
namespace {

bool hasRole(const Reading& reading, std::optional<int> shape, std::initializer_list<Role> roles)
{
    return std::ranges::any_of(reading.inputs, [&](const Slot& slot) {
        return (!shape || slot.isOfBothShapes() || slot.shape == shape) &&
               std::ranges::find(roles, slot.role) != roles.end();
    });
}

Text replyText(const Reading& reading)
{
    switch (reading.reply) {
    case Reply::Returns:
        return reading.trueMeansHit
                   ? phrase("Reading", "It returns the answer.")
                   : phrase("Reading", "It returns whether there is no collision.");
    case Reply::Stops:
        return phrase("Reading", "Stopping the game means yes.");
    case Reply::SetsFlag:
        return phrase("Reading", "The answer is in %1.").with(reading.flag.name);
    case Reply::Prints:
        break;
    }
    return phrase("Reading", "It prints the answer.");
}

/// The slots of one shape, or with no shape those of both.
QString listOf(const Reading& reading, std::optional<int> shape)
{
    QStringList parts;
    for (const Slot& slot : reading.inputs) {
        if (slot.role == Role::Unknown ||
            (slot.isOfBothShapes() ? shape.has_value() : slot.shape != shape)) {
            continue;
        }
        const QString role = nameOf(slot.role).toString();
        const bool plain = slot.role == Role::Whole || slot.name == role;
        parts.append(plain ? slot.name : symbols("%1\u00a0=\u00a0%2", slot.name, role).toString());
    }
    return parts.join(u", ");
}

bool isInput(const SourceOutline& outline, const Reading& reading, qsizetype index)
{
    const bool member = outline.at(index + 1).is(u".");
    const QString& name = outline.at(member ? index + 2 : index).text;
    return std::ranges::any_of(reading.inputs, [&](const Slot& slot) {
        const bool place = member
                               ? slot.place == Slot::Place::Own || slot.place == Slot::Place::Field
                               : slot.place == Slot::Place::Global;
        return place && slot.name == name && slot.role != Role::Unknown &&
               outline.at(index + (member ? 3 : 1)).isAnyOf({u"=", u"+=", u"-=", u",", u";"});
    });
}

} // namespace

bool Reading::isComplete() const
{
    const bool wholes = hasRole(*this, std::nullopt, {Role::Whole, Role::List});
    const auto placed = [&](int shape) {
        return std::ranges::any_of(inputs, [&](const Slot& slot) {
            return !slot.isOfBothShapes() && slot.shape == shape && isPlacing(slot.role);
        });
    };
    return placed(0) && placed(1) &&
           (!wholes || std::ranges::any_of(inputs, &Slot::isOfBothShapes));
}

bool Reading::needsSquares() const
{
    return kind == PairKind::Rectangles && hasRole(*this, std::nullopt, {Role::Size});
}

bool Reading::needsEqualSizes() const
{
    const std::initializer_list<Role> sizes{Role::Width,    Role::Height, Role::Radius,
                                            Role::Diameter, Role::Size,   Role::Right,
                                            Role::Bottom,   Role::Sizes,  Role::FarCorner};
    return hasRole(*this, 0, sizes) != hasRole(*this, 1, sizes);
}

QString sourceFor(const SourceOutline& outline, const Reading& reading)
{
    QString source = outline.source();
    const auto overwrite = [&](qsizetype from, qsizetype to, QStringView with) {
        for (qsizetype at = from; at < to; ++at) {
            if (source.at(at) != u'\n') {
                source[at] = at - from < with.size() ? with[at - from] : u' ';
            }
        }
    };
    for (qsizetype index = 0; index < outline.size() && !outline.isPython(); ++index) {
        if (const Token& token = outline.at(index);
            token.is(u"const") && isInput(outline, reading, index + 1)) {
            overwrite(token.start, token.start + token.length, u"let");
        }
    }
    for (const qsizetype index : outline.reach(reading.routine)) {
        const Token& token = outline.at(index);
        const bool declares =
            reading.routine.name.isEmpty() && token.isAnyOf({u"let", u"var", u"const"});
        const bool starts = token.indent >= 0 || outline.at(index - 1).is(u";");
        if (starts && (!outline.isPython() || token.depth == 0) &&
            !outline.at(index - 1).isAnyOf({u",", u"("}) &&
            isInput(outline, reading, index + (declares ? 1 : 0))) {
            const Token& last = outline.at(outline.endOfStatement(index) - 1);
            overwrite(token.start, last.start + last.length,
                      u"0"); // A statement in both languages.
        }
    }
    return source;
}

Text describe(const Reading& reading)
{
    const bool circles = reading.kind == PairKind::Circles;
    const Text what = reading.routine.name.isEmpty()
                          ? phrase("Reading", "Your code")
                          : phrase("Reading", "The function %1").with(reading.routine.title());
    Text text = (circles ? phrase("Reading", "%1 tests two circles.")
                         : phrase("Reading", "%1 tests two rectangles."))
                    .with(what);
    for (const int shape : {0, 1}) {
        text = symbols(circles ? "%1 c%2: %3." : "%1 r%2: %3.", text, shape + 1,
                       listOf(reading, shape));
    }
    if (const QString both = listOf(reading, std::nullopt); !both.isEmpty()) {
        text = symbols("%1 %2", text, phrase("Reading", "Each has: %1.").with(both));
    }
    if (reading.needsEqualSizes()) {
        text = symbols("%1 %2", text, phrase("Reading", "Both have the same size."));
    }
    return symbols("%1 %2", text, replyText(reading));
}

} // namespace hitbox
