#include "core/checking/functions/syntax/reading.h"

#include "core/projects/edit.h"

using namespace Qt::StringLiterals;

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
        if (slot.place == Slot::Place::Self) {
            parts.append(phrase("Reading", "the object itself (%1)").with(slot.name).toString());
            continue;
        }
        const QString role = nameOf(slot.role).toString();
        const bool plain = slot.role == Role::Whole || slot.name == role;
        parts.append(plain ? slot.name : symbols("%1\u00a0=\u00a0%2", slot.name, role).toString());
    }
    return parts.join(u", ");
}

/// Whether the lab gives this variable or field its value.
bool isInput(const Reading& reading, const Node& target)
{
    if (target.is(Node::Kind::List)) {
        return !target.children.isEmpty() && isInput(reading, target[0]);
    }
    const bool member = target.is(Node::Kind::Member) && target[0].is(Node::Kind::Name);
    return std::ranges::any_of(reading.inputs, [&](const Slot& slot) {
        const bool place = member
                               ? slot.place == Slot::Place::Own || slot.place == Slot::Place::Field
                               : slot.place == Slot::Place::Global && target.is(Node::Kind::Name);
        return place && slot.name == target.text && slot.role != Role::Unknown;
    });
}

bool isDeclaration(const Node& node)
{
    return node.is(Node::Kind::Block, {u"let", u"var", u"const"});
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

QString sourceFor(const SourceOutline& outline, const Reading& reading, const QList<Node>& noted)
{
    const auto setsInput = [&](const Node& node) {
        return node.is(Node::Kind::Assign) && isInput(reading, node[0]);
    };
    QList<Edit> edits;
    for (const auto& [node, parent] : visitsIn(outline.tree())) {
        if (node.is(Node::Kind::Block, {u"const"}) && node.has(setsInput)) {
            edits.append({node.start, node.start + node.text.size(), u"let"_s});
        }
    }
    for (const auto& [node, parent] : outline.reach(reading.routine)) {
        if (isDeclaration(parent)) {
            // Code outside any function runs as the body of one, where this would hide the input.
            if (reading.routine.name.isEmpty() && (setsInput(node) || isInput(reading, node))) {
                edits.append({node.start, node.end, u"unused%1 = 0"_s.arg(node.start)});
            }
        } else if (parent.is(Node::Kind::Block) && setsInput(node)) {
            edits.append({node.start, node.end, u"0"_s}); // A statement in both languages.
        }
    }
    const QList<Edit> replaced = edits;
    for (qsizetype index = 0; index < noted.size(); ++index) {
        const Node& node = noted[index];
        if (std::ranges::none_of(replaced, [&](const Edit& edit) {
                return node.start < edit.end && node.end > edit.start;
            })) {
            // The inner brackets keep `a, b` one value.
            edits << Edit{node.start, node.start, u" hitboxLabNote(%1, ("_s.arg(index)}
                  << Edit{node.end, node.end, u"))"_s};
        }
    }
    return edited(outline.source(), edits);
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
    const QString letter = circles ? u"c"_s : u"r"_s; // As the shapes are named on the canvas.
    text = symbols("%1 %2", text,
                   phrase("Reading", "For %1 the lab uses %2, and for %3 it uses %4.")
                       .with(letter + u'1', listOf(reading, 0), letter + u'2', listOf(reading, 1)));
    if (const QString both = listOf(reading, std::nullopt); !both.isEmpty()) {
        text = symbols("%1 %2", text, phrase("Reading", "Each has: %1.").with(both));
    }
    if (reading.needsEqualSizes()) {
        text = symbols("%1 %2", text, phrase("Reading", "Both have the same size."));
    }
    return symbols("%1 %2", text, replyText(reading));
}

} // namespace hitbox
