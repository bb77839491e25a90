#pragma once

#include "core/checking/functions/syntax/names.h"
#include "core/checking/functions/syntax/outline.h"
#include "core/topics/examples.h"

namespace hitbox {

/// One place where the learner's code expects something about the shapes.
struct Slot {
    enum class Place : std::uint8_t {
        Parameter,
        Global,
        Own,   ///< A field of the method's own object, such as self.player_x.
        Self,  ///< That object itself.
        Field, ///< A field that both shapes have.
        Item,  ///< A place in the tuple that each shape is.
    };

    Place place = Place::Parameter;
    QString name;
    Role role = Role::Unknown;
    int shape = 0;

    bool isOfBothShapes() const { return place == Place::Field || place == Place::Item; }
};

enum class ShapeForm : std::uint8_t { Object, Dict, Tuple };

/// How the code says yes.
enum class Reply : std::uint8_t { Returns, Stops, SetsFlag, Prints };

/// One way to understand a learner's code.
struct Reading {
    Routine routine;
    PairKind kind = PairKind::Rectangles;
    QList<Slot> inputs;
    ShapeForm form = ShapeForm::Object;
    QString shapeClass;
    Reply reply = Reply::Returns;
    Slot flag;
    bool trueMeansHit = true; ///< Of the flag, or of what is returned.
    /// A guess: it may show that the code is right, but never that it is wrong.
    bool tentative = false;
    bool yPointsUp = false; ///< The code calls the edge with the smaller y the bottom.

    /// Whether both shapes get a position.
    bool isComplete() const;
    /// The code has no way to know a height that differs from the width.
    bool needsSquares() const;
    /// The code is told one size only, for both shapes.
    bool needsEqualSizes() const;
};

enum class ArgumentForm : std::uint8_t { Numbers, Objects, SizeTuples, CornerTuples };

/// What the user has said; the rest is worked out.
struct Wishes {
    std::optional<PairKind> kind;
    std::optional<ArgumentForm> form;
    QString function;
    bool repair = false;
    bool picture = false; ///< Of a game, with the evidence drawn on it.

    bool passesTwoShapes() const { return form && form != ArgumentForm::Numbers; }
};

/// The routines that may be the collision test, the likeliest first.
QList<Routine> candidateRoutines(const SourceOutline& outline, const Wishes& wishes);

/// The ways to read a routine that its names leave open, the likeliest first. There is always one,
/// which may be incomplete.
QList<Reading> readingsOf(const SourceOutline& outline, const Routine& routine,
                          const Wishes& wishes);

/// The source with the statements left out that would overwrite the reading's inputs, such as
/// `x = mouseX`. Every line keeps its number. The value of each of the `noted` expressions goes to
/// the driver.
QString sourceFor(const SourceOutline& outline, const Reading& reading,
                  const QList<Node>& noted = {});

/// One line for the learner: "botst(x1, …): x1 = x of c1, …".
Text describe(const Reading& reading);

} // namespace hitbox
