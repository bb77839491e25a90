#include "core/checking/mistakes.h"

using namespace Qt::StringLiterals;

namespace hitbox {

const QList<Mistake>& mistakes()
{
    static const QList<Mistake> all{
        {u"inverted"_s, phrase("Mistake", "Yes and no are swapped"),
         phrase("Mistake",
                "Your test finds out when the shapes are apart. A collision is the opposite.")},
        {u"always-yes"_s, phrase("Mistake", "It always says yes"),
         phrase(
             "Mistake",
             "Look for a condition that can never be false. Are “and” and “or” in the right places?")},
        {u"always-no"_s, phrase("Mistake", "It always says no"),
         phrase(
             "Mistake",
             "Look for conditions that can never all be true together. Are “and” and “or” in the right places?")},
        {u"one-axis"_s, phrase("Mistake", "Only one axis is tested"),
         phrase("Mistake", "Shapes collide only if they overlap in x and also in y.")},
        {u"diameter"_s, phrase("Mistake", "Radius and diameter are mixed up"),
         phrase("Mistake", "The diameter is twice the radius. The test needs the radii.")},
        {u"square-one-side"_s, phrase("Mistake", "Only one side of the comparison is squared"),
         phrase(
             "Mistake",
             "Either take the root of dx² + dy², or square the sum of the radii. Do exactly one.")},
        {u"squares-added"_s, phrase("Mistake", "The radii are squared before they are added"),
         phrase("Mistake", "(3 + 4)² is 49, but 3² + 4² is 25. Add first.")},
        {u"dx-plus-dy"_s, phrase("Mistake", "dx + dy is taken as the distance"),
         phrase("Mistake", "The distance is the long side of a right triangle. Use Pythagoras.")},
        {u"one-radius"_s, phrase("Mistake", "Only one radius is used"),
         phrase("Mistake", "Each circle reaches its own radius towards the other.")},
        {u"fixed-threshold"_s, phrase("Mistake", "The distance is compared with a fixed number"),
         phrase("Mistake", "That works for one size only. Compare with the sum of the radii.")},
        {u"circle-as-box"_s, phrase("Mistake", "The circles are tested as squares"),
         phrase(
             "Mistake",
             "A square has corners where the circle has none. Use the distance between the centres.")},
        {u"equality"_s, phrase("Mistake", "It tests whether numbers are equal"),
         phrase("Mistake",
                "Shapes can overlap without any two numbers being equal. Ask which is smaller.")},
        {u"touching-rule"_s, phrase("Mistake", "The rule for touching is overlooked"),
         phrase("Mistake", "If touching counts, equal is a collision too. If not, it is none.")},
        {u"no-root"_s, phrase("Mistake", "The root is forgotten"),
         phrase("Mistake", "dx² + dy² is the square of the distance. Take its root.")},
        {u"gap-for-distance"_s, phrase("Mistake", "The distance is taken between the edges"),
         phrase("Mistake", "The distance runs from one centre to the other.")},
        {u"caret-power"_s, phrase("Mistake", "^ is not a power"),
         phrase("Mistake", "Write dx ** 2 or dx * dx.")},
        {u"corners-only"_s, phrase("Mistake", "Only corners are tested"),
         phrase(
             "Mistake",
             "Rectangles can overlap without that corner being inside the other one. Compare edges.")},
        {u"only-inside"_s, phrase("Mistake", "It tests whether one is wholly inside the other"),
         phrase(
             "Mistake",
             "A small overlap is a collision too. Compare each edge with the opposite edge of the other.")},
        {u"shared-size"_s, phrase("Mistake", "One size is used for both rectangles"),
         phrase("Mistake", "Each rectangle has its own width and its own height.")},
        {u"width-as-height"_s, phrase("Mistake", "Width and height are mixed up"),
         phrase("Mistake", "The width goes with x, and the height with y.")},
        {u"centre-for-corner"_s, phrase("Mistake", "The corner is taken for the centre"),
         phrase("Mistake",
                "x and y are the top-left corner. If yours are the centre, change the reading.")},
        {u"and-or-swapped"_s, phrase("Mistake", "“And” and “or” are swapped"),
         phrase("Mistake",
                "One gap is enough to be apart. For a collision, all four conditions must hold.")},
        {u"half-negation"_s, phrase("Mistake", "Only half of the condition is negated"),
         phrase("Mistake",
                "To negate it, turn every comparison round and also swap “and” with “or”.")},
        {u"y-up"_s, phrase("Mistake", "y is taken to point up"),
         phrase("Mistake",
                "On a screen y points down, so the bottom edge is at y plus the height.")},
        {u"condition-missing"_s, phrase("Mistake", "A condition is missing or has no effect"),
         phrase("Mistake", "There are four: for the right, the left, the bottom and the top.")},
        {u"sign-reversed"_s, phrase("Mistake", "A comparison is the wrong way round"),
         phrase("Mistake", "Read each < and > aloud, and check it against the picture.")},
        {u"x-with-y"_s, phrase("Mistake", "An x is compared with a y"),
         phrase("Mistake", "Left and right go with x; top and bottom go with y.")},
        {u"wrong-shape"_s, phrase("Mistake", "A number of the wrong rectangle is used"),
         phrase("Mistake",
                "Each comparison needs one edge of each rectangle. Check every 1 and 2.")},
        {u"wrong-edge"_s, phrase("Mistake", "The wrong edges are compared"),
         phrase(
             "Mistake",
             "A right edge goes with the other's left edge, and a bottom edge with the other's top edge.")},
        {u"joined-wrongly"_s, phrase("Mistake", "The conditions are joined in the wrong way"),
         phrase(
             "Mistake",
             "You compare the correct edges. Check each “and”, “or” and “not”, and the brackets.")},
        {u"place-matters"_s, phrase("Mistake", "Moving both shapes together changes the answer"),
         phrase("Mistake",
                "Look for a position that is compared with a size, a distance or a fixed number.")},
        {u"quoted-names"_s, phrase("Mistake", "Texts are compared, not numbers"),
         phrase("Mistake",
                "A name in quotes is only a text. Leave out the quotes to use its value.")},
        {u"bare-operand"_s, phrase("Mistake", "One side of “and” or “or” is not a comparison"),
         phrase("Mistake", "“a or b < c” does not compare a with c. Write “a < c or b < c”.")},
        {u"tuple-condition"_s, phrase("Mistake", "Conditions are joined with a comma"),
         phrase("Mistake", "A comma does not mean “and”. Write the word or the sign for it.")},
        {u"whole-tuples"_s, phrase("Mistake", "Whole tuples are compared"),
         phrase("Mistake",
                "That mostly compares their first numbers. Compare one coordinate at a time.")},
        {u"assignment"_s, phrase("Mistake", "= stands where a comparison should"),
         phrase("Mistake", "A single = stores a value. To compare, write ==, <= or >=.")},
        {u"chained-comparison"_s, phrase("Mistake", "a < b < c does not work in JavaScript"),
         phrase("Mistake", "Write a < b && b < c.")},
        {u"hard-coded"_s, phrase("Mistake", "The examples are written into the code"),
         phrase("Mistake",
                "The test must work for any numbers, also ones that you have not seen.")},
        {u"string-answer"_s, phrase("Mistake", "The answer is a text, not true or false"),
         phrase("Mistake",
                "Leave out the quotes. In an if, even the text \"False\" counts as true.")},
        {u"prints-answer"_s, phrase("Mistake", "The answer is printed, not returned"),
         phrase("Mistake", "The game cannot read what is printed. Use return.")},
        {u"no-return"_s, phrase("Mistake", "It can end without a return"),
         phrase("Mistake", "Every way through the function must end in a return with a value.")},
    };
    return all;
}

const Mistake* mistakeWithId(const QString& id)
{
    const auto found = std::ranges::find(mistakes(), id, &Mistake::id);
    return found == mistakes().end() ? nullptr : &*found;
}

} // namespace hitbox
