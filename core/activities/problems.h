#pragma once

#include "core/scene/scene.h"
#include "core/text/text.h"
#include "core/topics/mark.h"

namespace hitbox {

/// Something that goes wrong in a learner's game once their test works, as a game to feel it in.
struct Problem {
    /// One of the two ways to write the game.
    struct Way {
        OnHit onHit = OnHit::Stop;
        Text name;
        Text story; ///< What to try, and what is seen then.
    };

    /// What a player sees go wrong, in a few shapes.
    struct Symptom {
        Scene scene;
        QList<Mark> marks;
        QList<bool> colliding;
    };

    Text title;                 ///< As the learner would put it.
    Scene (*scene)() = nullptr; ///< With the bug.
    Way bug;
    Way cure;
    Symptom (*symptom)() = nullptr;

    /// Then its two ways differ in their hitboxes, and not in what they do on a hit.
    bool isAboutHitboxes() const { return bug.onHit == cure.onHit; }
    bool isCuredIn(const Scene& game) const;
    Scene written(Scene game, bool cured) const;
};

/// Passing through comes first.
const QList<Problem>& problems();

/// The problem of which this is the bug or the cure.
const Problem& problemOf(OnHit onHit);
/// The same, but a game that only stops, and whose player has a picture, is about its hitboxes.
const Problem& problemOf(const Scene& scene);

/// How a game stands that can be won or lost.
struct Standing {
    Text score;
    Text ending; ///< Empty while it goes on.
};

Standing standingOf(const Scene& now, const Scene& start);

} // namespace hitbox
