#include "core/checking/functions/syntax/pair_hint.h"

#include "core/checking/functions/syntax/usage.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The small-letter words of these names, between spaces: "mouseX is_over" has "mouse" and "over".
QString wordsOf(const QStringList& names)
{
    static const QRegularExpression seam(u"(?<=[a-z])(?=[A-Z])|[_0-9.]+"_s);
    return u' ' + names.join(u' ').replace(seam, u" "_s).toLower() + u' ';
}

/// Names such as ret1 and ret2, or boxA and boxB.
bool areNamedAlike(const Reading& reading)
{
    static const QRegularExpression number(u"(?:[0-9]+|[AB]|_[ab])$"_s);
    QStringList shapes;
    for (const Slot& slot : reading.inputs) {
        if (slot.role == Role::Whole) {
            shapes.append(QString(slot.name).remove(number));
        }
    }
    return shapes.size() == 2 && shapes[0] == shapes[1];
}

bool hasRoundAndStraightSizes(const SourceOutline& outline, const Reading& reading)
{
    const Usage usage(outline, reading.routine);
    const auto mentions = [&](Role one, Role other) {
        return usage.has([&](const Node& node) {
            const Role role = meaningOf(node.name()).role;
            return (role == one || role == other) && !usage.isCompound(node.name()); // As r in r.x.
        });
    };
    return usage.mentions({u"*", u"**", u"dist", u"hypot", u"sq", u"pow"}) &&
           mentions(Role::Radius, Role::Diameter) && mentions(Role::Width, Role::Right) &&
           mentions(Role::Height, Role::Bottom);
}

} // namespace

PairHint pairHintOf(const SourceOutline& outline, const Reading& reading)
{
    static const QRegularExpression point(
        u" (?:point|mouse|cursor|click\\w*|punt|muis|klik|ponto|clique) "_s);
    static const QRegularExpression circle(u" (?:circle|circ|cirkel|circulo)"_s);
    static const QRegularExpression rectangle(u" (?:rect|rechthoek|retangulo|box)"_s);

    if (areNamedAlike(reading)) {
        return PairHint::SameKind;
    }
    QStringList names{reading.routine.name};
    std::ranges::transform(reading.routine.parameters, std::back_inserter(names), &Parameter::name);
    std::ranges::transform(reading.inputs, std::back_inserter(names), &Slot::name);
    const QString words = wordsOf(names);
    const bool oneHasNoSize = reading.isComplete() && reading.needsEqualSizes();
    const bool other = oneHasNoSize || words.contains(point) ||
                       (words.contains(circle) && words.contains(rectangle)) ||
                       hasRoundAndStraightSizes(outline, reading);
    return other ? PairHint::OtherPair : PairHint::None;
}

} // namespace hitbox
