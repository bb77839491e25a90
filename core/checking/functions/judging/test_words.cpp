#include "core/checking/functions/judging/test_words.h"

#include "core/checking/functions/judging/found_test.h"

#include <cmath>

namespace hitbox {

Text headlineOf(TestVerdict verdict)
{
    const std::array headlines{
        phrase("Check", "The lab cannot tell"), phrase("Check", "No fault found"),
        phrase("Check", "Did you mean this?"), phrase("Check", "It is wrong")};
    return headlines.at(static_cast<std::size_t>(verdict));
}

namespace lifting {

Text assumptionOf(const NamedShape& look, const Body& body)
{
    const QString name = body.name();
    switch (look.source) {
    case NamedShape::Source::NamedFromCorner:
        return phrase("Check", "The position of “%1” is taken to be its top-left corner.")
            .with(name);
    case NamedShape::Source::NamedFromCentre:
        return phrase("Check", "The position of “%1” is taken to be its centre.").with(name);
    case NamedShape::Source::NamedRadius:
        return phrase("Check", "%1 is taken to be a radius.").with(look.sizeName);
    case NamedShape::Source::NamedDiameter:
        return phrase("Check", "%1 is taken to be a diameter.").with(look.sizeName);
    case NamedShape::Source::Sizeless:
    case NamedShape::Source::Unseen:
        return name.isEmpty() ? Text() : phrase("Check", "“%1” is taken to be a point.").with(name);
    default:
        return {};
    }
}

Text rightWords()
{
    return followedBy(
        phrase("Check",
               "This condition matches the shapes that your names describe, to within a pixel."),
        phrase(
            "Check",
            "That is about the condition alone: not about when it is tested, or what happens after a hit."));
}

Text differenceWords(const Placement& arranged, const QString& moverName, bool inPixels)
{
    const std::array sides{phrase("Check", "From the left"), phrase("Check", "From the right"),
                           phrase("Check", "From above"), phrase("Check", "From below")};
    const QPointF middle = arranged.reach().center().toPoint();
    const auto saysYes = [&](QPointF at) { return arranged.condition.holdsAt(at); };
    const auto touches = [&](QPointF at) { return arranged.gapAt(at) <= 0; };
    Text words = phrase("Check", "The hitbox in this test is not the same as the shapes.");
    // For each side, how much too early the code says yes. Nothing if it does at any distance.
    QList<std::optional<int>> early;
    for (const QPointF direction : sideDirections) {
        const std::optional<double> code = stepsWhile(saysYes, middle, direction);
        const double shapes = stepsWhile(touches, middle, direction).value_or(0);
        early.append(code ? std::optional(static_cast<int>(*code - shapes)) : std::nullopt);
    }
    const bool allAlike = early.count(early.first()) == early.size();
    Text found;
    for (qsizetype side = 0; side < (allAlike ? 1 : early.size()) && inPixels && saysYes(middle);
         ++side) {
        const Text from = allAlike ? phrase("Check", "From every side") : sides.at(side);
        const std::optional<int> pixels = early[side];
        if (!pixels) {
            found =
                symbols("%1\n%2", found, phrase("Check", "%1: a hit at any distance.").with(from));
        } else if (std::abs(*pixels) > 1) {
            const Text gap = *pixels > 0
                                 ? phrase("Check", "%1: a hit up to %2 pixels before they touch.")
                                 : phrase("Check", "%1: no hit until %2 pixels after they touch.");
            found = symbols("%1\n%2", found, gap.with(from, std::abs(*pixels)));
        }
    }
    return found.isEmpty()
               ? followedBy(words, phrase("Check", "The picture shows where."))
               : symbols("%1 %2%3", words,
                         phrase("Check", "When “%1” comes closer:").with(moverName), found);
}

Text fixedNumberWords()
{
    return phrase(
        "Check",
        "This piece of code does not say how large the shapes are. Open the whole game, and the lab can compare the test with what is drawn.");
}

Text unreadableWords()
{
    return phrase("Check", "The lab cannot read this test. That does not mean that it is wrong.");
}

Text followedBy(const Text& first, const Text& second)
{
    if (first.isEmpty() || second.isEmpty()) {
        return first.isEmpty() ? second : first;
    }
    return symbols("%1 %2", first, second);
}

} // namespace lifting
} // namespace hitbox
