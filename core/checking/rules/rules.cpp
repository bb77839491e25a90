#include "core/checking/rules/rules.h"

namespace hitbox::games {

const QList<Rule<PairFacts>>& pairRules()
{
    static const QList<Rule<PairFacts>> rules{
        {"crossed-axes", "touch-without-hit", phrase("Rule", "An x is compared with a y"),
         crossedAxes},
        {"never-hits", "touch-without-hit", phrase("Rule", "They never hit"), neverHits},
        {"hits-far-apart", "hit-without-touch", phrase("Rule", "A hit without touching"),
         hitsFarApart},
        {"acts-when-apart", "hit-without-touch",
         phrase("Rule", "The answer is the wrong way round"), actsWhenApart},
        {"error-at-hit", "error-at-hit", phrase("Rule", "A hit ends in an error"), errorAtHit,
         Aspect::Afterwards},
        {"answer-lost", "answer-lost", phrase("Rule", "The answer is lost"), answerLost,
         Aspect::Answer},
        {"not-for-every", "not-for-every", phrase("Rule", "Not every shape is tested"), notForEvery,
         Aspect::EveryMember},
        {"wrong-one-removed", "wrong-one-removed", phrase("Rule", "The wrong thing is removed"),
         wrongOneRemoved, Aspect::Afterwards},
        {"twice-the-size", "hit-without-touch",
         phrase("Rule", "The diameter is used as the radius"), twiceTheSize},
        {"one-side-off", "touch-without-hit", phrase("Rule", "One side of the hitbox is off"),
         oneSideOff},
        {"sticks", "sticks", phrase("Rule", "The player sticks"), sticks, Aspect::Afterwards},
        {"against-the-key", "against-the-key", phrase("Rule", "A key works the wrong way in a hit"),
         againstTheKey, Aspect::Afterwards},
        {"trembles", "trembles", phrase("Rule", "The ball trembles"), trembles, Aspect::Afterwards},
        {"two-at-once", "two-at-once", phrase("Rule", "Two hits at once go wrong"), twoAtOnce,
         Aspect::Afterwards},
        {"same-test-twice", "same-test-twice", phrase("Rule", "The same test stands twice"),
         sameTestTwice, Aspect::EveryMember},
        {"never-true", "never-true", phrase("Rule", "A test never says yes"), neverTrue,
         Aspect::Afterwards},
        {"every-frame", "every-frame", phrase("Rule", "A hit counts in every frame"), everyFrame,
         Aspect::Afterwards},
        {"other-shape", "other-shape", phrase("Rule", "The hitbox differs from the picture"),
         otherShape},
        {"waits-for-more", "waits-for-more", phrase("Rule", "A hit waits for something else"),
         waitsForMore, Aspect::Answer},
    };
    return rules;
}

const QList<Rule<GameFacts>>& gameRules()
{
    static const QList<Rule<GameFacts>> rules{
        {"caret-power", "caret-power", phrase("Rule", "^ is used as a power"), caretPower},
        {"never-called", "never-called", phrase("Rule", "The test is never called"), neverCalled,
         Aspect::Answer},
        {"not-a-number", "not-a-number", phrase("Rule", "A value is missing"), notANumber},
        {"against-itself", "hit-without-touch", phrase("Rule", "A thing is tested against itself"),
         againstItself},
        {"hitbox-stays-behind", "hitbox-stays-behind",
         phrase("Rule", "The hitbox does not follow its picture"), hitboxStaysBehind},
        {"untested-twin", "untested-twin", phrase("Rule", "A thing has no test"), untestedTwin,
         Aspect::EveryMember},
    };
    return rules;
}

} // namespace hitbox::games
