// The test takes two circles to be exactly twice, or half, as large as they are drawn.
//
//     circle(x, y, radius);       // p5.js wants the diameter here

#include "core/checking/rules/rules.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {

std::optional<Diagnostic> twiceTheSize(const PairFacts& facts)
{
    const Silhouette& first = facts.trials().silhouette(0);
    const Silhouette& second = facts.trials().silhouette(1);
    const auto isDisc = [](const Silhouette& shape) {
        return shape.isPlain() && (shape.isRound() || shape.box().isNull());
    };
    const auto radius = isDisc(first) && isDisc(second)
                            ? hitRadiusOf(facts.test(), facts.study.limits)
                            : std::nullopt;
    const double drawn = facts.trials().reach().x();
    // Pyxel's circles are a pixel wider than twice their radius.
    const double slack = facts.slack() + 1;
    const bool isByName =
        facts.test().site().text.contains(QRegularExpression(uR"([<>]=? *\(?[a-zA-Z].*[-+*])"_s));
    // Between two circles, half is what a forgiving hitbox often is.
    const bool hasPointer = first.box().isNull() || second.box().isNull();
    if (radius && hasPointer && drawn >= 4 * slack && qAbs(*radius - drawn / 2) <= facts.slack()) {
        return Diagnostic{
            Severity::Question,
            phrase("Rule", "%1 and %2 can overlap without a hit")
                .with(facts.first(), facts.second()),
            phrase(
                "Rule",
                "The test takes the circle to be exactly half as large as it is drawn. Either the test or the drawing has a radius in the place of a diameter."),
            {},
            facts.trials().placesFor(facts.trials().together() + QPointF(0.75 * drawn, 0))};
    }
    if (!radius || drawn < 4 * slack || qAbs(*radius - 2 * drawn) > slack) {
        return std::nullopt;
    }
    // A plain number may be a range that is meant, as for a magnet.
    return Diagnostic{
        isByName ? Severity::Fault : Severity::Question,
        phrase("Rule", "%1 and %2 hit across a gap").with(facts.first(), facts.second()),
        phrase(
            "Rule",
            "The test takes them to be about twice as large as they are drawn. Look for a diameter in the place of a radius, in the test or in the drawing."),
        {},
        facts.trials().placesFor(facts.trials().together() + QPointF(1.5 * drawn, 0))};
}

} // namespace hitbox::games
